import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createRun } from '../../dist/headless.js';
import { enemiesOf, playBot, projectilesOf, shoot } from '../support/aiming.js';
import { ALONE, newRun, ofType } from '../support/runs.js';

const BUSY = { spawnInterval: 0.4, enemySpeed: 200, lives: 99, timeLimit: 15 };

const assertPlainJson = (value) => assert.deepEqual(JSON.parse(JSON.stringify(value)), value);

describe('createRun', () => {
  it('needs no options', () => assert.equal(createRun('sling-shooter').snapshot().phase, 'playing'));

  it('throws on an unknown game, naming it', () => {
    for (const game of ['pong', 'constructor', undefined]) {
      assert.throws(() => createRun(game), new RegExp(`sling-shooter.*"${game}"`));
    }
  });

  it('throws on an unknown setting, naming it', () => {
    for (const name of ['spawnIntervall', 'spawn-interval', 'width', 'toString']) {
      assert.throws(() => newRun({ [name]: 1 }), new RegExp(`no setting "${name}"`));
    }
  });

  it('throws on options that are no object', () => {
    for (const options of ['seed', 5, []])
      assert.throws(() => createRun('sling-shooter', options), /options/);
  });

  it('keeps the settings that it began with', () => {
    const options = { lives: 5 };
    const run = createRun('sling-shooter', options);
    options.lives = 1;
    run.replay().settings.lives = 1;
    assert.equal(run.replay().settings.lives, 5);
  });
});

describe('step', () => {
  it('plays one tick by default, and 60 to the second', () => {
    const run = newRun();
    const timeAfter = (ticks) => (run.step(ticks), run.snapshot().time);
    assert.deepEqual([0, undefined, 59, 540].map(timeAfter), [0, 1 / 60, 1, 10]);
  });

  it('throws on anything but a whole number of ticks', () => {
    for (const ticks of [-1, 0.5, NaN, '60', null]) assert.throws(() => newRun().step(ticks), /ticks/);
  });

  it('gives the same run and each event once, however the ticks are divided', () => {
    const [whole, divided] = [newRun(BUSY), newRun(BUSY)];
    const events = Array.from({ length: 100 }, () => divided.step(7)).flat();
    assert.notEqual(events.length, 0);
    assert.deepEqual(whole.step(700), events);
    assert.deepEqual(whole.snapshot(), divided.snapshot());
  });
});

describe('act', () => {
  it('takes effect on the next tick, with the values that it was given', () => {
    const run = newRun();
    const before = run.snapshot();
    const action = shoot(0, 1);
    run.act(action);
    action.pullY = -1;
    run.step(0);
    assert.deepEqual(run.snapshot(), before);
    run.step();
    assert.ok(projectilesOf(run.snapshot())[0].vy < 0);
  });

  it('throws on a malformed action, naming the fault, and the run goes on', () => {
    const MALFORMED = [
      [/object/, undefined, null, 'shoot', [0, 1]],
      [/type/, {}, { type: 'jump', pullX: 0, pullY: 1 }],
      [/pullX/, { type: 'shoot', pullY: 1 }, shoot('0', 1), shoot(NaN, 1), shoot(null, 1)],
      [/pullY/, { type: 'shoot', pullX: 1 }, shoot(0, Infinity), shoot(0, 1n)],
    ];
    const [run, twin] = [newRun(), newRun()];
    for (const [message, ...actions] of MALFORMED) {
      for (const action of actions) assert.throws(() => run.act(action), message);
    }
    assert.deepEqual(run.step(5), twin.step(5));
    assert.deepEqual(run.snapshot(), twin.snapshot());
  });
});

