import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { play } from '../../../bench/bots.js';
import { bots } from '../../../bench/modes/quest.js';
import { createRun, verifyReplay } from '../../../dist/headless.js';
import { shoot, shotAt } from '../../support/aiming.js';

const UP = shoot(0, 1);
const INTO_THE_GROUND = shoot(0, -1);

const quest = (settings) => createRun('sling-shooter', { mode: 'quest', seed: 'a', ...settings });
const all = (snapshot, wanted) => snapshot.entities.filter(({ kind }) => kind === wanted);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** Steps until the condition holds, and returns the events. */
function stepUntil(run, condition, stride = 1) {
  const events = [];
  while (!condition(run.snapshot())) {
    assert.equal(run.snapshot().phase, 'playing');
    events.push(...run.step(stride));
  }
  return events;
}

/** Shoots, and returns the ticks until the sling is loaded again. */
function reloadAfter(run, action) {
  const { time } = run.snapshot();
  run.act(action);
  run.step(1);
  stepUntil(run, ({ sling }) => sling.loaded);
  return Math.round((run.snapshot().time - time) * 60);
}

/** Lets the sharp bot play until upgrades are offered. */
function reachChoice(run) {
  for (let seen = run.snapshot(); !all(seen, 'upgrade').length; seen = run.snapshot()) {
    const action = bots.sharp.choose(seen, () => 0.5);
    if (action) run.act(action);
    run.step(6);
  }
  return run;
}

/** A run whose second wave is under way, with that upgrade taken. */
function runWith(variant) {
  for (let seed = 0; ; seed++) {
    const run = reachChoice(quest({ seed, lives: 0 }));
    run.step(90);
    const offer = all(run.snapshot(), 'upgrade').find((each) => each.variant === variant);
    if (!offer) continue;
    run.act(shotAt(run.snapshot(), offer));
    stepUntil(run, (seen) => all(seen, 'enemy').length);
    run.step(70);
    return run;
  }
}

describe('a chain', () => {
  it('starts with the first shot, and pays 10 more for each link', () => {
    const run = quest();
    run.step(60);
    run.act(UP);
    const scores = ofType(run.step(70), 'score');
    assert.ok(scores.length >= 5);
    assert.deepEqual(
      scores.map(({ points, cause }) => [points, cause]),
      scores.map((_, index) => [10 * (index + 1), index ? 'chain' : 'hit']),
    );
  });

  it('flies away from the side that was hit, and rebounds from a wall', () => {
    const run = quest({ fieldWidth: 280 });
    run.step(60);
    const [head] = all(run.snapshot(), 'enemy');
    run.act(shotAt(run.snapshot(), { ...head, x: head.x - 16 }));
    stepUntil(run, (seen) => all(seen, 'knocked').length);
    const first = all(run.snapshot(), 'knocked').find(({ id }) => id === head.id);
    assert.ok(first.vx > 0 && first.vy < 0);

    const last = new Map();
    const rebounds = ({ id, vx, vy }) => last.get(id)?.vx * vx < 0 || last.get(id)?.vy * vy < 0;
    stepUntil(run, (seen) => {
      const knocked = all(seen, 'knocked');
      const atWall = knocked.filter(({ x, y, radius }) => Math.min(x, 280 - x, y) < radius + 9);
      if (atWall.some(rebounds)) return true;
      assert.ok(knocked.length, 'Nothing rebounded.');
      for (const each of knocked) last.set(each.id, each);
      return false;
    });
  });
});

describe('the reload', () => {
  it('is slower after each miss in a row, up to three, and quick again after a hit', () => {
    const run = quest({ difficulty: 'easy', lives: 0 });
    const reloads = [1, 2, 3, 4, 5].map(() => reloadAfter(run, INTO_THE_GROUND));
    assert.deepEqual(reloads, [33, 75, 117, 159, 159]);
    const hit = () => reloadAfter(run, shotAt(run.snapshot(), all(run.snapshot(), 'enemy').at(-1)));
    assert.deepEqual([hit(), hit()], [159, 33]);
  });

  it('drops a shot that comes too soon, and a pull that is too short', () => {
    const run = quest();
    for (const action of [shoot(0, 0.05), UP, UP]) {
      run.act(action);
      run.step(5);
    }
    assert.deepEqual(run.replay().actions, [{ tick: 5, ...UP }]);
  });
});

