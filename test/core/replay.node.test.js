import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createRun } from '../../dist/headless.js';
import { enemiesOf, playBot, shoot } from '../support/aiming.js';
import { arrivals, newRun, settingsOf } from '../support/runs.js';

const BUSY = { spawnInterval: 0.2, enemySpeed: 200, lives: 20, timeLimit: 8 };

function playAgain({ game, seed, settings, actions, ticks }) {
  const run = createRun(game, { seed, ...settings });
  const events = [];
  let played = 0;
  for (const { tick, ...action } of actions) {
    events.push(...run.step(tick - played));
    played = tick;
    run.act(action);
  }
  events.push(...run.step(ticks - played));
  return { events, snapshot: run.snapshot() };
}

describe('the seed', () => {
  it('gives the same run for the same settings and actions, even beside other runs', () => {
    const other = newRun({ ...BUSY, seed: 'other', fieldWidth: 900 });
    assert.deepEqual(playBot(newRun(BUSY), { watch: () => other.step(3) }), playBot(newRun(BUSY)));
  });

  it('gives another run when it differs at all', () => {
    const seeds = ['a', 'A', 'b', 'ab', 'ba', 'a a', '0', '00', '🎯', '🎲', 'x'.repeat(255), 'x'.repeat(256)];
    const starts = seeds.map((seed) => enemiesOf(newRun({ seed }).snapshot())[0].x);
    assert.equal(new Set(starts).size, seeds.length);
  });

  it('brings the same enemies whatever the player does', () => {
    const traits = ({ shape, color, x, vx, tick }) => ({ shape, color, x, vx, tick });
    const run = newRun(BUSY);
    const shooting = { ...run, step: (ticks) => (run.act(shoot(0.1, 1)), run.step(ticks)) };
    assert.deepEqual(arrivals(shooting, 180).map(traits), arrivals(newRun(BUSY), 180).map(traits));
    assert.ok(run.snapshot().score > 0);
  });

  it('is random when left out or empty, and is then in the replay', () => {
    const runs = [undefined, undefined, null, '', ' '].map((seed) => newRun({ seed }));
    assert.equal(new Set(runs.map((run) => run.replay().seed)).size, runs.length);
    for (const run of runs) assert.deepEqual(newRun({ seed: run.replay().seed }).snapshot(), run.snapshot());
  });

  it('is text, without the space around it', () => {
    const seeds = [0, 42, ' Level 1 '].map((seed) => newRun({ seed }).replay().seed);
    assert.deepEqual(seeds, ['0', '42', 'Level 1']);
  });

  it('has at most 256 characters', () => {
    assert.doesNotThrow(() => newRun({ seed: '🎯'.repeat(256) }));
    assert.throws(() => newRun({ seed: 'x'.repeat(257) }), /seed=.*256/);
  });
});

describe('a replay', () => {
  it('holds the game, the rules, the seed, the resolved settings, the actions and the score', () => {
    const run = newRun({ seed: 'a', timeLimit: '2 s' });
    run.step(10);
    run.act({ ...shoot(0.25, -0.5), note: 'not part of the action' });
    run.step(500);
    assert.deepEqual(run.replay(), {
      format: 1,
      game: 'sling-shooter',
      rules: 1,
      seed: 'a',
      settings: { ...settingsOf(), timeLimit: 2 },
      ticks: 120,
      actions: [{ tick: 10, type: 'shoot', pullX: 0.25, pullY: -0.5 }],
      score: 0,
    });
  });

  it('leaves out cancels, shots while reloading and actions not yet played', () => {
    const run = newRun();
    run.act(shoot(0, 0.05));
    run.step();
    for (let tick = 1; tick < 55; tick++) {
      run.act(shoot(0, 1));
      run.act(shoot(1, 0));
      run.step();
    }
    run.act(shoot(0, 1));
    assert.deepEqual(
      run.replay().actions,
      [1, 19, 37].map((tick) => ({ tick, ...shoot(0, 1) })),
    );
  });

  it('is a copy', () => {
    const run = newRun();
    run.act(shoot(0, 1));
    run.step();
    run.replay().actions[0].pullY = 0;
    run.replay().actions.pop();
    assert.deepEqual(run.replay().actions, [{ tick: 0, ...shoot(0, 1) }]);
  });

  it('plays the same run again after a trip through JSON', () => {
    const pull = fc.oneof(
      fc.integer({ min: -150, max: 150 }).map((value) => value / 99),
      fc.constant(-0),
    );
    const moves = fc.array(fc.tuple(fc.nat(30), pull, pull), { minLength: 15, maxLength: 40 });
    const difficulties = fc.constantFrom('easy', 'medium', 'hard');
    const property = fc.property(fc.string(), difficulties, moves, (text, difficulty, played) => {
      const run = newRun({ ...BUSY, seed: `seed${text}`, difficulty, redChance: '33.3%' });
      const events = played.flatMap(([wait, pullX, pullY]) => (run.act(shoot(pullX, pullY)), run.step(wait)));
      events.push(...run.step(Infinity));
      const replay = JSON.parse(JSON.stringify(run.replay()));
      assert.deepEqual(replay, run.replay());
      assert.deepEqual(playAgain(replay), { events, snapshot: run.snapshot() });
    });
    fc.assert(property, { seed: 6, numRuns: 12 });
  });
});