describe('a run ends', () => {
  for (const [timeLimit, ticks] of [
    [2, 120],
    [0.1, 6],
    [8.3, 498],
    [1.001, 61],
    ['1ms', 1],
  ]) {
    it(`on tick ${ticks} with a time limit of ${timeLimit}`, () => {
      const run = newRun({ timeLimit });
      assert.deepEqual(run.step(ticks - 1), []);
      assert.equal(run.snapshot().phase, 'playing');
      const [{ type, reason, time }] = run.step();
      assert.deepEqual([type, reason, time], ['game-over', 'time', ticks / 60]);
      assert.equal(run.snapshot().phase, 'over');
    });
  }

  it('at one hour without a limit', () => {
    const events = newRun({ ...ALONE, speedup: 0, enemySpeed: 600 }).step(3601 * 60);
    assert.deepEqual(
      events.map(({ type, reason, time }) => [type, reason, time]),
      [['game-over', 'time', 3600]],
    );
  });

  it('once, and then stands still', () => {
    const run = newRun({ timeLimit: 1 });
    assert.equal(ofType(run.step(Infinity), 'game-over').length, 1);
    const [snapshot, replay] = [run.snapshot(), run.replay()];
    run.act(shoot(0, 1));
    assert.deepEqual(run.step(60), []);
    assert.deepEqual([run.snapshot(), run.replay()], [snapshot, replay]);
  });
});

describe('a snapshot', () => {
  const assertHas = (object, names) => {
    for (const name of names.split(' ')) assert.notEqual(object[name], undefined, name);
  };

  it('is plain JSON with the documented fields', () => {
    const run = newRun();
    run.act(shoot(0, 1));
    run.step(6);
    const snapshot = run.snapshot();
    assertPlainJson(snapshot);
    const { game, phase, time, score, health } = snapshot;
    assert.deepEqual([game, phase, time, score, health], ['sling-shooter', 'playing', 0.1, 0, 3]);
    assertHas(snapshot, 'field groundY');
    assertHas(snapshot.sling, 'x y maxPull range speed loaded');
    assertHas(enemiesOf(snapshot)[0], 'id x y vx vy shape color radius');
    assertHas(projectilesOf(snapshot)[0], 'id x y vx vy');
    assert.equal(snapshot.entities.length, 2);
  });

  it('is a copy, which neither changes the run nor is changed by it', () => {
    const [run, twin] = [newRun(), newRun()];
    const [kept, spoilt] = [run.snapshot(), run.snapshot()];
    spoilt.field.width = spoilt.sling.x = spoilt.entities[0].vy = 0;
    run.step(10);
    assert.deepEqual(kept, twin.snapshot());
    twin.step(10);
    assert.deepEqual(run.snapshot(), twin.snapshot());
  });

  it('never uses an id twice', () => {
    const seen = new Set();
    let alive = new Map();
    const watch = ({ entities }) => {
      for (const { id, kind } of entities) {
        if (seen.has(id)) assert.equal(alive.get(id), kind, `id ${id}`);
        seen.add(id);
      }
      alive = new Map(entities.map(({ id, kind }) => [id, kind]));
      assert.equal(alive.size, entities.length);
    };
    playBot(newRun(BUSY), { stride: 1, watch });
    assert.ok(seen.size > 60);
  });
});

describe('events', () => {
  const run = newRun({ ...BUSY, spawnInterval: 0.2 });
  const events = playBot(run);

  it('are plain JSON, in order of time, and name the game', () => {
    assertPlainJson(events);
    events.forEach(({ game, time }, index) => {
      assert.equal(game, 'sling-shooter');
      assert.ok(time >= (events[index - 1]?.time ?? 0));
    });
  });

  it('give the total, the change and the cause of each score', () => {
    let total = 0;
    for (const { time, points, ...rest } of ofType(events, 'score')) {
      total += points;
      assert.deepEqual(rest, { type: 'score', game: 'sling-shooter', score: total, cause: 'hit' }, `${time}`);
    }
    assert.ok(total > 0);
    assert.equal(run.snapshot().score, total);
  });

  it('end with game-over, which sums the run up', () => {
    const { stats, ...over } = events.at(-1);
    const { score } = run.snapshot();
    const expected = { game: 'sling-shooter', time: 15, score, best: score, reason: 'time' };
    assert.deepEqual(over, { type: 'game-over', ...expected, replay: run.replay() });

    const [shots, hits] = [run.replay().actions.length, ofType(events, 'score').length];
    assert.deepEqual([stats.shots, stats.hits, stats.destroyed], [shots, hits, hits]);
    assert.equal(stats.accuracy, hits / shots);
    assert.equal(stats.landed, ofType(events, 'damage').length);
  });

  it('report an accuracy of 0 when nothing was shot', () => {
    assert.equal(newRun({ timeLimit: 1 }).step(60)[0].stats.accuracy, 0);
  });
});
