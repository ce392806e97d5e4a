import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { enemiesOf } from '../../support/aiming.js';
import { boundsOf } from '../../support/outlines.js';
import { arrivals, assertNear, newRun, only, tickOf } from '../../support/runs.js';

const spawnTicks = (options, seconds) =>
  arrivals(newRun({ lives: 0, enemySpeed: 600, ...options }), seconds * 60).map(({ tick }) => tick);

function expectedTicks({ spawnInterval, speedupInterval, speedup }, seconds) {
  const ticks = [];
  for (let time = 0; tickOf(time) <= seconds * 60;) {
    ticks.push(tickOf(time));
    const speedups = Math.floor(Number((time / speedupInterval).toFixed(8)));
    time += Math.max(spawnInterval * (1 - speedup) ** speedups, Math.min(0.25, spawnInterval));
  }
  return ticks;
}

describe('enemies come', () => {
  it('at 0, 15, 30, 43.5, 57, 69.15, 81.3 and 92.235 s by default', () => {
    const ticks = arrivals(newRun({ lives: 0 }), 95 * 60).map(({ tick }) => tick);
    assert.deepEqual(ticks, [0, 900, 1800, 2610, 3420, 4149, 4878, 5535]);
  });

  it('with the shorter interval from the very moment of a speed-up', () => {
    const ticks = spawnTicks({ spawnInterval: 2, speedupInterval: 4, speedup: 0.5 }, 9);
    assert.deepEqual(ticks, [0, 120, 240, 300, 360, 420, 480, 510, 540]);
  });

  it('never faster than one in 0.25 s through speed-ups', () => {
    const ticks = spawnTicks({ spawnInterval: 1, speedupInterval: 1, speedup: 0.9 }, 2);
    assert.deepEqual(ticks, [0, 60, 75, 90, 105, 120]);
  });

  it('at a steady spawn-interval when that is under 0.25 s', () => {
    const ticks = spawnTicks({ spawnInterval: 0.2, speedupInterval: 1, speedup: 0.9 }, 2);
    assert.deepEqual(ticks, [0, 12, 24, 36, 48, 60, 72, 84, 96, 108, 120]);
  });

  it('several to a tick when the interval is shorter than one', () => {
    assert.deepEqual(spawnTicks({ spawnInterval: 0.01 }, 0.1), [0, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6]);
  });

  it('on the first tick at or after their time, without rounding adding up', () => {
    const expected = Array.from({ length: 386 }, (_, index) => Math.ceil((index * 26 * 60) / 100));
    assert.deepEqual(spawnTicks({ spawnInterval: 0.26, speedup: 0 }, 100.2), expected);
  });

  it('as the formula says for any pace', () => {
    const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
    const paces = fc.record({
      spawnInterval: hundredths(5, 400),
      speedupInterval: hundredths(100, 800),
      speedup: hundredths(0, 90),
    });
    const property = fc.property(paces, (pace) => {
      assert.deepEqual(spawnTicks(pace, 15), expectedTicks(pace, 15));
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });
});

describe('new enemies', () => {
  const CROWD = { spawnInterval: 0.01, enemySpeed: 600, lives: 0 };
  const sample = (options, ticks = 600) => arrivals(newRun({ ...CROWD, ...options }), ticks, 30);
  const enemies = ['a', 'b', 'c', 'd'].flatMap((seed) => sample({ seed, fieldWidth: 1280 }));

  /** Allows four standard deviations. */
  function assertShare(among, belongs, chance, what) {
    const deviation = Math.sqrt((chance * (1 - chance)) / among.length);
    assertNear(among.filter(belongs).length / among.length, chance, 4 * deviation, `The share of ${what}`);
  }

  function assertChances(among, shapes, colors) {
    for (const [shape, chance] of Object.entries(shapes)) {
      assertShare(among, (enemy) => enemy.shape === shape, chance, shape);
    }
    for (const [color, chance] of Object.entries(colors)) {
      assertShare(among, (enemy) => enemy.color === color, chance, color);
      for (const [shape, shapeChance] of Object.entries(shapes)) {
        const isBoth = (enemy) => enemy.color === color && enemy.shape === shape;
        assertShare(among, isBoth, chance * shapeChance, `${color} ${shape}`);
      }
    }
  }

  it('are 30% circles and, independently, 45% green, 30% orange and 25% red', () => {
    assertChances(enemies, { circle: 0.3, triangle: 0.7 }, { green: 0.45, orange: 0.3, red: 0.25 });
  });

  it('follow other chances, and never have one of 0', () => {
    const among = sample({ circleChance: 0.8, greenChance: 0, redChance: 0.9 });
    assertChances(among, { circle: 0.8, triangle: 0.2 }, { green: 0, orange: 0.1, red: 0.9 });
  });

  it('owe nothing to the one before', () => {
    const afterGreen = enemies.filter((_, index) => enemies[index - 1]?.color === 'green');
    assertChances(afterGreen, { circle: 0.3, triangle: 0.7 }, { green: 0.45, orange: 0.3, red: 0.25 });
  });

  const firsts = (fieldWidth) =>
    Array.from({ length: 1500 }, (_, seed) => enemiesOf(newRun({ seed, fieldWidth }).snapshot())).flat();

  for (const fieldWidth of [280, 1280]) {
    describe(`on a field ${fieldWidth} wide`, () => {
      const among = firsts(fieldWidth);

      it('start singly, wholly above the top edge and between the walls', () => {
        assert.equal(among.length, 1500);
        for (const { left, right, bottom } of among.map(boundsOf)) {
          assert.ok(bottom <= 0 && left >= 0 && right <= fieldWidth);
        }
      });

      it('start at a uniformly random x', () => {
        const tenthOf = ({ x, radius }) => Math.floor((10 * (x - radius)) / (fieldWidth - 2 * radius));
        for (let tenth = 0; tenth < 10; tenth++) {
          assertShare(among, (enemy) => tenthOf(enemy) === tenth, 0.1, `tenth ${tenth}`);
        }
      });

      it('head left or right at random when orange or red, wherever they start', () => {
        for (const color of ['orange', 'red']) {
          for (const isLeft of [true, false]) {
            const group = among.filter(
              (enemy) => enemy.color === color && enemy.x < fieldWidth / 2 === isLeft,
            );
            assertShare(group, ({ vx }) => vx < 0, 0.5, `${color} heading left`);
          }
        }
      });
    });
  }
});

describe('a full field', () => {
  it('holds 1,000 enemies, and skips the spawns that are due meanwhile', () => {
    const settings = { spawnInterval: 0.02, enemySpeed: 28, fieldWidth: 1280, lives: 0 };
    const run = newRun({ ...settings, ...only('green', 'circle') });
    const countAfter = (ticks) => (run.step(ticks), enemiesOf(run.snapshot()).length);
    assert.deepEqual([1198, 1, 61].map(countAfter), [999, 1000, 1000]);

    // Landings now make room. It is filled only when a spawn is due: on five ticks in every six.
    const later = arrivals(run, 90).filter(({ tick }) => tick > 0);
    assert.deepEqual(new Set(later.map(({ tick }) => tick % 6)), new Set([0, 2, 3, 4, 5]));
    assert.equal(new Set(later.map(({ tick }) => tick)).size, later.length);
  });
});
