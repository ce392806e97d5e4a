import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enemiesOf, meetingPoint, projectilesOf, shoot, shotAt, shotThrough } from '../../support/aiming.js';
import {
  castOf,
  collect,
  earnedIn,
  eventsOf,
  film,
  fire,
  hunter,
  inWave,
  isQuiet,
  MISS,
  newArcade,
  ofKind,
  playUntil,
  shootEnemy,
} from '../../support/arcade.js';
import { distanceTo } from '../../support/outlines.js';
import { assertNear, only, tickOf } from '../../support/runs.js';

/** Every enemy is worth 20, and sinks straight down. */
const PLAIN = { lives: 0, ...only('green', 'circle') };
const ONE_A_WAVE = { ...PLAIN, spawnInterval: 600 };
const SEEDS = Array.from({ length: 200 }, (_, index) => index);

const paid = (frames, ...causes) =>
  eventsOf(frames, 'score')
    .filter(({ cause }) => causes.includes(cause))
    .map(({ points }) => points);

const comboOf = (run) => run.snapshot().arcade.combo;

describe('the combo', () => {
  it('multiplies each hit by the hits in a row before it', () => {
    const run = newArcade(PLAIN);
    const points = [1, 2, 3, 4, 5].flatMap(() => paid(shootEnemy(run), 'hit'));
    assert.deepEqual(points, [20, 20, 40, 60, 80]);
    assert.equal(comboOf(run), 5);
  });

  it('resets when a shot is spent, and not before', () => {
    const run = newArcade(PLAIN);
    for (let hits = 0; hits < 3; hits++) shootEnemy(run);
    for (const frame of fire(run, MISS).slice(1)) {
      const { combo, multiplier } = frame.arcade;
      assert.deepEqual([combo, multiplier], projectilesOf(frame).length ? [3, 3] : [0, 1]);
    }
    assert.deepEqual(paid(shootEnemy(run), 'hit'), [20]);
  });

  it('outlasts a cancel, a landing and the end of a wave', () => {
    const run = newArcade(PLAIN);
    shootEnemy(run);
    fire(run, shoot(0, 0.05));
    assert.equal(playUntil(run, inWave(2)).arcade.combo, 1);
  });

  it('multiplies by 20 at most', () => {
    const run = newArcade({ ...PLAIN, spawnInterval: 0.3 });
    const { arcade } = playUntil(run, (frame) => frame.arcade.combo === 22, hunter());
    assert.equal(arcade.multiplier, 20);
  });

  describe('with a triple shot', () => {
    function armedRun(options) {
      const run = newArcade({ ...PLAIN, ...options });
      collect(run, 'triple-shot');
      return run;
    }

    it('grows when one of three hits and two miss', () => {
      const run = armedRun();
      const before = comboOf(run);
      const frames = shootEnemy(run);
      assert.equal(projectilesOf(frames[1]).length, 3);
      assert.ok(frames.every(({ arcade }) => arcade.combo >= before));
      assert.equal(comboOf(run), before + 1);
    });

    it('grows by only one when several hit', () => {
      const isAboveSling = (seed) => {
        const [armoured] = enemiesOf(playUntil(newArcade({ ...ONE_A_WAVE, seed }), inWave(2)));
        return Math.abs(armoured.x - 180) < 40;
      };
      const run = armedRun({ ...ONE_A_WAVE, seed: SEEDS.find(isAboveSling) });
      const before = comboOf(run);
      assert.equal(paid(shootEnemy(run, 440), 'hit').length, 1);
      assert.equal(comboOf(run), before + 1);
    });

    it('resets only when the last of three has missed', () => {
      const frames = fire(armedRun(ONE_A_WAVE), shoot(0.5, -0.5)).slice(1);
      assert.deepEqual(new Set(frames.map((frame) => projectilesOf(frame).length)), new Set([3, 2, 1, 0]));
      for (const frame of frames) assert.equal(frame.arcade.combo > 0, projectilesOf(frame).length > 0);
    });
  });
});

