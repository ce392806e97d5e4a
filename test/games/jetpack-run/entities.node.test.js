import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertNear, follow, ofType } from '../../support/runs.js';
import { careless, distanceToFire, DIVE, fly, hold, ofKind, playerOf, steer, THROW, walker } from './bots.js';
import { act, arrivals, EMPTY, find, newRun, pilot, runBefore, stepUntil, tolls } from './runs.js';

const has = (kind) => (snapshot) => ofKind(snapshot, kind).length > 0;
const lacks = (kind) => (snapshot) => !has(kind)(snapshot);
const isOnFloor = ({ y, dy }) => y + Math.abs(dy) > 400;

/** Checks that something kept its pace sideways, rose, and then fell under an even pull. */
function assertArc(track) {
  const pull = track[2].vy - track[1].vy;
  assert.ok(track[0].vy < 0 && track.at(-1).vy > 0);
  track.slice(2).forEach(({ vx, vy }, index) => {
    assertNear(vx, track[0].vx);
    assertNear(vy - track[index + 1].vy, pull);
  });
}

describe('coins', () => {
  it('float at every height, and are rarer the more they are worth', () => {
    const coins = arrivals(newRun({ ...EMPTY, coinRate: 4, timeLimit: 90 }), walker).filter(
      ({ kind }) => kind === 'coin',
    );
    const [gold, emerald, ruby] = [5, 10, 25].map((worth) => coins.filter(({ value }) => value === worth));
    assert.ok(gold.length > emerald.length && emerald.length > ruby.length && ruby.length > 0);
    assert.equal(new Set(coins.map(({ y }) => Math.floor(y / 50))).size, 7);
    assert.ok(coins.every(({ y, vx, vy }) => y > 46 && y < 404 && !vx && !vy));
  });

  it('pay their own value when touched, once', () => {
    const run = newRun({ ...EMPTY, coinRate: 2 });
    const values = new Set();
    for (let before = run.snapshot(); before.time < 40;) {
      const events = act(run, careless(before));
      const after = run.snapshot();
      const { x, y } = playerOf(after);
      const touched = ofKind(before, 'coin').filter((coin) => Math.hypot(coin.x - x, coin.y - y) < 28);
      assert.deepEqual(
        tolls(events),
        touched.map(({ value }) => ['score', 'coin', value]),
      );
      for (const { value } of touched) values.add(value);
      before = after;
    }
    assert.deepEqual(values, new Set([5, 10, 25]));
  });
});

describe('a magnet', () => {
  function caught() {
    const [run, magnet] = runBefore('magnet', ({ y }) => y > 320);
    run.act(hold('right'));
    stepUntil(run, (now) => playerOf(now).state === 'held', 3);
    return [run, magnet];
  }

  it('leaves alone a player who passes beyond its reach', () => {
    const [run, { x }] = runBefore('magnet', ({ y }) => y < 280);
    run.act(hold('right'));
    stepUntil(run, (now) => playerOf(now).x > x + 120, 3);
  });

  it('pulls in a player who comes close, and holds against every other control', () => {
    const [run, magnet] = caught();
    assertNear(Math.hypot(pilot(run).x - magnet.x, pilot(run).y - magnet.y), 111, 4);
    for (const control of ['thrust', 'left']) {
      act(run, hold(control), 300);
      assertNear(pilot(run).x, magnet.x);
      assertNear(pilot(run).y, magnet.y + 32);
    }
  });

  it('lets go at the fourth dive, for good', () => {
    const [run, magnet] = caught();
    for (const grip of [4, 3, 2, 1]) {
      assert.deepEqual([pilot(run).state, find(run, 'magnet').grip], ['held', grip]);
      act(run, DIVE, 20);
    }
    assert.equal(pilot(run).state, 'free');
    stepUntil(run, (now) => playerOf(now).x > magnet.x + 120, 1);
  });

  it('lets go after more dives than it takes, all in one tick', () => {
    const [run, magnet] = caught();
    act(run, Array(6).fill(DIVE));
    assert.equal(find(run, 'magnet').grip, 0);
    stepUntil(run, (now) => playerOf(now).x > magnet.x + 120, 2);
  });
});

