import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { play } from '../../../bench/bots.js';
import { bots, person } from '../../../bench/modes/rush.js';
import { createRun, verifyReplay } from '../../../dist/headless.js';
import { assertNear, ofType } from '../../support/runs.js';
import { whack } from './bot.js';

const game = 'whack-a-mole';
const newRun = (options) => createRun(game, { mode: 'rush', seed: 'test', ...options });
const rushOf = (run) => run.snapshot().rush;
const molesOf = (run) => run.snapshot().entities;
const flawless = (reaction) => person({ every: 8 / 60, reaction: [reaction, reaction], slips: 0, fooled: 0 });
const ofVariant = (wanted) => (run) => molesOf(run).find(({ variant }) => variant === wanted);

/** Plays without a fault until `find` gives something, and returns that with the hand at rest. */
function playUntil(run, find, events = []) {
  while (run.snapshot().phase === 'playing') {
    const found = find(run);
    if (found) return found;
    const mole = molesOf(run).find(({ variant }) => variant !== 'decoy');
    if (mole) run.act(whack(mole.hole));
    events.push(...run.step(8));
  }
  assert.fail(`The run ended before ${find}`);
}

function hit(run, hole) {
  run.act(whack(hole));
  return run.step(1);
}

/** A hole that has had no mole for half a second, which this waits. */
function quietHole(run) {
  const used = new Set();
  for (let tick = 0; tick < 30; tick++) {
    run.step(1);
    for (const { hole } of molesOf(run)) used.add(hole);
  }
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].find((hole) => !used.has(hole));
}

/** Every mole of a flawless run, as it is first seen. */
function arrivals(options) {
  const seen = new Map();
  const watch = ({ entities, time, rush }) => {
    for (const mole of entities) if (!seen.has(mole.id)) seen.set(mole.id, { ...mole, time, ...rush });
  };
  play(newRun(options), flawless(0.2), { watch });
  return [...seen.values()];
}

