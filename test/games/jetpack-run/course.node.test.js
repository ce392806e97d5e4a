import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ofType } from '../../support/runs.js';
import { careful, careless, distanceToFire, fly, ofKind, playerOf, THROW, walker } from './bots.js';
import { arrivals, EMPTY, newRun } from './runs.js';

const FIRES = ['fire-line', 'fire-beam'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers) => sum(numbers) / numbers.length;

function bytesInUse() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

describe('the cave', () => {
  it('shows every kind within two minutes to a player who keeps moving', () => {
    for (const seed of seeds(5)) {
      const run = newRun({ seed, health: 0, timeLimit: 120 });
      const names = arrivals(run, (now) => [...careless(now), THROW]).map(
        ({ kind, variant }) => variant ?? kind,
      );
      const all = 'player coin magnet points health shield fire-line fire-beam boomerang dragon ice-ball';
      assert.deepEqual(new Set(names), new Set(`${all} balloon ring warning`.split(' ')), `seed ${seed}`);
    }
  });

  it('grows harder with distance', () => {
    const entities = arrivals(newRun({ ...EMPTY, hazardRate: 1, health: 0, timeLimit: 300 }), walker);
    const [near, far] = [0, 40_000].map((from) => {
      const stretch = { entities: entities.filter(({ x }) => x > from && x < from + 15_000) };
      return {
        fires: ofKind(stretch, ...FIRES).length,
        boomerangs: ofKind(stretch, 'boomerang').length,
        lineLength: mean(ofKind(stretch, 'fire-line').map(({ dx, dy }) => Math.hypot(dx, dy))),
        beamSpeed: mean(ofKind(stretch, 'fire-beam').map(({ vy }) => Math.abs(vy))),
        iceSpeed: mean(ofKind(stretch, 'ice-ball').map(({ vx, vy }) => Math.hypot(vx, vy))),
      };
    });
    for (const name of Object.keys(near)) assert.ok(far[name] > near[name] * 1.1, name);
  });

  for (const [hazardRate, count, from, to] of [
    [1, 20, 0, 6000],
    [4, 10, 0, 6000],
    [1, 2, 60_000, 70_000],
    [4, 2, 60_000, 70_000],
  ]) {
    it(`can be crossed from ${from} to ${to} at a hazard-rate of ${hazardRate} without touching fire`, () => {
      for (const seed of seeds(count)) {
        const run = newRun({ ...EMPTY, seed, hazardRate, health: 0, timeLimit: to / 100 });
        const bot = careful({ avoids: FIRES });
        fly(run, walker, ({ distance }) => distance >= from - 1000);
        // By distance and not by damage, since grace from a boomerang would hide a burn.
        fly(run, bot, (now) => {
          const { x, y } = playerOf(now);
          const touches = ofKind(now, ...FIRES).some((fire) => distanceToFire(fire, x, y) < 23);
          assert.ok(!touches || now.distance < from, `Seed ${seed} burns at ${x}.`);
          return now.distance > to;
        });
        assert.ok(run.snapshot().distance > to, `Seed ${seed} is stuck at ${run.snapshot().distance}.`);
      }
    });
  }

  for (const [name, bot] of Object.entries({ runs: walker, 'stands still': () => [] })) {
    it(`holds no more after 30 minutes than after 5, for a player who ${name}`, () => {
      const run = newRun({ health: 0, coinRate: 4, hazardRate: 4, powerUpRate: 4 });
      const counts = [];
      let early;
      for (let second = 0; second < 1800; second++) {
        if (second === 300) early = bytesInUse();
        const now = run.snapshot();
        counts.push(now.entities.length);
        for (const action of [...bot(now), THROW]) run.act(action);
        run.step(60);
      }
      // Only the replay may grow. Keeping everything that has gone by would take megabytes.
      const grown = bytesInUse() - early;
      assert.ok(grown < 1e6, `${grown} bytes`);
      assert.equal(run.snapshot().time, 1800);
      assert.ok(Math.max(...counts) < 70, `${Math.max(...counts)} entities`);
      assert.ok(mean(counts.slice(-300)) < mean(counts.slice(0, 300)) * 1.2);
    });
  }
});

describe('on medium', () => {
  it('a careless player lasts over 30 s, and wins far more than they lose', () => {
    for (const seed of seeds(12)) {
      const events = fly(newRun({ seed }), careless);
      const points = ofType(events, 'score').map((event) => event.points);
      const { time, score } = events.at(-1);
      assert.ok(time > 30 && time < 90, `Seed ${seed} lasts ${time} s.`);
      assert.ok(score > sum(points.filter((won) => won > 0)) * 0.7);
    }
  });

  it('a careful player lasts minutes, and still loses', () => {
    const { time, reason } = fly(newRun({ timeLimit: 900 }), careful()).at(-1);
    assert.ok(time > 120, `${time} s`);
    assert.equal(reason, 'health');
  });
});

describe('a rate', () => {
  const RATES = {
    coinRate: ['coin'],
    hazardRate: [...FIRES, 'magnet', 'boomerang', 'dragon'],
    powerUpRate: ['power-up'],
  };
  const LEAST_GAIN = { coinRate: 3, hazardRate: 1.5, powerUpRate: 3 };

  for (const [name, kinds] of Object.entries(RATES)) {
    it(`${name} brings none at 0, and many more at 4`, () => {
      const [none, usual, most] = [0, 1, 4].map((rate) => {
        const entities = arrivals(newRun({ [name]: rate, health: 0, timeLimit: 90 }), walker);
        return ofKind({ entities }, ...kinds).length;
      });
      assert.equal(none, 0);
      assert.ok(usual > 0 && most > usual * LEAST_GAIN[name], `${usual} and ${most}`);
    });
  }
});

describe('a health of 0', () => {
  it('cannot be lost or gained, though hits still cost score', () => {
    const run = newRun({ health: 0, hazardRate: 4, powerUpRate: 4, timeLimit: 90 });
    const events = fly(run, careless, ({ health }) => assert.equal(health, 0));
    assert.deepEqual([ofType(events, 'damage'), events.at(-1).reason], [[], 'time']);
    assert.ok(events.some(({ points }) => points < 0));
  });
});