describe('a power-up', () => {
  /** Stays where it is, and rises to any power-up of that variant. */
  const catcher = (wanted) => (now) => {
    const gift = ofKind(now, 'power-up').find(({ variant, x }) => variant === wanted && x > 110);
    return steer(now, gift ? gift.y + gift.vy * 0.2 : Infinity, 0);
  };

  it('flies in from the right along an arc', () => {
    const run = newRun({ ...EMPTY, powerUpRate: 1 });
    act(run, hold('thrust'));
    stepUntil(run, has('power-up'));
    const track = follow(run, find(run, 'power-up'));
    assert.ok(track[0].x > 660 && track.at(-1).x < 220);
    assertArc(track);
  });

  it('of points pays 20', () => {
    const run = newRun({ ...EMPTY, powerUpRate: 4, timeLimit: 60 });
    const events = fly(run, catcher('points'), ({ score }) => score);
    assert.deepEqual(tolls(events), [['score', 'power-up', 20]]);
  });

  it('of health brings back all that there was at the start', () => {
    const run = newRun({ coinRate: 0, powerUpRate: 4, health: 300, timeLimit: 200 });
    stepUntil(run, ({ health }) => health < 260);
    let last = 0;
    fly(run, catcher('health'), ({ health }) => (last && health > last) || !(last = health));
    assert.equal(run.snapshot().health, 300);
  });

  it('of shield keeps off all harm for 6 s', () => {
    const run = newRun({ coinRate: 0, hazardRate: 4, powerUpRate: 4, health: 1000, timeLimit: 200 });
    fly(run, catcher('shield'), (now) => playerOf(now).shield > 5.9 && has('dragon')(now));
    const [{ time }, { shield }] = [run.snapshot(), pilot(run)];
    let struck = false;
    run.act(hold('thrust', false));
    const events = stepUntil(run, (now) => {
      const { x, y, shield: left } = playerOf(now);
      struck ||= ofKind(now, 'ice-ball', 'boomerang').some((it) => Math.hypot(it.x - x, it.y - y) < 31);
      return !left;
    });
    assert.ok(struck);
    assert.deepEqual(ofType(events, 'damage'), []);
    assertNear(run.snapshot().time - time, shield);
  });
});

describe('a fire line', () => {
  it('lies at any angle, between floor and ceiling', () => {
    const lines = arrivals(newRun({ ...EMPTY, hazardRate: 4, health: 0, timeLimit: 180 }), walker).filter(
      ({ kind }) => kind === 'fire-line',
    );
    assert.equal(new Set(lines.map(({ dx, dy }) => Math.floor(Math.atan2(dy, dx) / (Math.PI / 8)))).size, 8);
    assert.ok(lines.every(({ y, dy }) => y - Math.abs(dy) > 30 && y + Math.abs(dy) < 420));
  });

  it('costs health just as it is touched', () => {
    const [run, line] = runBefore('fire-line', isOnFloor);
    run.act(hold('right'));
    const events = stepUntil(run, (now) => distanceToFire(line, playerOf(now).x, playerOf(now).y) < 23);
    assert.deepEqual(tolls(events), [['damage', 'fire-line', 10]]);
    assert.equal(events[0].time, run.snapshot().time);
  });

  it('burns a player who stays in it again after each 1.2 s of grace, to the end', () => {
    const [run, line] = runBefore('fire-line', isOnFloor, { health: 35 });
    const foot = line.x + Math.sign(line.dy) * line.dx;
    const events = fly(run, (now) => steer(now, Infinity, Number(playerOf(now).x < foot - 25)));
    const burns = ofType(events, 'damage');
    assert.deepEqual(
      burns.map(({ health, amount, time }) => [health, amount, Math.round((time - burns[0].time) * 60)]),
      [
        [25, 10, 0],
        [15, 10, 72],
        [5, 10, 144],
        [0, 5, 216],
      ],
    );
    assert.deepEqual([events.at(-1).reason, events.at(-1).stats.hits], ['health', 4]);
  });
});