describe('rush’s settings', () => {
  const settingsOf = (options) => createRun(game, options).replay().settings;

  it('set no time limit unless one is given, while classic keeps its 120 s', () => {
    const limits = (mode) =>
      [undefined, 0, '0s', 120, 45].map((timeLimit) => settingsOf({ mode, timeLimit }).timeLimit);
    assert.deepEqual(limits('rush'), [0, 0, 0, 120, 45]);
    assert.deepEqual(limits('classic'), [120, 120, 120, 120, 45]);
  });

  it('verify with no limit on a server that lets the player’s page choose one', () => {
    const { replay } = newRun().step(Infinity).at(-1);
    assert.equal(verifyReplay(replay, { game, mode: 'rush', seed: 'test', allow: ['timeLimit'] }).ok, true);
  });

  it('keep the field’s width out of classic, and classic’s chances out of rush', () => {
    assert.deepEqual(settingsOf({ fieldWidth: 900 }), settingsOf({}));
    assert.deepEqual(
      settingsOf({ mode: 'rush', fireChance: 1, spawnInterval: 9 }),
      settingsOf({ mode: 'rush' }),
    );
  });

  it('give the same run at every width, on nine holes inside the field', () => {
    const scoreAt = (fieldWidth) => play(newRun({ fieldWidth, timeLimit: 25 }), bots.clumsy).at(-1).score;
    const score = scoreAt(420);
    const property = fc.property(fc.integer({ min: 420, max: 1400 }), (fieldWidth) => {
      const { field, holes } = newRun({ fieldWidth }).snapshot();
      assert.equal(
        holes.filter(({ x, y }) => x >= 70 && x <= field.width - 70 && y <= field.height - 80).length,
        9,
      );
      assert.equal(scoreAt(fieldWidth), score);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('show moles for longer on easy, and by the scale', () => {
    const shown = (options) => {
      const run = newRun(options);
      while (molesOf(run).some(({ id }) => id === 1)) run.step(1);
      return run.snapshot().time;
    };
    assertNear(shown({}), 1.9, 0.02);
    assertNear(shown({ difficulty: 'easy' }), 1.9 * 1.25, 0.02);
    assertNear(shown({ difficulty: 'hard' }), 1.9 * 0.88, 0.02);
    assertNear(shown({ showTimeScale: 2 }), 3.8, 0.02);
  });
});

describe('rush’s clock', () => {
  it('starts at 30 s, and is followed by an ending in which nothing can be hit', () => {
    const run = newRun();
    assert.equal(rushOf(run).clock, 30);
    run.step(1800);
    assert.deepEqual([rushOf(run).clock, molesOf(run), run.snapshot().phase], [0, [], 'playing']);
    run.act(whack(4));
    const { reason, time, replay } = run.step(Infinity).at(-1);
    assert.deepEqual([reason, time, replay.actions], ['time', 31.6, []]);
  });

  it('shows the host’s limit where that comes sooner', () => {
    assert.deepEqual(
      [10, 100].map((timeLimit) => rushOf(newRun({ timeLimit })).clock),
      [10, 30],
    );
  });

  it('gains 4 s from a golden mole', () => {
    const run = newRun();
    const { hole } = playUntil(run, ofVariant('golden'));
    const { clock, multiplier } = rushOf(run);
    const [{ cause, points }] = hit(run, hole);
    assert.deepEqual([cause, points], ['golden', 100 * multiplier]);
    assertNear(rushOf(run).clock, clock + 4, 0.02);
  });

  it('loses 3 s to a decoy, with the streak and half of the meter', () => {
    const run = newRun();
    const { hole } = playUntil(run, (run) => rushOf(run).meter > 0.3 && ofVariant('decoy')(run));
    const before = rushOf(run);
    assert.deepEqual(hit(run, hole), []);
    const { clock, streak, multiplier, meter } = rushOf(run);
    assertNear(clock, before.clock - 3, 0.02);
    assertNear(meter, before.meter / 2, 0.04);
    assert.deepEqual([before.multiplier > 1, streak, multiplier], [true, 0, 1]);
  });

  it('runs out for a flawless player, on every difficulty', () => {
    for (const difficulty of ['easy', 'medium', 'hard']) {
      const { time, stats } = play(newRun({ difficulty }), flawless(0)).at(-1);
      assert.ok(time > 120 && time < 240, `${time} s`);
      assert.equal(stats.decoys, 0);
    }
  });
});

describe('rush’s streaks', () => {
  it('raise the multiplier for every five moles, up to 8', () => {
    const run = newRun();
    playUntil(run, (run) => rushOf(run).streak === 4);
    assert.equal(rushOf(run).multiplier, 1);
    playUntil(run, (run) => rushOf(run).streak === 5);
    assert.equal(rushOf(run).multiplier, 2);
    assert.equal(Math.max(...arrivals().map(({ multiplier }) => multiplier)), 8);
  });

  it('end at an empty hole, which stuns the mallet', () => {
    const run = newRun();
    playUntil(run, (run) => rushOf(run).multiplier === 2);
    hit(run, quietHole(run));
    assert.deepEqual([rushOf(run).streak, rushOf(run).multiplier, run.snapshot().stunned], [0, 1, true]);
    assert.deepEqual(hit(run, molesOf(run)[0].hole), []);
  });

  it('survive one tap too many', () => {
    const run = newRun();
    const [{ hole }] = molesOf(run);
    hit(run, hole);
    run.step(10);
    hit(run, hole);
    assert.deepEqual([rushOf(run).streak, run.snapshot().stunned], [1, false]);
  });

  it('survive a mole that gets away, but the next multiplier takes five more', () => {
    const run = newRun();
    playUntil(run, (run) => rushOf(run).streak === 3);
    run.step(170);
    playUntil(run, (run) => rushOf(run).multiplier === 2);
    assert.ok(rushOf(run).streak >= 8);
  });
});

describe('a frenzy', () => {
  const inFrenzy = (run) => rushOf(run).frenzy > 0;

  it('begins at the fifteenth mole, stops the clock and doubles the points', () => {
    const run = newRun();
    playUntil(run, inFrenzy);
    assert.equal(rushOf(run).streak, 15);
    playUntil(run, (run) => rushOf(run).frenzy < 3);
    const { clock, multiplier } = rushOf(run);
    const events = [];
    playUntil(run, (run) => rushOf(run).frenzy < 0.3, events);
    assert.equal(rushOf(run).clock, clock);
    const points = ofType(events, 'score').map(({ points }) => points);
    assert.ok(points.length >= 10);
    assert.deepEqual([...new Set(points)], [100 * multiplier]);
  });

  it('forgives every whack, but takes them no faster than a hand', () => {
    const run = newRun();
    playUntil(run, inFrenzy);
    const before = run.replay().actions.length;
    for (let tick = 0; tick < 240; tick++) {
      for (let hole = 0; hole < 9; hole++) run.act(whack(hole));
      run.step(1);
      assert.equal(run.snapshot().stunned, false);
    }
    assertNear(run.replay().actions.length - before, 4 * 7.5 + 2, 1);
  });

  it('has no decoys', () => {
    const guests = arrivals().filter(({ frenzy }) => frenzy);
    assert.ok(guests.length > 50);
    assert.ok(guests.every(({ variant }) => variant !== 'decoy'));
  });
});

describe('rush’s moles', () => {
  it('come faster and faster, and bring each kind in its turn', () => {
    const moles = arrivals().filter(({ frenzy }) => !frenzy);
    const [first, last] = [moles.slice(0, 30), moles.slice(-30)].map(
      (some) => some.at(-1).time - some[0].time,
    );
    assert.ok(last < first / 1.8, `${first} s, then ${last} s`);
    assert.deepEqual(
      [...new Set(moles.map(({ variant }) => variant))],
      ['standard', 'golden', 'decoy', 'fire', 'zombie'],
    );
  });

  it('pay for a pattern that is swept', () => {
    const run = newRun();
    const events = [];
    const { points } = playUntil(run, () => events.find(({ cause }) => cause === 'sweep'), events);
    const last = events[events.findIndex(({ cause }) => cause === 'sweep') - 1];
    assert.equal(points, 3 * last.points);
  });

  it('pay a script hardly more than a hand that keeps up', () => {
    const total = (reaction) =>
      ['a', 'b', 'c', 'd'].reduce(
        (sum, seed) => sum + play(newRun({ seed, timeLimit: 70 }), flawless(reaction)).at(-1).score,
        0,
      );
    assertNear(total(0) / total(0.3), 1, 0.08);
  });

  it('earn each achievement exactly when its count is reached', () => {
    const NEEDS = {
      'on-a-roll': ['streak', 40],
      'gold-rush': ['golden', 10],
      'clean-sweep': ['sweeps', 8],
      'party-animal': ['frenzies', 4],
      overtime: ['seconds', 120],
      unstoppable: ['streak', 200],
    };
    const earnedBy = (bot) => {
      const events = play(newRun(), bot);
      const earned = ofType(events, 'achievement').map(({ id }) => id);
      const due = Object.keys(NEEDS).filter((id) => events.at(-1).stats[NEEDS[id][0]] >= NEEDS[id][1]);
      assert.deepEqual(earned.sort(), due.sort());
      return earned.length;
    };
    assert.equal(earnedBy(flawless(0.2)), 6);
    assert.ok(earnedBy(bots.clumsy) < 6);
  });

  it('never lose a hole to another mole, and any play verifies', () => {
    const options = fc.record({
      seed: fc.stringMatching(/^\w{1,6}$/),
      difficulty: fc.constantFrom('easy', 'medium', 'hard'),
      showTimeScale: fc.constantFrom(0.25, 1, 4),
    });
    const property = fc.property(options, fc.constantFrom('clumsy', 'sharp', 'mashing'), (given, name) => {
      let before = [];
      const watch = ({ entities, rush }) => {
        for (const { id, hole } of entities) {
          assert.equal(before.find((mole) => mole.hole === hole)?.id ?? id, id);
        }
        assert.ok(rush.clock >= 0 && rush.meter >= 0 && rush.meter < 1);
        before = entities;
      };
      // A hole rests for longer than this between two moles.
      const bot = { ...bots[name], every: 0.1 };
      const { replay, score } = play(newRun(given), bot, { watch }).at(-1);
      assert.equal(verifyReplay(replay, { game, mode: 'rush', ...given }).score, score);
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });
});
