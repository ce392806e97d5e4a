import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { play } from '../../../bench/bots.js';
import { bots, thrust } from '../../../bench/modes/dash.js';
import { createRun, verifyReplay } from '../../../dist/headless.js';
import { FULL_SPEED_AT } from '../../../src/games/jetpack-run/dash/sim/tuning.js';
import { ofKind, playerOf } from './bots.js';

const dash = (options) => createRun('jetpack-run', { mode: 'dash', seed: 'rules', ...options });
const ofType = (events, type) => events.filter((event) => event.type === type);
const causedBy = (events, cause) => ofType(events, 'score').filter((event) => event.cause === cause);

/** Switches the jet after each of those numbers of ticks. */
function switchAfter(run, waits) {
  return waits.flatMap((ticks, index) => {
    run.act(thrust(index % 2 === 0));
    return run.step(ticks);
  });
}

/** Lets the sharp bot fly until the condition holds. */
function flyUntil(run, condition) {
  const random = () => 0.5;
  while (!condition(run.snapshot())) {
    assert.equal(run.snapshot().phase, 'playing');
    run.act(bots.sharp.choose(run.snapshot(), random));
    run.step(3);
  }
}

function stepUntil(run, condition) {
  const events = [];
  while (!condition(run.snapshot())) {
    assert.equal(run.snapshot().phase, 'playing');
    events.push(...run.step(1));
  }
  return events;
}

const waits = fc.array(fc.integer({ min: 1, max: 45 }), { minLength: 60, maxLength: 120 });

describe('dash’s settings and action', () => {
  it('counts hearts, by difficulty unless the host sets them', () => {
    const hearts = (options) => dash(options).snapshot().health;
    assert.deepEqual(
      [{ difficulty: 'easy' }, {}, { difficulty: 'hard' }, { health: 9 }].map(hearts),
      [5, 3, 3, 9],
    );
  });

  it('leaves the field’s width out of a classic run', () => {
    const run = createRun('jetpack-run', { fieldWidth: 900 });
    assert.equal(run.snapshot().field.width, 660);
    assert.equal('fieldWidth' in run.replay().settings, false);
  });

  it('refuses the classic game’s other actions, and says why', () => {
    assert.throws(() => dash().act({ type: 'dive' }), /type must be "hold"/);
    assert.throws(() => dash().act({ ...thrust(true), control: 'left' }), /control must be "thrust"/);
    assert.throws(() => dash().act(thrust('yes')), /down must be true or false/);
  });
});

describe('her flight in dash', () => {
  it('rises while the jet is held, and falls to the floor when it is let go', () => {
    const run = dash();
    const floor = playerOf(run.snapshot()).y;
    switchAfter(run, [30]);
    assert.ok(playerOf(run.snapshot()).y < floor - 100);
    run.act(thrust(false));
    run.step(90);
    assert.equal(playerOf(run.snapshot()).y, floor);
  });

  it('answers a tap that begins and ends within a tick', () => {
    const run = dash();
    switchAfter(run, [0, 1]);
    assert.ok(playerOf(run.snapshot()).vy < 0);
  });

  it('switches the jet no faster than every fourth tick, whatever a script does', () => {
    const run = dash();
    switchAfter(run, [25]);
    const speeds = Array.from({ length: 40 }, (_, tick) => {
      run.act(thrust(tick % 2 === 1));
      run.step(1);
      return playerOf(run.snapshot()).vy;
    });
    const pushes = speeds.slice(1).map((speed, index) => (speed > speeds[index] + 1 ? 'v' : '^'));
    const spells = pushes
      .join('')
      .match(/v+|\^+/g)
      .slice(1, -1);
    assert.ok(spells.length > 3 && spells.every((spell) => spell.length >= 4), spells.join(' '));
  });

  it('earns the same at any width, in a replay that verifies', () => {
    const property = fc.property(
      fc.nat(),
      waits,
      fc.integer({ min: 481, max: 1600 }),
      (seed, ticks, width) => {
        const [narrow, wide] = [480, width].map((fieldWidth) => {
          const run = dash({ seed, fieldWidth });
          return [...switchAfter(run, ticks), ...run.step(Infinity)].find(({ type }) => type === 'game-over');
        });
        assert.deepEqual([wide.score, wide.time, wide.stats], [narrow.score, narrow.time, narrow.stats]);
        const verdict = verifyReplay(wide.replay, {
          game: 'jetpack-run',
          mode: 'dash',
          seed,
          fieldWidth: width,
        });
        assert.equal(verdict.score, wide.score, verdict.message);
      },
    );
    fc.assert(property, { seed: 17, numRuns: 10 });
  });
});