describe('a fire beam', () => {
  it('travels up and down between ceiling and floor', () => {
    const [run, beam] = runBefore('fire-beam');
    const track = follow(run, beam, 1200);
    const heights = track.map(({ y }) => y);
    assertNear(Math.min(...heights) - beam.gap / 2, 44, 1);
    assertNear(Math.max(...heights) + beam.gap / 2, 406, 1);
    assert.ok(track.every(({ x, gap }) => x === beam.x && gap === beam.gap));
  });

  for (const [flame, height] of Object.entries({ upper: -Infinity, lower: Infinity })) {
    it(`burns with its ${flame} flame`, () => {
      const [run, beam] = runBefore('fire-beam', undefined, { timeLimit: 30 });
      fly(
        run,
        (now) => steer(now, height, 0),
        ({ time }) => time > 5,
      );
      const events = fly(
        run,
        (now) => steer(now, height, Number(playerOf(now).x < beam.x)),
        ({ health }) => health < 100,
      );
      assert.deepEqual(tolls(events), [['damage', 'fire-beam', 12]]);
    });
  }
});

describe('a boomerang', () => {
  for (const [place, actions] of Object.entries({ floor: [], ceiling: hold('thrust'), edge: hold('left') })) {
    it(`passes a player at the ${place}, turns behind them, and strikes on its way back`, () => {
      const run = newRun({ ...EMPTY, hazardRate: 1 });
      act(run, actions);
      stepUntil(run, has('boomerang'));
      const { x, y } = pilot(run);
      const track = [];
      const events = stepUntil(run, (now) => track.push(...ofKind(now, 'boomerang')) && now.health < 100);
      assert.ok(track[0].x > 650 && Math.abs(track[0].y - y) > 100);
      assert.ok(Math.min(...track.map((point) => point.x)) < x - 100);
      assert.ok(track.at(-1).vx > 0);
      assert.deepEqual(tolls(events), [['damage', 'boomerang', 20]]);
      stepUntil(run, lacks('boomerang'), 2);
    });
  }

  it('misses a player who moves away as it turns', () => {
    const run = newRun({ ...EMPTY, hazardRate: 1 });
    stepUntil(run, (now) => ofKind(now, 'boomerang')[0]?.vx > 0);
    run.act(hold('thrust'));
    assert.deepEqual(stepUntil(run, lacks('boomerang')), []);
  });
});

describe('the dragon', () => {
  function withDragon() {
    const run = newRun({ ...EMPTY, hazardRate: 1, health: 1000 });
    stepUntil(run, has('dragon'));
    return run;
  }

  it('flies in, keeps to the player’s height and pace, and leaves after 12 s', () => {
    const run = withDragon();
    const { time } = run.snapshot();
    assert.ok(find(run, 'dragon').x > 660);
    act(run, hold('thrust'), 300);
    assertNear(find(run, 'dragon').y, pilot(run).y, 35);
    act(run, [hold('thrust', false), hold('right')], 300);
    assertNear(find(run, 'dragon').y, pilot(run).y, 80);
    assertNear(find(run, 'dragon').x - run.snapshot().cameraX, 560);
    stepUntil(run, lacks('dragon'));
    assertNear(run.snapshot().time - time, 12, 0.05);
  });

  it('throws ice at the player, which breaks on them', () => {
    const run = withDragon();
    stepUntil(run, has('ice-ball'));
    const { id } = find(run, 'ice-ball');
    const events = stepUntil(run, ({ entities }) => !entities.some((entity) => entity.id === id));
    assert.deepEqual(tolls(events).at(-1), ['damage', 'ice-ball', 12]);
  });
});

describe('a warning', () => {
  it('shows in the view for 1.3 s before each boomerang and dragon, at the height where it comes', () => {
    const seen = arrivals(newRun({ hazardRate: 2, health: 0, timeLimit: 120 }), careless);
    const attackers = seen.filter(({ kind }) => kind === 'boomerang' || kind === 'dragon');
    assert.equal(new Set(attackers.map(({ kind }) => kind)).size, 2);
    for (const { kind, time, y } of attackers) {
      const warning = seen.find((other) => other.of === kind && Math.abs(other.time + 1.3 - time) < 0.06);
      assertNear(warning.x - warning.cameraX, 630, 10);
      if (kind === 'boomerang') assertNear(warning.y, y);
    }
  });
});

