import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enemiesOf } from '../../support/aiming.js';
import { boundsOf } from '../../support/outlines.js';
import { ALONE, assertNear, follow, newRun, only, tickOf } from '../../support/runs.js';

const WIDTH = 280;

/** The first enemy's track, from the first seed that starts it as wanted. */
function trackOf(options, { ticks, starts = () => true } = {}) {
  for (let seed = 0; ; seed++) {
    const run = newRun({ ...ALONE, fieldWidth: WIDTH, seed, ...options });
    const [enemy] = enemiesOf(run.snapshot());
    if (starts(enemy)) return follow(run, enemy, ticks);
  }
}

function gapToWall(enemy, direction) {
  const { left, right } = boundsOf(enemy);
  return direction < 0 ? left : WIDTH - right;
}

const turnsIn = (track) => track.flatMap(({ vx }, tick) => (tick && vx !== track[tick - 1].vx ? [tick] : []));

/** Checks the whole track for 45° and the walls. Only the ticks in `switches` may turn in the open. */
function assertDiagonal(track, speed, switches = []) {
  const stride = speed / 60;
  track.forEach((enemy, tick) => {
    assert.deepEqual([Math.abs(enemy.vx), enemy.vy], [speed, speed]);
    assertNear(enemy.y, track[0].y + stride * tick, 1e-6, `y at tick ${tick}`);
    assert.ok(Math.min(gapToWall(enemy, -1), gapToWall(enemy, 1)) > -0.5, `in a wall at tick ${tick}`);
    if (tick === 0) return;

    const before = track[tick - 1];
    const direction = Math.sign(before.vx);
    const bounced = (enemy.vx !== before.vx) !== switches.includes(tick);
    const gap = gapToWall(before, direction);
    if (bounced) {
      assert.ok(gap < stride + 0.5, `a turn in the open at tick ${tick}`);
      assertNear(gapToWall(enemy, direction), Math.abs(stride - gap), 1, `The rebound at tick ${tick}`);
    } else {
      assertNear(
        enemy.x - before.x,
        direction * stride,
        gap < stride + 0.5 ? 0.5 : 1e-6,
        `Tick ${tick}'s stride`,
      );
    }
  });
}

describe('a green enemy', () => {
  for (const [enemySpeed, speed] of [
    [undefined, 40],
    [1, 1],
    [600, 600],
  ]) {
    it(`sinks straight down at ${speed} units a second`, () => {
      const track = trackOf({ ...only('green'), enemySpeed }, { ticks: 900 });
      assert.ok(track.length > 60);
      track.forEach(({ x, y, vx, vy }, tick) => {
        assert.deepEqual({ x, vx, vy }, { x: track[0].x, vx: 0, vy: speed });
        assertNear(y, track[0].y + (speed * tick) / 60);
      });
    });
  }
});

describe('an orange enemy', () => {
  for (const shape of ['circle', 'triangle']) {
    for (const enemySpeed of [1, 5, 15, 40, 133, 600]) {
      it(`keeps to 45° and reflects off both walls, as a ${shape} at ${enemySpeed}`, () => {
        for (const direction of [-1, 1]) {
          const starts = (enemy) => Math.sign(enemy.vx) === direction && gapToWall(enemy, direction) < 8;
          const track = trackOf({ ...only('orange', shape), enemySpeed }, { starts, ticks: 1000 });
          assertDiagonal(track, enemySpeed);
          assert.ok(turnsIn(track).length >= (enemySpeed >= 40 ? 3 : 1));
        }
      });
    }
  }
});

describe('a red enemy', () => {
  const multiples = (interval, ticks) => {
    const all = Array.from({ length: ticks }, (_, index) => tickOf((index + 1) * interval));
    return all.filter((tick) => tick < ticks);
  };
  const isCentral = ({ x }) => Math.abs(x - WIDTH / 2) < 5;

  it('reverses sideways every 3 s', () => {
    const track = trackOf({ ...only('red'), enemySpeed: 20 }, { starts: isCentral, ticks: 800 });
    assert.deepEqual(turnsIn(track), [180, 360, 540, 720]);
    assertDiagonal(track, 20, [180, 360, 540, 720]);
  });

  it('keeps time with a switch-interval that is no whole number of ticks', () => {
    const track = trackOf({ ...only('red'), switchInterval: 0.11 }, { starts: isCentral });
    assert.deepEqual(turnsIn(track), multiples(0.11, track.length));
  });

  it('counts from its own arrival', () => {
    const run = newRun({ ...only('red'), spawnInterval: 1.25, enemySpeed: 1, fieldWidth: 1280 });
    run.step(75);
    assert.deepEqual(turnsIn(follow(run, enemiesOf(run.snapshot())[1], 400)), [180, 360]);
  });

  for (const [enemySpeed, switchInterval] of [
    [1, 9],
    [40, 3],
    [40, 0.25],
    [200, 1],
    [600, 0.25],
  ]) {
    it(`reflects off walls without resetting a ${switchInterval} s timer, at ${enemySpeed}`, () => {
      for (const shape of ['circle', 'triangle']) {
        const starts = (enemy) => gapToWall(enemy, enemy.vx) < 0.6 * enemySpeed * switchInterval;
        const settings = { ...only('red', shape), enemySpeed, switchInterval };
        const track = trackOf(settings, { starts, ticks: 1000 });
        const switches = multiples(switchInterval, track.length);
        assertDiagonal(track, enemySpeed, switches);
        assert.notDeepEqual(turnsIn(track), switches, 'It never met a wall.');
      }
    });
  }
});

describe('enemies', () => {
  it('pass through each other', () => {
    const settings = { ...only('orange'), fieldWidth: WIDTH, enemySpeed: 120, lives: 0 };
    const [alone, inCrowd] = [600, 0.05].map((spawnInterval) => {
      const run = newRun({ ...settings, spawnInterval });
      return follow(run, enemiesOf(run.snapshot())[0]);
    });
    assert.deepEqual(inCrowd, alone);
  });
});
