import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { enemiesOf, projectilesOf, shoot, shotThrough } from '../../support/aiming.js';
import { ALONE, assertNear, follow, newRun } from '../../support/runs.js';

/** A run whose first enemy has landed, leaving nothing to hit. */
function emptyRun(options) {
  const run = newRun({ ...ALONE, enemySpeed: 600, ...options });
  run.step(70);
  assert.deepEqual(enemiesOf(run.snapshot()), []);
  return run;
}

/** A shot's projectile at the end of each tick that it survives. */
function flightOf(action, options) {
  const run = emptyRun(options);
  run.act(action);
  run.step();
  const [projectile] = projectilesOf(run.snapshot());
  return projectile ? follow(run, projectile) : [];
}

const { sling } = newRun().snapshot();
const STRIDE = sling.speed / 60;

describe('a shot', () => {
  it('goes straight up from the rest point for pullY: 1', () => {
    const [{ x, y, vx, vy }] = flightOf(shoot(0, 1));
    assert.deepEqual({ x, vx, vy }, { x: sling.x, vx: 0, vy: -sling.speed });
    assertNear(y, sling.y - STRIDE);
  });

  it('flies opposite to the pull, in a straight line, until its range is spent or it leaves the field', () => {
    const degrees = fc.integer({ min: 0, max: 359 });
    const percent = fc.integer({ min: 11, max: 100 });
    const widths = fc.constantFrom(280, 360, 1280);
    const property = fc.property(degrees, percent, widths, (angle, power, fieldWidth) => {
      const { x, y, range, speed } = newRun({ fieldWidth }).snapshot().sling;
      const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
      const toSide = fieldWidth / 2 / Math.abs(cos);
      const toTopOrBottom = (sin > 0 ? y : 640 - y) / Math.abs(sin);
      const distance = Math.min((range * power) / 100, toSide, toTopOrBottom);

      const flight = flightOf(shoot((cos * power) / 100, (sin * power) / 100), { fieldWidth });
      flight.forEach((projectile, tick) => {
        assertNear(projectile.x, x - cos * STRIDE * (tick + 1));
        assertNear(projectile.y, y - sin * STRIDE * (tick + 1));
        assertNear(projectile.vx, -cos * speed);
        assertNear(projectile.vy, -sin * speed);
      });
      assertNear(flight.length + 0.5, distance / STRIDE, 0.5 + 1e-6, 'The flight, in ticks,');
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('reaches either top corner with a full pull, and not with less', () => {
    for (const fieldWidth of [280, 360, 1280]) {
      for (const x of [0, fieldWidth]) {
        const full = shotThrough(newRun({ fieldWidth }).snapshot(), { x, y: 0 });
        const shortfall = (power) => {
          const last = flightOf(shoot(full.pullX * power, full.pullY * power), { fieldWidth }).at(-1);
          return Math.hypot(last.x - x, last.y);
        };
        assert.ok(shortfall(1) <= STRIDE);
        assert.ok(shortfall(0.96) > STRIDE);
      }
    }
  });

  it('counts a pull longer than full as full, in the same direction', () => {
    const full = flightOf(shoot(0.8, 0.6), { fieldWidth: 1280 });
    for (const scale of [1.2, 50, 1e300]) {
      const flight = flightOf(shoot(0.8 * scale, 0.6 * scale), { fieldWidth: 1280 });
      assert.equal(flight.length, full.length);
      assertNear(flight.at(-1).x, full.at(-1).x);
      assertNear(flight.at(-1).y, full.at(-1).y);
    }
  });

  it('is not bent or slowed by another', () => {
    const run = emptyRun();
    run.act(shoot(0, 1));
    run.step(18);
    run.act(shoot(0, 1));
    run.step(2);
    const heights = projectilesOf(run.snapshot()).map(({ y }) => Math.round(sling.y - y));
    assert.deepEqual(heights, [20 * STRIDE, 2 * STRIDE]);
  });
});

describe('a short pull', () => {
  it('is a cancel under a tenth of full, and leaves the sling loaded', () => {
    for (const action of [shoot(0, 0), shoot(0, 0.0999), shoot(-0.07, 0.07), shoot(1e-300, 0)]) {
      const run = emptyRun();
      run.act(action);
      run.step();
      assert.deepEqual(projectilesOf(run.snapshot()), []);
      assert.equal(run.snapshot().sling.loaded, true);
    }
  });

  it('is a shot at exactly a tenth', () => {
    for (const action of [shoot(0, 0.1), shoot(-0.1, 0), shoot(0.06, 0.08), shoot(0.028, 0.096)]) {
      assert.notEqual(flightOf(action).length, 0);
    }
  });
});

describe('reloading', () => {
  it('takes 0.3 s', () => {
    const run = emptyRun();
    run.act(shoot(0, 1));
    for (let tick = 1; tick <= 18; tick++) {
      run.step();
      assert.equal(run.snapshot().sling.loaded, tick === 18, `after ${tick} ticks`);
    }
  });

  it('drops a shot made meanwhile, which neither fires later nor prolongs the wait', () => {
    const run = emptyRun();
    run.act(shoot(0, 1));
    run.step(17);
    run.act(shoot(0, 1));
    run.step();
    assert.equal(run.snapshot().sling.loaded, true);
    run.step(3);
    assert.equal(projectilesOf(run.snapshot()).length, 1);
  });

  it('lets only the first of two shots in one tick go', () => {
    const run = emptyRun();
    run.act(shoot(1, 0));
    run.act(shoot(-1, 0));
    run.step();
    const speeds = projectilesOf(run.snapshot()).map(({ vx }) => vx);
    assert.deepEqual(speeds, [-sling.speed]);
  });
});