describe('a hit in dash', () => {
  it('costs a heart and the multiplier, and is followed by grace', () => {
    const run = dash();
    flyUntil(run, ({ dash }) => dash.multiplier > 1);
    run.act(thrust(true));
    const first = ofType(
      stepUntil(run, ({ health }) => health < 3),
      'damage',
    );
    assert.deepEqual([first.length, first[0].amount, run.snapshot().dash.multiplier], [1, 1, 1]);
    assert.ok(ofType(run.step(Infinity), 'damage')[0].time - first[0].time > 1.99);
  });

  it('ends the run after a tumble, in which nothing is earned or steered', () => {
    const run = dash();
    stepUntil(run, ({ health }) => health === 0);
    const { time, score } = run.snapshot();
    run.act(thrust(true));
    const over = run.step(Infinity).at(-1);
    assert.deepEqual([over.reason, over.score, over.replay.actions], ['health', score, []]);
    assert.equal(Math.round((over.time - time) * 10), 17);
  });

  it('cannot end a run with no health, which still ends at the nest', () => {
    const events = dash({ health: 0 }).step(Infinity);
    assert.deepEqual([events.at(-1).reason, ofType(events, 'damage')], ['victory', []]);
    assert.ok(events.at(-1).stats.hits > 10);
    assert.equal(causedBy(events, 'home')[0].points, 1000);
  });

  it('is taken by the bee, which saves her heart and her multiplier', () => {
    const run = dash();
    flyUntil(run, ({ dash }) => dash.mounted);
    const before = run.snapshot();
    run.act(thrust(false));
    stepUntil(run, ({ dash }) => !dash.mounted);
    const { health, dash: after } = run.snapshot();
    assert.deepEqual([health, after.land], [before.health, 2]);
    assert.ok(after.multiplier >= before.dash.multiplier && after.multiplier > 1);
  });
});

describe('what she picks up in dash', () => {
  it('flies on the bee at one speed, and turns at once', () => {
    const run = dash();
    flyUntil(run, ({ dash }) => dash.mounted);
    const [up, down] = [true, false].map((isDown) => {
      run.act(thrust(isDown));
      run.step(15);
      return playerOf(run.snapshot()).vy;
    });
    assert.ok(up < -200 && Math.abs(up + down) < 5, `${up} and ${down}`);
  });

  it('draws coins to her with the magnet, for 8 s', () => {
    const run = dash({ health: 0 });
    flyUntil(run, ({ dash }) => dash.magnet > 0);
    const { time } = run.snapshot();
    stepUntil(run, (snapshot) => ofKind(snapshot, 'coin').some(({ vx }) => vx < 0));
    stepUntil(run, ({ dash }) => dash.magnet === 0);
    assert.equal(Math.round(run.snapshot().time - time), 8);
  });

  it('gives back a lost heart', () => {
    const run = dash();
    run.act(thrust(true));
    stepUntil(run, ({ health }) => health === 2);
    flyUntil(run, (snapshot) => ofKind(snapshot, 'power-up').length > 0);
    const { health } = run.snapshot();
    for (let heart; (heart = ofKind(run.snapshot(), 'power-up')[0]); run.step(1)) {
      const { y, vy } = playerOf(run.snapshot());
      run.act(thrust(y + vy * 0.15 > heart.y));
    }
    assert.equal(run.snapshot().health, health + 1);
  });

  it('is carried over a ring unhurt, whatever is held', () => {
    const run = dash();
    flyUntil(run, (snapshot) => playerOf(snapshot).state === 'riding');
    run.act(thrust(true));
    const events = stepUntil(run, (snapshot) => playerOf(snapshot).state === 'free');
    assert.deepEqual(ofType(events, 'damage'), []);
    assert.ok(causedBy(events, 'coin').length >= 6);
  });
});

describe('a sharp run of dash', () => {
  const snapshots = [];
  const events = play(dash({ difficulty: 'hard', health: 9 }), bots.sharp, {
    watch: (snapshot) => snapshots.push(snapshot),
  });
  const { reason, stats } = events.at(-1);

  it('goes faster and faster through five lands, and stops in the nest', () => {
    assert.deepEqual([...new Set(snapshots.map(({ dash }) => dash.land))], [1, 2, 3, 4, 5]);
    const speeds = snapshots
      .filter(({ distance }) => distance < FULL_SPEED_AT)
      .map((each) => playerOf(each).vx);
    assert.ok(speeds.slice(1).every((speed, index) => speed > speeds[index]));
    const last = snapshots.at(-1);
    assert.equal(reason, 'victory');
    assert.ok(Math.abs(ofKind(last, 'nest')[0].x - playerOf(last).x) < 50);
  });

  it('is warned of each boomerang and dragon at least a second before it can strike', () => {
    const warnedAt = new Map();
    let checked = 0;
    for (const snapshot of snapshots) {
      for (const { id, kind, x } of snapshot.entities) {
        if (kind === 'warning' && !warnedAt.has(id)) warnedAt.set(id, snapshot.time);
        if (kind === 'dragon') assert.ok(warnedAt.has(id));
        if (kind !== 'boomerang' || x > snapshot.distance + 34) continue;
        assert.ok(snapshot.time - warnedAt.get(id) >= 1);
        checked++;
      }
    }
    assert.ok(checked > 0);
  });

  it('is paid for near misses, by the multiplier', () => {
    const paid = causedBy(events, 'near-miss').map(({ points }) => points);
    assert.ok(paid.length > 0 && paid.length === stats.nearMisses);
    assert.ok(paid.every((points) => [30, 60, 90, 120, 150].includes(points)));
  });

  it('earns every achievement, once', () => {
    const earned = ofType(events, 'achievement').map(({ id }) => id);
    const all = 'beekeeper clean-sweep close-shave dragon-dodger home-to-roost hot-wings nest-egg';
    assert.equal(earned.sort().join(' '), all);
  });
});