describe('a balloon', () => {
  for (const [way, sign] of Object.entries({ right: 1, left: -1 })) {
    it(`flies ${way} in an arc when the player faces ${way}, and bursts on the floor`, () => {
      const run = newRun(EMPTY);
      act(run, hold(way));
      act(run, [hold(way, false), THROW]);
      const track = follow(run, find(run, 'balloon'));
      assertArc(track);
      assert.equal(Math.sign(track[0].vx), sign);
      assertNear(track.at(-1).y, 420, 6);
    });
  }

  it('takes 0.45 s to reload', () => {
    const run = newRun(EMPTY);
    for (let tick = 0; tick < 60; tick++) act(run, THROW);
    assert.deepEqual(
      run.replay().actions.map(({ tick }) => tick),
      [0, 27, 54],
    );
  });

  for (const [kind, isWanted] of [['fire-line', isOnFloor], ['fire-beam']]) {
    it(`puts out a ${kind} for good, and pays once`, () => {
      const [run, fire] = runBefore(kind, isWanted, { timeLimit: 45 });
      const events = fly(run, (now) => {
        const stop = ofKind(now, kind)[0].lit ? fire.x - (fire.dx ?? 100) - 80 : fire.x;
        return [...steer(now, Infinity, Number(playerOf(now).x < stop)), THROW];
      });
      assert.deepEqual(tolls(events.slice(0, -1)), [['score', 'balloon', 10]]);
      assert.ok(pilot(run).x >= fire.x);
      assert.equal(events.at(-1).stats.doused, 1);
    });
  }
});

describe('a ring', () => {
  const isRiding = (now) => playerOf(now).state === 'riding';

  it('comes after some distance, and carries the player over its curve whatever they press', () => {
    const run = newRun(EMPTY);
    fly(run, walker, isRiding);
    const ring = find(run, 'ring');
    assert.ok(ring.x > 4000);
    act(run, [hold('right', false), hold('left'), DIVE], 10);
    let top = Infinity;
    stepUntil(run, (now) => {
      const { x, y } = playerOf(now);
      assertNear(Math.hypot(x - ring.x, y - ring.y), ring.radius, 1);
      top = Math.min(top, y);
      return !isRiding(now);
    });
    assertNear(top, ring.y - ring.radius, 1);
    assertNear(pilot(run).x, ring.x + ring.radius, 1);
  });

  it('keeps its rider from harm', () => {
    let strikes = 0;
    for (let seed = 0; seed < 10; seed++) {
      const run = newRun({ ...EMPTY, seed, hazardRate: 4, health: 1000 });
      fly(run, walker, isRiding);
      const events = stepUntil(run, (now) => {
        const { x, y } = playerOf(now);
        strikes += ofKind(now, 'ice-ball', 'boomerang').some((it) => Math.hypot(it.x - x, it.y - y) < 31);
        return !isRiding(now);
      });
      // On the last tick the ride is already over.
      assert.ok(events.every(({ time }) => time === run.snapshot().time));
    }
    assert.ok(strikes > 0);
  });
});

describe('a hit', () => {
  const SCORE = { 'fire-line': 0, 'fire-beam': 10, 'ice-ball': 10, boomerang: 25 };
  const HEALTH = { 'fire-line': 10, 'fire-beam': 12, 'ice-ball': 12, boomerang: 20 };

  it('takes its toll of the score, and that per cent of a score under 100', () => {
    const seen = new Set();
    for (const bot of [walker, careless]) {
      let [score, lost] = [0, 0];
      for (const event of fly(newRun({ health: 1000, hazardRate: 2, timeLimit: 65 }), bot)) {
        if (event.type === 'score') [score, lost] = [event.score, Math.max(0, -event.points)];
        if (event.type !== 'damage') continue;
        assert.ok(score >= 0);
        const before = score + lost;
        assert.equal(
          lost,
          before < 100 ? Math.ceil((before * SCORE[event.cause]) / 100) : SCORE[event.cause],
        );
        seen.add(lost === SCORE[event.cause] ? event.cause : 'less');
        lost = 0;
      }
    }
    assert.deepEqual(seen, new Set([...Object.keys(SCORE), 'less']));
  });

  it('takes twice the health after 15,000 units, and three times after 30,000', () => {
    const run = newRun({ health: 1000, hazardRate: 0.4, powerUpRate: 0, runSpeed: 500 });
    for (const times of [1, 2, 3]) {
      fly(run, walker, ({ distance }) => distance > (times - 1) * 15_000);
      const hits = ofType(
        fly(run, walker, ({ distance }) => distance > times * 15_000 - 50),
        'damage',
      );
      assert.ok(hits.length > 0);
      for (const { cause, amount } of hits) assert.equal(amount, HEALTH[cause] * times);
    }
  });
});