describe('bank shots', () => {
  it('rebound from either wall at the same angle and speed', () => {
    for (const side of [-1, 1]) {
      const path = fire(newArcade(ONE_A_WAVE), shoot(0.8 * side, 0.6)).flatMap(projectilesOf);
      assert.deepEqual([path.at(-1).vx, path.at(-1).vy], [-path[0].vx, path[0].vy]);
      assert.ok(path.every(({ x, radius }) => x > radius - 0.5 && x < 360.5 - radius));
    }
  });

  it('pay half as much again, and earn "off-the-wall"', () => {
    const run = newArcade(ONE_A_WAVE);
    const frame = playUntil(run, (each) => enemiesOf(each)[0].y > 380);
    const [enemy] = enemiesOf(frame);
    const mirrored = { ...enemy, x: 2 * (enemy.x < 180 ? 7 : 353) - enemy.x };
    const frames = fire(run, shotThrough(frame, meetingPoint(frame, mirrored)));
    assert.deepEqual([paid(frames, 'bank-shot'), paid(frames, 'hit')], [[30], []]);
    assert.deepEqual(earnedIn(frames), ['off-the-wall']);
  });

  it('are not hits that come a moment before the wall', () => {
    const seed = SEEDS.find((each) => enemiesOf(newArcade({ ...PLAIN, seed: each }).snapshot())[0].x < 23);
    let grazes = 0;
    for (let below = 20; below < 40; below++) {
      const run = newArcade({ ...ONE_A_WAVE, seed, enemySpeed: 200 });
      run.step(135);
      const frame = run.snapshot();
      const [enemy] = enemiesOf(frame);
      const atWall = meetingPoint(frame, { ...enemy, x: 7, y: enemy.y + below });
      if (distanceTo({ ...enemy, y: atWall.y - below }, atWall) > 6) continue;
      grazes++;
      const frames = fire(run, shotThrough(frame, atWall));
      assert.deepEqual([paid(frames, 'hit'), paid(frames, 'bank-shot')], [[20], []]);
    }
    assert.ok(grazes > 1);
  });
});

describe('armour', () => {
  for (const [wave, hits] of [
    [2, 2],
    [5, 3],
  ]) {
    it(`that takes ${hits} hits leads wave ${wave}, shows each, and pays ${hits} times as much`, () => {
      const run = newArcade({ ...ONE_A_WAVE, fieldWidth: 280 });
      const earlier = film(run, inWave(wave));
      assert.ok(castOf(earlier.slice(0, -1), 'enemy').every(({ hitsLeft }) => hitsLeft < hits));
      const frames = [];
      for (let left = hits; left > 0; left--) {
        assert.equal(enemiesOf(run.snapshot())[0].hitsLeft, left);
        frames.push(...shootEnemy(run, 400));
      }
      assert.deepEqual(enemiesOf(run.snapshot()), []);
      assert.deepEqual(paid(frames, 'hit'), [20 * hits * (hits - 1)]);
    });
  }

  it('costs only one life by landing', () => {
    const run = newArcade({ ...ONE_A_WAVE, lives: 9 });
    assert.equal(playUntil(run, inWave(3)).health, 7);
  });
});

describe('the aim bonus', () => {
  function bonusFor(hits, misses) {
    const run = newArcade(PLAIN);
    for (let count = 0; count < hits; count++) shootEnemy(run);
    for (let count = 0; count < misses; count++) fire(run, MISS);
    return paid(film(run, inWave(3)), 'wave');
  }

  it("pays at a wave's end for each of its hits over its misses", () => {
    assert.deepEqual([bonusFor(3, 0), bonusFor(3, 2)], [[750], [250]]);
  });

  it('is never nothing or less', () => assert.deepEqual([bonusFor(2, 2), bonusFor(1, 3)], [[], []]));

  it('holds no shot against the player while it still flies', () => {
    const run = newArcade(ONE_A_WAVE);
    shootEnemy(run);
    playUntil(run, ({ time }) => time >= 8.9);
    assert.deepEqual(paid(fire(run, shoot(1, 0)), 'wave'), [250]);
  });

  it('is not paid for a wave whose last enemy ends the run', () => {
    const run = newArcade({ ...PLAIN, spawnInterval: 5, speedup: 0, lives: 1 });
    shootEnemy(run);
    const types = run.step(Infinity).map(({ type }) => type);
    assert.deepEqual(types, ['damage', 'game-over']);
  });
});