describe('upgrades', () => {
  it('come in threes, and the middle one is given after eight seconds', () => {
    const run = reachChoice(quest());
    const offers = all(run.snapshot(), 'upgrade').sort((a, b) => a.x - b.x);
    assert.equal(new Set(offers.map(({ variant }) => variant)).size, 3);
    run.step(8 * 60 - 7);
    assert.deepEqual(run.snapshot().quest, { land: 1, wave: 1, upgrades: [] });
    run.step(7);
    assert.deepEqual(run.snapshot().quest.upgrades, [offers[1].variant]);
  });

  it('cannot be shot before they have come down', () => {
    const run = reachChoice(quest());
    run.act(UP);
    run.step(60);
    assert.equal(all(run.snapshot(), 'upgrade').length, 3);
  });

  const afterFirstHit = (run) => {
    run.act(shotAt(run.snapshot(), all(run.snapshot(), 'enemy')[0]));
    stepUntil(run, (seen) => all(seen, 'knocked').length);
    return run.snapshot();
  };

  it('split sends three shots', () => {
    const run = runWith('split');
    run.act(UP);
    run.step(1);
    assert.deepEqual(
      all(run.snapshot(), 'projectile').map(({ vx }) => Math.sign(Math.round(vx))),
      [0, -1, 1],
    );
  });

  for (const variant of ['pierce', 'ricochet']) {
    it(`${variant} lets a shot outlive its hit`, () => {
      assert.equal(all(afterFirstHit(runWith(variant)), 'projectile').length, 1);
    });
  }

  for (const variant of ['blast', 'lightning']) {
    it(`${variant} knocks a neighbour in the same tick, and spends the shot`, () => {
      const seen = afterFirstHit(runWith(variant));
      assert.ok(all(seen, 'knocked').length >= 2);
      assert.equal(all(seen, 'projectile').length, 0);
    });
  }

  it('giant swells what is knocked', () => {
    assert.ok(all(afterFirstHit(runWith('giant')), 'knocked')[0].radius > 21);
  });
});

describe('a landing', () => {
  it('costs one life for a whole squad, and the last one ends the run after a pause', () => {
    const run = quest({ lives: 2 });
    const events = run.step(Infinity);
    const [first, second] = ofType(events, 'damage');
    assert.deepEqual([first.health, second.health, second.cause], [1, 0, 'enemy']);
    assert.ok(second.time - first.time > 2);
    assert.equal(events.at(-1).reason, 'health');
    assert.equal(Math.round((events.at(-1).time - second.time) * 10), 16);
  });

  it('costs nothing at lives="0", where a run that beats no boss ends without a victory', () => {
    const events = quest({ lives: 0, difficulty: 'easy' }).step(Infinity);
    const { reason, score, replay } = events.at(-1);
    assert.deepEqual(
      [events.filter(({ type }) => type === 'damage').length, reason, score],
      [0, 'escaped', 0],
    );
    assert.equal(
      verifyReplay(replay, { game: 'sling-shooter', seed: 'a', mode: 'quest', lives: 0, difficulty: 'easy' })
        .ok,
      true,
    );
  });
});

describe('a whole quest', () => {
  it('goes through three lands of four waves, each with its own enemies and boss, to a victory', () => {
    const stops = new Set();
    const cast = [new Set(), new Set(), new Set()];
    let last;
    const watch = (seen) => {
      last = seen;
      stops.add(`${seen.quest.land}.${seen.quest.wave}`);
      for (const { variant } of [...all(seen, 'enemy'), ...all(seen, 'boss')])
        cast[seen.quest.land - 1].add(variant);
    };
    const events = play(quest({ lives: 9 }), bots.sharp, { watch });
    const { reason, time, stats } = events.at(-1);
    assert.equal([...stops].join(' '), '1.1 1.2 1.3 1.4 2.1 2.2 2.3 2.4 3.1 3.2 3.3 3.4');
    assert.deepEqual(
      cast.map((variants) => [...variants].sort().join(' ')),
      ['bee queen sprout', 'cactus coil hawk keg serpent', 'ghost hawk keg owl penguin snowball'],
    );
    assert.deepEqual([reason, stats.bosses, last.quest.upgrades.length], ['victory', 3, 11]);
    assert.ok(time > 200 && time < 360, `${time} s`);
    assert.ok(ofType(events, 'achievement').some(({ id }) => id === 'owl-beaten'));
  });

  it('ignores the settings about enemies', () => {
    const scene = (settings) => {
      const run = quest(settings);
      run.step(200);
      return run.snapshot();
    };
    assert.deepEqual(scene({ enemySpeed: 500, spawnInterval: 0.1 }), scene());
  });

  it('keeps everything between its walls, and verifies, whatever is shot on whatever field', () => {
    const pull = fc.integer({ min: -120, max: 120 }).map((value) => value / 100);
    const shots = fc.array(fc.tuple(pull, pull, fc.integer({ min: 1, max: 90 })), {
      minLength: 20,
      maxLength: 40,
    });
    const holds = (seed, fieldWidth, moves) => {
      const settings = { seed, fieldWidth, timeLimit: 25 };
      const run = quest(settings);
      for (const [pullX, pullY, ticks] of moves) {
        run.act(shoot(pullX, pullY));
        run.step(ticks);
        const { entities, walls } = run.snapshot();
        for (const { x, y } of entities) assert.ok(x > walls.left - 40 && x < walls.right + 40 && y < 604);
      }
      run.step(Infinity);
      const verdict = verifyReplay(JSON.stringify(run.replay()), {
        game: 'sling-shooter',
        mode: 'quest',
        ...settings,
      });
      assert.equal(verdict.score, run.snapshot().score, verdict.message);
    };
    fc.assert(fc.property(fc.nat().map(String), fc.integer({ min: 280, max: 1280 }), shots, holds), {
      seed: 1,
      numRuns: 12,
    });
  });
});
