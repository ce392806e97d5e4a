import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enemiesOf, projectilesOf, shoot, shotAt, shotThrough } from '../../support/aiming.js';
import {
  castOf,
  eventsOf,
  film,
  fire,
  hunter,
  inWave,
  isQuiet,
  newArcade,
  ofKind,
  playUntil,
} from '../../support/arcade.js';
import { assertNear, only, tickOf } from '../../support/runs.js';

const played = film(newArcade({ lives: 0 }), inWave(9), hunter());
const watched = film(newArcade({ lives: 0 }), inWave(9));

const startOf = (frames, wave) => frames.find(inWave(wave));
const spawnsOf = (frames) => castOf(frames, 'enemy').filter(({ thrown }) => !thrown);

/** A run at the start of a wave, with few enemies, which are soon gone. */
function runAtWave(wave, options) {
  const run = newArcade({ lives: 0, spawnInterval: 600, enemySpeed: 600, ...options });
  playUntil(run, inWave(wave));
  return run;
}

describe('arcade', () => {
  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`can be scored in within two seconds on ${difficulty}`, () => {
      const options = { difficulty, ...only('green') };
      assert.ok(playUntil(newArcade(options), ({ score }) => score > 0, hunter()).time < 2);
    });
  }

  it('brings something new about every twenty seconds, for two minutes', () => {
    const firstSeen = new Map();
    for (const frame of played) {
      const names = frame.entities.map(({ kind, variant, hitsLeft, thrown }) =>
        kind === 'enemy' ? (thrown ? 'bomb' : `enemy of ${hitsLeft}`) : (variant ?? kind),
      );
      if (enemiesOf(frame).filter(({ y }) => y < 0).length >= 5) names.push('flock');
      if (ofKind(frame, 'magnet').length === 2) names.push('two magnets');
      if (ofKind(frame, 'boss')[0]?.hitsLeft > 6) names.push('tougher boss');
      for (const name of names) if (!firstSeen.has(name)) firstSeen.set(name, frame.time);
    }
    const times = [...firstSeen.values()];
    assert.equal(times.length, 15, [...firstSeen.keys()].join());
    assert.ok(times.at(-1) > 100);
    for (const [index, time] of times.slice(1).entries()) assert.ok(time - times[index] < 27, `${time} s`);
  });

  it('leaves classic without its status, armour or anything else', () => {
    const run = newArcade({ mode: 'classic', spawnInterval: 1, lives: 0, timeLimit: 45 });
    const frames = film(run, ({ phase }) => phase === 'over', hunter());
    assert.ok(frames.every((frame) => !('arcade' in frame)));
    const seen = frames.flatMap(({ entities }) =>
      entities.map(({ kind, hitsLeft }) => `${kind} ${hitsLeft}`),
    );
    assert.deepEqual(new Set(seen), new Set(['enemy 1', 'projectile undefined']));
    assert.deepEqual(eventsOf(frames, 'achievement'), []);
  });
});

describe('waves', () => {
  it('have a breath between them, with nothing on the field that can hurt', () => {
    for (const frames of [played, watched]) {
      for (let wave = 2; wave <= 9; wave++) {
        const start = frames.findIndex(inWave(wave));
        const breath = frames.slice(start - tickOf(1.6), start);
        assert.ok(breath.every((frame) => enemiesOf(frame).length + ofKind(frame, 'boss').length === 0));
      }
    }
  });

  it('grow', () => {
    const sizes = [1, 3, 5, 7].map((number) => spawnsOf(played).filter(({ wave }) => wave === number).length);
    for (const [index, size] of sizes.slice(1).entries()) assert.ok(size > sizes[index], `${sizes}`);
  });

  it('bring the same things for a seed, however the earlier ones went', () => {
    assert.notEqual(startOf(played, 5).time, startOf(watched, 5).time);
    const traits = ({ shape, color, variant, hitsLeft, x }) => ({ shape, color, variant, hitsLeft, x });
    for (let number = 1; number <= 8; number++) {
      const [first, second] = [played, watched].map((frames) =>
        [spawnsOf(frames), castOf(frames, 'power-up'), castOf(frames, 'magnet')].map((cast) =>
          cast
            .filter(({ wave }) => wave === number)
            .slice(0, 5)
            .map(traits),
        ),
      );
      assert.deepEqual(first, second, `wave ${number}`);
    }
  });
});