describe('power-ups', () => {
  for (const fieldWidth of [280, 1280]) {
    it(`of five kinds arc across a field of ${fieldWidth}, and leave harmlessly`, () => {
      const frames = film(newArcade({ ...ONE_A_WAVE, lives: 99, fieldWidth }), inWave(6));
      const all = castOf(frames, 'power-up').slice(0, -1);
      const variants = new Set(all.map(({ variant }) => variant));
      assert.deepEqual([...variants], ['points', 'triple-shot', 'shield', 'repair', 'slow-time']);
      assert.deepEqual(new Set(all.map(({ vx }) => Math.sign(vx))), new Set([-1, 1]));
      for (const { track } of all) {
        const [first, middle, last] = [track[0], track[track.length >> 1], track.at(-1)];
        assert.ok(Math.min(first.x, last.x) < 0 && Math.max(first.x, last.x) > fieldWidth);
        assertNear(last.y, first.y, 10);
        assertNear(middle.y, first.y - 210, 10);
        assert.ok(track.slice(1).every(({ vy }, index) => vy > track[index].vy));
      }
      assert.ok(eventsOf(frames, 'damage').every(({ cause }) => ['enemy', 'bomb'].includes(cause)));
      assert.equal(frames.at(-1).score, 0);
    });
  }

  it('points pays, and counts towards the combo', () => {
    const frames = collect(newArcade({ ...ONE_A_WAVE, enemySpeed: 20 }), 'points');
    assert.deepEqual([paid(frames, 'power-up'), frames[1].arcade.combo], [[50], 1]);
  });

  it('repair gives a life back', () => {
    const [before, after] = collect(newArcade({ ...ONE_A_WAVE, lives: 9 }), 'repair');
    assert.deepEqual([after.health, after.score], [before.health + 1, before.score]);
  });

  it('repair pays points instead when no life is missing', () => {
    const run = newArcade({ ...ONE_A_WAVE, lives: 3 });
    playUntil(
      run,
      inWave(4),
      hunter(({ kind }) => kind === 'enemy'),
    );
    const [before, after] = collect(run, 'repair');
    assert.deepEqual([before.health, after.health], [3, 3]);
    assert.deepEqual(paid([after], 'power-up'), [50 * before.arcade.multiplier]);
  });

  it('repair and shield pay points instead where there are no lives', () => {
    const run = newArcade(ONE_A_WAVE);
    for (const variant of ['shield', 'repair']) {
      const [, after] = collect(run, variant);
      assert.deepEqual([after.health, after.arcade.shield, paid([after], 'power-up').length], [0, false, 1]);
    }
  });

  it('shield stops one landing, and only one', () => {
    const run = newArcade({ ...ONE_A_WAVE, lives: 9 });
    const [, { health, arcade }] = collect(run, 'shield');
    assert.ok(arcade.shield);
    const spent = playUntil(run, (frame) => !frame.arcade.shield);
    assert.deepEqual([spent.health, spent.events, enemiesOf(spent)], [health, [], []]);
    assert.equal(playUntil(run, (frame) => frame.health !== health).health, health - 1);
  });

  it('triple shot fans out three projectiles, for 8 s', () => {
    const run = newArcade(ONE_A_WAVE);
    const [before] = collect(run, 'triple-shot');
    const fan = projectilesOf(fire(run, shoot(0, 1))[1]);
    const degrees = fan.map(({ vx, vy }) => Math.round((Math.atan2(vx, -vy) * 180) / Math.PI));
    assert.deepEqual(degrees, [0, -10, 10]);
    for (const { vx, vy } of fan) assertNear(Math.hypot(vx, vy), 960, 0.01);
    assertNear(playUntil(run, ({ arcade }) => arcade.tripleShot === 0).time - before.time, 8);
    assert.equal(projectilesOf(fire(run, shoot(0, 1))[1]).length, 1);
  });

  it('slow time halves the pace of all but the shots, for 7 s', () => {
    const run = newArcade({ ...PLAIN, speedup: 0 });
    const [before] = collect(run, 'slow-time');
    const frames = [...fire(run, MISS), ...film(run, ({ arcade }) => arcade.slowTime === 0).slice(1)];
    assert.equal(projectilesOf(frames[1])[0].vy, 960);
    assertNear(frames.at(-1).time - before.time, 7);
    const enemies = castOf(frames.slice(0, -1), 'enemy');
    for (const { track } of enemies) assertNear(track.at(-1).y - track[0].y, (35 * (track.length - 1)) / 60);
    assertNear(enemies.at(-1).time - enemies.at(-2).time, 2.4, 0.04);
    assert.ok(enemiesOf(frames.at(-1)).every(({ vy }) => vy === 70));
  });
});

