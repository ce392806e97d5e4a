import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { enemiesOf, meetingPoint, playBot, projectilesOf, shoot, shotAt } from '../../support/aiming.js';
import { distanceTo } from '../../support/outlines.js';
import { ALONE, follow, newRun, ofType, only } from '../../support/runs.js';

const FLIGHT_TICKS = 55;
const JUST_OVER_HALF = 0.51;

const PROJECTILE_RADIUS = (() => {
  const run = newRun();
  run.act(shoot(0, 1));
  run.step();
  return projectilesOf(run.snapshot())[0].radius;
})();

const between = (from, to, share) => ({
  ...from,
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** An enemy part of the way through a tick, in which it may have rebounded. */
function partWay(from, to, share) {
  const stride = from.vx / 60;
  const turnsAt = (from.x + stride + to.x) / 2;
  const x = turnsAt - Math.sign(stride) * Math.abs(from.x + stride * share - turnsAt);
  return { ...between(from, to, share), x };
}

const shotOf = ({ angle, power }) => shoot(-power * Math.cos(angle), -power * Math.sin(angle));

/** Where a shot is at each tick if it meets nothing. */
function pathOf({ sling, field }, { angle, power }) {
  const path = [];
  for (let tick = 0; ; tick++) {
    const flown = Math.min((tick * sling.speed) / 60, power * sling.range);
    const [x, y] = [sling.x + flown * Math.cos(angle), sling.y + flown * Math.sin(angle)];
    path.push({ x, y });
    if (flown === power * sling.range || x < 0 || x > field.width || y < 0 || y > field.height) return path;
  }
}

/** The narrowest gap between a projectile and an enemy, negative if they overlap. */
function clearance(path, track) {
  let narrowest = Infinity;
  for (let tick = 1; tick < Math.min(path.length, track.length); tick++) {
    if (Math.hypot(path[tick].x - track[tick].x, path[tick].y - track[tick].y) > 80) continue;
    const gapAt = (share) =>
      distanceTo(partWay(track[tick - 1], track[tick], share), between(path[tick - 1], path[tick], share));
    let [low, high] = [0, 1];
    while (high - low > 1e-3) {
      const third = (high - low) / 3;
      if (gapAt(low + third) < gapAt(high - third)) high -= third;
      else low += third;
    }
    narrowest = Math.min(narrowest, gapAt(low) - PROJECTILE_RADIUS);
  }
  return narrowest;
}

/** A lone enemy at about that height, with the means to work out a shot at it and to try it. */
function stage(settings, height) {
  const start = () => {
    const run = newRun({ ...ALONE, ...settings });
    run.step(Math.round((60 * height) / settings.enemySpeed));
    return run;
  };
  const twin = start();
  const snapshot = twin.snapshot();
  const [enemy] = enemiesOf(snapshot);
  const track = follow(twin, enemy, FLIGHT_TICKS);
  const { x, y } = meetingPoint(snapshot, enemy);
  return {
    direct: { angle: Math.atan2(y - snapshot.sling.y, x - snapshot.sling.x), power: 1 },
    clearanceOf: (aim) => clearance(pathOf(snapshot, aim), track),
    hits(aim) {
      const run = start();
      run.act(shotOf(aim));
      return ofType(run.step(FLIGHT_TICKS), 'score').length === 1;
    },
  };
}

/** Bisects between a shot that hits and one that misses, for the one with that clearance. */
function aimWithClearance({ clearanceOf }, hit, miss, wanted) {
  for (let round = 0; round < 16; round++) {
    const middle = { angle: (hit.angle + miss.angle) / 2, power: (hit.power + miss.power) / 2 };
    if (clearanceOf(middle) < wanted) hit = middle;
    else miss = middle;
  }
  fc.pre(Math.abs(clearanceOf(hit) - wanted) < 0.009);
  return hit;
}

describe('a projectile hits within half a unit of the outline', () => {
  const ways = {
    'passing on the left': ({ angle }) => ({ angle: angle - 0.6, power: 1 }),
    'passing on the right': ({ angle }) => ({ angle: angle + 0.6, power: 1 }),
    'at the end of its range': ({ angle }) => ({ angle, power: 0.1 }),
  };
  const scenes = fc.record({
    seed: fc.nat(),
    color: fc.constantFrom('green', 'orange', 'red'),
    enemySpeed: fc.constantFrom(20, 40, 150, 600),
    fieldWidth: fc.constantFrom(280, 360, 700),
    height: fc.integer({ min: 60, max: 300 }),
  });

  for (const shape of ['circle', 'triangle']) {
    for (const [way, astray] of Object.entries(ways)) {
      it(`of a ${shape}, ${way}`, () => {
        const property = fc.property(scenes, ({ color, height, ...settings }) => {
          const scene = stage({ ...settings, ...only(shape, color) }, height);
          const aimFor = (gap) => aimWithClearance(scene, scene.direct, astray(scene.direct), gap);
          assert.equal(scene.hits(aimFor(-JUST_OVER_HALF)), true, 'It passed through the outline.');
          assert.equal(scene.hits(aimFor(JUST_OVER_HALF)), false, 'It hit thin air.');
        });
        fc.assert(property, { seed: 3, numRuns: 25, endOnFailure: true });
      });
    }
  }
});

describe('a hit', () => {
  function shootDown(settings, ticks = 300) {
    const run = newRun({ ...ALONE, fieldWidth: 1280, ...settings });
    run.step(ticks);
    run.act(shotAt(run.snapshot(), enemiesOf(run.snapshot())[0]));
    for (let tick = 0; tick < FLIGHT_TICKS; tick++) {
      const [event] = run.step();
      if (event) return { event, snapshot: run.snapshot() };
    }
    assert.fail('The shot missed.');
  }

  it('destroys both the enemy and the projectile', () => {
    assert.deepEqual(shootDown(only('green')).snapshot.entities, []);
  });

  it('lands on the slowest enemy and on the fastest', () => {
    assert.equal(shootDown({ ...only('green'), enemySpeed: 1 }, 2400).event.type, 'score');
    assert.equal(shootDown({ ...only('green'), enemySpeed: 600, fieldWidth: 280 }, 5).event.type, 'score');
  });

  it('lands on an enemy that is already over the sling', () => {
    const run = newRun({ ...only('green'), spawnInterval: 0.05, enemySpeed: 200, fieldWidth: 280, lives: 0 });
    const covered = (snapshot) => enemiesOf(snapshot).some((enemy) => distanceTo(enemy, snapshot.sling) < 0);
    while (!covered(run.snapshot())) run.step();
    run.act(shoot(0, -1));
    assert.equal(ofType(run.step(), 'score').length, 1);
  });

  const POINTS = [
    ['green', 'triangle', 10],
    ['orange', 'triangle', 20],
    ['red', 'triangle', 30],
    ['green', 'circle', 20],
    ['orange', 'circle', 40],
    ['red', 'circle', 60],
  ];
  for (const [color, shape, points] of POINTS) {
    it(`is worth ${points} for ${color}, ${shape}`, () => {
      const { event, snapshot } = shootDown({ ...only(color, shape), switchInterval: 600 });
      assert.deepEqual([event.points, event.score, snapshot.score], [points, points, points]);
    });
  }
});

describe('in a crowd', () => {
  const CROWD = { spawnInterval: 0.02, enemySpeed: 150, fieldWidth: 280, lives: 0 };

  it('one projectile destroys one enemy: the first in its way', () => {
    for (let seed = 0; seed < 6; seed++) {
      const [run, twin] = [0, 1].map(() => newRun({ ...CROWD, seed }));
      for (const each of [run, twin]) each.step(120);
      const aim = { angle: -Math.PI / 2 + (seed - 2.5) / 10, power: 1 };
      const path = pathOf(run.snapshot(), aim);
      run.act(shotOf(aim));
      assert.equal(ofType(run.step(30), 'score').length, 1);

      const frames = [twin.snapshot().entities];
      const wasThere = ({ id }) => frames[0].some((enemy) => enemy.id === id);
      while (frames.length <= 30) {
        twin.step();
        frames.push(twin.snapshot().entities.filter(wasThere));
      }
      assert.deepEqual(projectilesOf(run.snapshot()), []);
      const survivors = run.snapshot().entities.filter(wasThere);
      const [victim, ...others] = frames.at(-1).filter(({ id }) => !survivors.some((each) => each.id === id));
      assert.deepEqual(others, []);
      assert.deepEqual(
        survivors,
        frames.at(-1).filter((enemy) => enemy !== victim),
      );

      const gapTo = (index, time) => {
        const [tick, share] = [Math.floor(time), time % 1];
        const enemy = partWay(frames[tick][index], frames[tick + 1][index], share);
        return distanceTo(enemy, between(path[tick], path[tick + 1], share)) - PROJECTILE_RADIUS;
      };
      for (let time = 0; gapTo(frames.at(-1).indexOf(victim), time) > 0.5; time += 1 / 16) {
        assert.ok(
          frames[0].every((_, index) => gapTo(index, time) > -0.5),
          'It passed through another.',
        );
      }
    }
  });

  it('no shot scores twice', () => {
    const events = playBot(newRun({ ...CROWD, timeLimit: 12 }));
    const { stats } = events.at(-1);
    assert.ok(stats.hits > 25 && stats.hits <= stats.shots);
    assert.equal(ofType(events, 'score').length, stats.hits);
  });
});