describe('attributes in arcade', () => {
  for (const difficulty of ['easy', 'hard']) {
    it(`are used exactly on ${difficulty}`, () => {
      const given = { spawnInterval: 2, speedup: 0, enemySpeed: 150, switchInterval: 0.2, fieldWidth: 900 };
      const run = newArcade({ difficulty, lives: 77, ...given, ...only('red', 'circle') });
      const frames = film(run, inWave(4));
      assert.deepEqual([frames[0].health, frames[0].field.width], [77, 900]);
      for (const { shape, color, vy } of spawnsOf(frames)) {
        assert.deepEqual([shape, color, vy], ['circle', 'red', 150]);
      }
      for (const number of [1, 2, 3]) {
        const start = startOf(frames, number).time;
        const times = spawnsOf(frames).filter(({ wave }) => wave === number);
        assert.ok(times.length >= 5);
        times.forEach(({ time }, index) => assertNear(time - start, 2 * index));
      }
      const [{ track }] = spawnsOf(frames);
      assert.deepEqual([track[11].vx, track[12].vx], [track[0].vx, -track[0].vx]);
    });
  }

  it('speed up as in classic', () => {
    const run = newArcade({ spawnInterval: 2, speedupInterval: 4, speedup: '50%' });
    const times = spawnsOf(film(run, ({ time }) => time === 8)).map(({ time }) => time);
    assert.deepEqual(times, [0, 2, 4, 5, 6, 7, 8]);
  });

  it('end the run at the time limit', () => {
    const { time, reason } = newArcade({ timeLimit: 5 }).step(Infinity).at(-1);
    assert.deepEqual([time, reason], [5, 'time']);
  });

  it('cost nothing for a landing without lives', () => assert.deepEqual(eventsOf(watched, 'damage'), []));
});

describe('magnets', () => {
  /** The path of a shot that passes this far to the right of the third wave's magnet. */
  function pathBeside(offset) {
    const run = runAtWave(3, { fieldWidth: 1280 });
    const frame = playUntil(run, (each) => enemiesOf(each).length === 0);
    const [magnet] = ofKind(frame, 'magnet');
    const frames = fire(run, shotThrough(frame, { x: magnet.x + offset, y: magnet.y }));
    assert.deepEqual(ofKind(frames.at(-1), 'magnet'), [magnet]);
    return { magnet, path: frames.flatMap(projectilesOf) };
  }
  const headingOf = ({ vx, vy }) => Math.atan2(vx, -vy);

  it('come in the third wave, in twos from the seventh, and never with a boss', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((wave) => ofKind(startOf(played, wave), 'magnet').length);
    assert.deepEqual(counts, [0, 0, 1, 0, 1, 1, 2, 0, 2]);
  });

  it('hang inside the narrowest field', () => {
    for (const { x } of ofKind(runAtWave(7, { fieldWidth: 280 }).snapshot(), 'magnet')) {
      assert.ok(x > 28 && x < 252);
    }
  });

  it('bend a passing shot towards them, and only within their reach', () => {
    for (const side of [-1, 1]) {
      const { magnet, path } = pathBeside(side * 45);
      assert.ok(side * (headingOf(path[0]) - headingOf(path.at(-1))) > 0.15);
      for (const [index, next] of path.slice(1).entries()) {
        const { x, y, vx, vy } = path[index];
        const isBent = next.vx !== vx || next.vy !== vy;
        assert.equal(isBent, Math.hypot(x - magnet.x, y - magnet.y) < magnet.radius);
      }
    }
  });

  it('let a shot pass through their very centre', () => {
    const { magnet, path } = pathBeside(0);
    assertNear(headingOf(path.at(-1)), headingOf(path[0]), 1e-3);
    assert.ok(path.at(-1).y < magnet.y - magnet.radius);
  });

  it('pull no enemy', () => {
    for (const { track, color } of spawnsOf(watched)) {
      assert.ok(track.every(({ vx, vy }) => vy === 70 && Math.abs(vx) === (color === 'green' ? 0 : 70)));
    }
  });
});