describe('achievements', () => {
  const frames = film(newArcade({ ...PLAIN, lives: 99 }), inWave(9), hunter());

  /** That it comes on the very tick when the condition first holds, and so not before. */
  function assertEarnedWhen(id, isDue, seen = frames) {
    const due = seen.find(isDue);
    assert.ok(due, 'The run never came that far.');
    const times = eventsOf(seen, 'achievement').filter((event) => event.id === id);
    assert.deepEqual(
      times.map(({ time }) => time),
      [due.time],
    );
  }

  /** Those of a kind that left the field on the tick that ends at this frame. */
  const goneAt = (index, kind) =>
    ofKind(frames[Math.max(0, index - 1)], kind).filter(
      (entity) => !frames[index].entities.some(({ id }) => id === entity.id),
    );

  it('"hot-streak" takes ten hits in a row', () => {
    assertEarnedWhen('hot-streak', ({ arcade }) => arcade.combo === 10);
  });

  it('"unstoppable" takes thirty', () => {
    const isDue = ({ arcade }) => arcade.combo === 30;
    assertEarnedWhen(
      'unstoppable',
      isDue,
      film(newArcade({ ...PLAIN, spawnInterval: 0.3 }), isDue, hunter()),
    );
  });

  it('"veteran" takes reaching wave 8', () => assertEarnedWhen('veteran', inWave(8)));

  it('"boss-beaten" takes the last hit', () => {
    assertEarnedWhen('boss-beaten', (_, index) => goneAt(index, 'boss')[0]?.hitsLeft === 1);
  });

  it('"can-opener" takes ten armoured enemies', () => {
    const armoured = castOf(frames, 'enemy').filter(({ hitsLeft }) => hitsLeft > 1);
    const isArmoured = (enemy) => armoured.some(({ id }) => id === enemy.id);
    let count = 0;
    assertEarnedWhen(
      'can-opener',
      (_, index) => (count += goneAt(index, 'enemy').filter(isArmoured).length) >= 10,
    );
  });

  it('"full-set" takes one power-up of each kind', () => {
    const variants = new Set();
    assertEarnedWhen('full-set', (frame, index) => {
      for (const { variant, x } of goneAt(index, 'power-up')) if (x > -15 && x < 375) variants.add(variant);
      return variants.size === 5;
    });
  });

  it('"untouched" takes five waves in a row in which nothing lands', () => {
    const endOf = (seen, wave) => (_, index) => seen[index + tickOf(1.6)]?.arcade.wave === wave + 1;
    assertEarnedWhen('untouched', endOf(frames, 5));

    const run = newArcade(ONE_A_WAVE);
    const spoilt = [
      ...film(run, inWave(2), hunter()),
      ...film(run, inWave(3)),
      ...film(run, inWave(8), hunter()),
    ];
    assertEarnedWhen('untouched', endOf(spoilt, 7), spoilt);
  });

  it('"close-call" takes a hit within 40 units of the ground', () => {
    const earnedAt = (y) => {
      const shot = shootEnemy(newArcade({ ...ONE_A_WAVE, enemySpeed: 20 }), y);
      assert.deepEqual(paid(shot, 'hit'), [20]);
      return earnedIn(shot);
    };
    assert.deepEqual([earnedAt(535), earnedAt(545)], [[], ['close-call']]);
  });

  it('"curveball" takes a hit by a shot that has passed close to a magnet', () => {
    const earnedBy = (aimAt) => {
      const run = newArcade({ ...PLAIN, spawnInterval: 0.1, fieldWidth: 640 });
      playUntil(run, inWave(3));
      const frame = playUntil(run, (each) => isQuiet(each) && enemiesOf(each)[0].y > 120);
      const shots = [1, 2].flatMap(() => fire(run, aimAt(frame, ofKind(frame, 'magnet')[0])));
      assert.ok(paid(shots, 'hit').length > 0);
      return earnedIn(shots);
    };
    assert.deepEqual(earnedBy(shotAt), ['curveball']);
    assert.deepEqual(
      earnedBy((frame, { x }) => shotThrough(frame, { x: x < 320 ? 400 : 240, y: 100 })),
      [],
    );
  });

  it('come once in a run, with a name, and again in the next', () => {
    const earned = earnedIn(frames);
    assert.deepEqual(earned, [...new Set(earned)]);
    const next = film(newArcade(PLAIN), ({ arcade }) => arcade.combo === 10, hunter());
    const [{ id, name, first, game }] = eventsOf(next, 'achievement');
    assert.deepEqual([id, name, first, game], ['hot-streak', 'Ten in a row', true, 'sling-shooter']);
  });

  it('are not earned by watching, even as a boss leaves', () => {
    assert.deepEqual(earnedIn(film(newArcade(PLAIN), inWave(7))), []);
  });
});