describe('the boss', () => {
  const bossOf = (frame) => ofKind(frame, 'boss')[0];

  function meetBoss(options) {
    const run = runAtWave(4, options);
    return [run, playUntil(run, (frame) => bossOf(frame).y > 145)];
  }

  it('comes every fourth wave, tougher each time', () => {
    const bosses = castOf(watched, 'boss').map(({ wave, hitsLeft }) => `${wave}: ${hitsLeft}`);
    assert.deepEqual(bosses, ['4: 6', '8: 10']);
  });

  it('dodges a shot that would have hit, but not the one straight after', () => {
    const [run, frame] = meetBoss({ fieldWidth: 640 });
    const dodged = fire(run, shotAt(frame, bossOf(frame)));
    assert.ok(Math.abs(bossOf(dodged[1]).vx) > 5 * Math.abs(bossOf(frame).vx));
    assert.equal(bossOf(dodged.at(-1)).hitsLeft, 6);
    const caught = fire(run, shotAt(dodged.at(-1), bossOf(dodged.at(-1))));
    assert.equal(bossOf(caught.at(-1)).hitsLeft, 5);
    assert.deepEqual(
      eventsOf(caught, 'score').map(({ cause, points }) => [cause, points]),
      [['boss', 10]],
    );
  });

  it('ignores a shot that goes wide', () => {
    for (const wide of [shoot(1, 0.1), shoot(1, 0), shoot(0, -1)]) {
      assert.ok(fire(meetBoss()[0], wide).every((frame) => Math.abs(bossOf(frame).vx) === 55));
    }
  });

  it('keeps to the narrowest field while it dodges', () => {
    const [run] = meetBoss({ fieldWidth: 280 });
    const [{ track }] = castOf(film(run, inWave(5), hunter()), 'boss');
    assert.ok(track.every(({ x, radius }) => x > radius - 0.5 && x < 280.5 - radius));
  });

  it('throws bombs, which cost a life if they land', () => {
    const [run] = meetBoss({ lives: 99 });
    const frames = film(run, ({ events }) => events.some(({ type }) => type === 'damage'));
    const [bomb] = castOf(frames, 'enemy');
    assert.ok(bomb.thrown);
    assertNear(bomb.x, bossOf(frames.find(({ time }) => time === bomb.time)).x);
    const [{ cause, health }] = eventsOf(frames, 'damage');
    assert.deepEqual([cause, health], ['bomb', frames[0].health - 1]);
  });

  it('gives up after 24 s and leaves unpaid, and bombs that are shot down do no harm', () => {
    const run = runAtWave(4, { lives: 99 });
    const frames = film(
      run,
      inWave(5),
      hunter(({ thrown, y }) => thrown && y > 300),
    );
    const [{ track }] = castOf(frames, 'boss');
    assertNear(track.length / 60, 25.5, 0.2);
    assert.ok(track.at(-1).y < -40);
    assert.deepEqual(eventsOf(frames, 'damage'), []);
    const causes = eventsOf(frames, 'score').map(({ cause }) => cause);
    assert.equal(
      causes.filter((cause) => cause === 'bomb').length,
      castOf(frames.slice(0, -1), 'enemy').length,
    );
    assert.ok(!causes.includes('boss'));
  });

  it('pays for each hit, and most for the last', () => {
    const [run] = meetBoss();
    const frames = film(
      run,
      (frame) => !bossOf(frame) && isQuiet(frame),
      hunter(({ kind }) => kind === 'boss'),
    );
    const bases = frames.flatMap(({ events }, index) =>
      events
        .filter(({ cause }) => cause === 'boss')
        .map(({ points }) => points / frames[index - 1].arcade.multiplier),
    );
    assert.deepEqual(bases, [10, 10, 10, 10, 10, 200]);
  });
});
