import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertNear, follow, ofType } from '../../support/runs.js';
import { aimer, defend, fly, ofKind } from './bots.js';
import {
  BOMB,
  emptySky,
  flyTo,
  flyToPass,
  helicopterOf,
  listed,
  MISSILE,
  newRaid,
  nudge,
  stepUntil,
} from './runs.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const blocksOf = (run) => listed(run, 'building').map(({ blocks }) => blocks);
const paid = (events) => ofType(events, 'score').map(({ cause, points }) => [cause, points]);
const land = (run) => stepUntil(run, (snapshot) => !ofKind(snapshot, 'bomb').length);

function launch(run, action) {
  run.act(action);
  return run.step();
}

describe('the helicopter', () => {
  it('starts at the top left, and flies level at a pace that leaves time to aim', () => {
    const run = emptySky();
    const { field, rowHeight, pass } = run.snapshot();
    const start = helicopterOf(run);
    assert.deepEqual([pass, start.x], [1, 0]);
    assert.ok(start.y < 2 * rowHeight);
    assert.ok(field.width / start.vx > 5);
    follow(run, start, 400).forEach(({ x, y }, tick) => {
      assertNear(x, (start.vx * tick) / 60);
      assert.equal(y, start.y);
    });
  });

  it('leaves at the right for 10 points, and comes back at the left one row lower', () => {
    const run = emptySky();
    const { field, rowHeight } = run.snapshot();
    const { y } = helicopterOf(run);
    for (let pass = 2; pass <= 5; pass++) {
      assert.deepEqual(flyTo(run, field.width), []);
      assert.deepEqual(paid(flyToPass(run, pass)), [['pass', 10]]);
      assert.ok(helicopterOf(run).x <= 0);
      assert.equal(helicopterOf(run).y, y + (pass - 1) * rowHeight);
    }
  });

  for (const [direction, sign] of Object.entries({ up: -1, down: 1 })) {
    it(`is nudged ${direction} by under half a row, however often, and can be nudged back`, () => {
      const run = emptySky();
      const { y } = helicopterOf(run);
      const offsetAfter = (action) => {
        run.act(action);
        run.step(20);
        return sign * (helicopterOf(run).y - y);
      };
      const offset = offsetAfter(nudge(direction));
      assert.ok(offset > 0 && offset < run.snapshot().rowHeight / 2);
      for (let again = 0; again < 5; again++) assertNear(offsetAfter(nudge(direction)), offset);
      assertNear(offsetAfter(nudge(sign > 0 ? 'up' : 'down')), 0);
    });
  }

  it('is lower throughout each pass than it ever was in the last, however it is nudged', () => {
    const heights = [];
    const note = (snapshot) => (heights[snapshot.pass - 1] ??= []).push(ofKind(snapshot, 'helicopter')[0].y);
    fly(emptySky(), ({ time }) => [nudge(time % 3 < 1.5 ? 'down' : 'up')], note);
    assert.ok(heights.length > 5);
    heights.slice(1).forEach((ys, last) => assert.ok(Math.min(...ys) > Math.max(...heights[last])));
  });

  it('crashes no later for being nudged up all the time', () => {
    const endOf = (bot) => fly(emptySky(), bot).at(-1);
    assert.equal(endOf(() => [nudge('up')]).time, endOf(() => []).time);
  });
});

describe('the skyline', () => {
  it('is made of whole blocks, on the ground and apart, in every city', () => {
    for (let city = 1; city <= 99; city++) {
      const snapshot = newRaid({ city }).snapshot();
      const { field, groundY, rowHeight } = snapshot;
      const buildings = ofKind(snapshot, 'building');
      let edge = 0;
      for (const { x, y, width, height, blocks } of buildings) {
        assert.ok(Number.isInteger(blocks) && blocks > 0);
        assert.deepEqual([height, y + height / 2], [blocks * rowHeight, groundY]);
        assert.ok(x - width / 2 > edge);
        edge = x + width / 2;
      }
      assert.ok(edge < field.width);
      const total = sum(buildings.map(({ blocks }) => blocks));
      assert.deepEqual([snapshot.city, snapshot.blocks, snapshot.totalBlocks], [city, total, total]);
    }
  });

  it('follows the seed and the city, and not the monsters or supplies', () => {
    const skyline = (options) => listed(newRaid(options), 'building');
    assert.deepEqual(skyline({ spawnInterval: 1, bombs: 9, difficulty: 'hard' }), skyline());
    assert.notDeepEqual(skyline({ seed: 'other' }), skyline());
    assert.notDeepEqual(skyline({ city: 2 }), skyline());
  });
});

describe('a bomb', () => {
  it('falls straight, and takes two blocks at 10 points each from the building below, and no other', () => {
    const run = emptySky();
    const expected = blocksOf(run);
    const target = expected.findIndex((blocks) => blocks > 2);
    expected[target] -= 2;
    flyTo(run, listed(run, 'building')[target].x);
    launch(run, BOMB);
    const track = follow(run, listed(run, 'bomb')[0], 20);
    assert.ok(track.slice(1).every(({ x, y }, last) => x === track[last].x && y > track[last].y));
    assert.deepEqual(paid(land(run)), [['block', 20]]);
    assert.deepEqual(blocksOf(run), expected);
    const { blocks, totalBlocks } = run.snapshot();
    assert.equal(blocks, totalBlocks - 2);
  });

  it('pays only for the blocks that were left, and the building is no longer listed', () => {
    const run = emptySky();
    const target = listed(run, 'building').find(({ blocks }) => blocks % 2);
    const points = [];
    for (let left = target.blocks; left > 0; left -= 2) {
      flyTo(run, target.x);
      launch(run, BOMB);
      points.push(paid(land(run)).find(([cause]) => cause === 'block')[1]);
      flyToPass(run, points.length + 1);
    }
    assert.deepEqual([sum(points), points.at(-1)], [target.blocks * 10, 10]);
    assert.ok(listed(run, 'building').every(({ id }) => id !== target.id));
  });

  it('is wasted on open ground', () => {
    const run = emptySky();
    const before = blocksOf(run);
    launch(run, BOMB);
    assert.deepEqual(land(run), []);
    assert.deepEqual(blocksOf(run), before);
  });
});

describe('a missile', () => {
  it('flies straight ahead, and off the field', () => {
    const run = emptySky();
    launch(run, MISSILE);
    const { y, vx } = helicopterOf(run);
    const track = follow(run, listed(run, 'missile')[0]);
    assert.ok(track.every((missile) => missile.y === y && missile.vx > vx));
    assertNear(track.at(-1).x, run.snapshot().field.width, 10);
  });

  it('destroys one monster, for the points of its variant', () => {
    const POINTS = { ghost: 30, bat: 50, wasp: 80 };
    const run = newRaid({ spawnInterval: 1, energy: 0, timeLimit: 40 });
    const shot = new Set();
    for (let before = run.snapshot(); before.phase === 'playing'; before = run.snapshot()) {
      defend(before).forEach((action) => run.act(action));
      for (const [cause, points] of paid(run.step())) {
        if (cause !== 'monster') continue;
        const left = listed(run, 'monster').map(({ id }) => id);
        const gone = ofKind(before, 'monster').filter(({ id }) => !left.includes(id));
        assert.deepEqual(
          gone.map(({ variant }) => POINTS[variant]),
          [points],
        );
        shot.add(gone[0].variant);
      }
    }
    assert.equal(shot.size, 3);
  });

  it('stops at a building, and does it no harm', () => {
    const run = emptySky();
    const before = blocksOf(run);
    const tallest = listed(run, 'building').find(({ blocks }) => blocks === Math.max(...before));
    stepUntil(run, (snapshot) => ofKind(snapshot, 'helicopter')[0].y > tallest.y - tallest.height / 2, 5);
    launch(run, MISSILE);
    assertNear(follow(run, listed(run, 'missile')[0]).at(-1).x, tallest.x - tallest.width / 2, 10);
    assert.deepEqual(blocksOf(run), before);
  });
});

describe('supplies', () => {
  for (const [action, count, reload] of [
    [BOMB, 'bombs', 12],
    [MISSILE, 'missiles', 15],
  ]) {
    for (const given of [0, 1, 7]) {
      it(`are exactly ${given} ${count} for each pass when set so, used or not`, () => {
        const run = emptySky({ [count]: given, difficulty: 'hard' });
        for (let press = 0; press < given + 2; press++) {
          assert.equal(run.snapshot()[count], Math.max(0, given - press));
          run.act(action);
          run.step(reload);
        }
        for (const pass of [2, 3]) {
          flyToPass(run, pass);
          assert.equal(run.snapshot()[count], given);
        }
        assert.equal(run.step(Infinity).at(-1).stats[count], given);
      });
    }

    it(`are not spent on ${count} asked for while reloading`, () => {
      const run = emptySky({ [count]: 9 });
      for (let tick = 0; tick <= reload; tick++) launch(run, action);
      assert.equal(run.snapshot()[count], 7);
      assert.deepEqual(
        run.replay().actions.map(({ tick }) => tick),
        [0, reload],
      );
    });
  }

  function atEachPass(run, bot) {
    const starts = [];
    fly(run, bot, (snapshot) => (starts[snapshot.pass - 1] ??= snapshot));
    return starts;
  }

  it('hold more bombs, up to a cap, as the roofs come closer', () => {
    const bombs = atEachPass(emptySky({ city: 10 }), () => []).map((start) => start.bombs);
    assert.ok(bombs.slice(1).every((count, last) => count >= bombs[last]));
    assert.ok(bombs.at(-1) > bombs[0]);
    assert.equal(bombs.at(-1), bombs.at(-2));
  });

  it('hold fewer bombs for a player who has done more damage', () => {
    const [idle, busy] = [() => [], aimer].map((bot) =>
      atEachPass(emptySky({ city: 10, timeLimit: 50 }), bot),
    );
    assert.ok(busy.at(-1).bombs < idle[busy.length - 1].bombs);
  });

  it('hold a missile for each monster in the sky or expected, and two more', () => {
    const starts = atEachPass(newRaid({ spawnInterval: 2, energy: 0 }), () => []);
    // A pass of 7.2 s expects four. A monster may come or go in the ticks before the bot looks.
    for (const start of starts) assertNear(start.missiles, ofKind(start, 'monster').length + 4 + 2, 1);
    assert.ok(new Set(starts.map(({ missiles }) => missiles)).size > 1);
  });
});

describe('monsters', () => {
  const tracks = new Map();
  const run = newRaid({ spawnInterval: 1, energy: 0, timeLimit: 70 });
  const { field, rowHeight } = run.snapshot();
  for (let snapshot = run.snapshot(); snapshot.phase === 'playing'; snapshot = run.snapshot()) {
    const [helicopter] = ofKind(snapshot, 'helicopter');
    for (const monster of ofKind(snapshot, 'monster')) {
      if (!tracks.has(monster.id)) tracks.set(monster.id, []);
      tracks.get(monster.id).push({ ...monster, helicopter, time: snapshot.time });
    }
    run.step();
  }
  const all = [...tracks.values()];
  const seen = (wanted) => all.flat().filter(({ variant }) => variant === wanted);
  const share = (list, test) => list.filter(test).length / list.length;

  it('come at uneven times, on average one for each spawn-interval', () => {
    const gaps = all.slice(1).map(([{ time }], last) => time - all[last][0].time);
    assertNear(sum(gaps) / gaps.length, 1, 0.1);
    assert.ok(Math.min(...gaps) < 0.7 && Math.max(...gaps) > 1.3);
  });

  it('enter from the upper right, never on top of the helicopter, and fly left within the sky', () => {
    for (const [{ x, y, helicopter }] of all) {
      assert.ok(x > field.width && y < (field.height * 2) / 3);
      assert.ok(x - helicopter.x > 250 || Math.abs(y - helicopter.y) > 1.5 * rowHeight);
    }
    assert.ok(all.flat().every(({ vx, y }) => vx < 0 && y > 0));
  });

  it('move in three ways: a ghost drifts, a bat flutters and a wasp darts', () => {
    const paces = (variant) => [...new Set(seen(variant).map(({ vx }) => -vx))].sort((a, b) => a - b);
    const bobbing = (variant) => share(seen(variant), ({ vy }) => Math.abs(vy) > 2);
    const [ghost, bat, wasp] = ['ghost', 'bat', 'wasp'].map(paces);
    assert.deepEqual([ghost.length, bat.length, wasp.length], [1, 1, 2]);
    assert.ok(wasp[0] < ghost[0] && ghost[0] < bat[0] && bat[0] < wasp[1]);
    assert.ok(bobbing('ghost') < 0.5 && bobbing('bat') > 0.9);
  });

  it('shift up or down by one or two rows as they come', () => {
    // A bat never holds still in its row, so the others are measured.
    const shifts = all
      .filter(([{ variant }]) => variant !== 'bat')
      .flatMap((track) => {
        const rests = track.filter(({ vy }) => Math.abs(vy) < 30).map(({ y }) => y / rowHeight);
        return rests.slice(1).map((row, last) => Math.round(row - rests[last]) + 0);
      });
    assert.deepEqual(new Set(shifts), new Set([-2, -1, 0, 1, 2]));
  });

  it('cost 15 energy at a touch, and then none for a second', () => {
    const events = newRaid({ spawnInterval: 0.2, energy: 1000, timeLimit: 30 }).step(Infinity);
    const touches = ofType(events, 'damage');
    assert.ok(touches.length > 10);
    touches.forEach(({ health, amount, cause, time }, index) => {
      assert.deepEqual([health, amount, cause], [985 - 15 * index, 15, 'monster']);
      if (index) assert.ok(time - touches[index - 1].time > 0.999);
    });
  });

  it('do no harm when energy is set to 0', () => {
    const events = newRaid({ spawnInterval: 0.2, energy: 0 }).step(Infinity);
    assert.deepEqual([ofType(events, 'damage'), events.at(-1).reason], [[], 'crash']);
  });
});

describe('the run ends', () => {
  function ending(run, bot) {
    const events = fly(run, bot);
    assert.deepEqual(ofType(events, 'game-over'), [events.at(-1)]);
    assert.equal(events.at(-1).score, sum(ofType(events, 'score').map(({ points }) => points)));
    const last = run.snapshot();
    run.act(BOMB);
    assert.deepEqual([run.step(60), run.snapshot()], [[], last]);
    return { ...events.at(-1), events, last };
  }

  it('in a crash, as the helicopter touches the first of the tallest buildings', () => {
    const run = emptySky();
    const { reason, last } = ending(run, () => []);
    const tallest = listed(run, 'building').find(({ blocks }) => blocks === Math.max(...blocksOf(run)));
    const { x, y, width } = helicopterOf(run);
    assert.deepEqual([reason, last.health], ['crash', 100]);
    assertNear(x + width / 2, tallest.x - tallest.width / 2, 2);
    assertNear(y, tallest.y - tallest.height / 2 + last.rowHeight / 2);
  });

  it('when energy is gone, which never goes below 0', () => {
    const { reason, events, last } = ending(newRaid({ energy: 40, spawnInterval: 1 }), () => []);
    assert.deepEqual([reason, last.health], ['health', 0]);
    assert.deepEqual(
      ofType(events, 'damage').map(({ amount }) => amount),
      [15, 15, 10],
    );
  });

  it('in victory when every building is down, with statistics that add up', () => {
    const { reason, events, stats, last, replay } = ending(newRaid(), aimer);
    const times = (wanted) => paid(events).filter(([cause]) => cause === wanted).length;
    const launched = (type) => ofType(replay.actions, type).length;
    assert.deepEqual([reason, last.blocks, ofKind(last, 'building')], ['victory', 0, []]);
    assert.deepEqual(stats, {
      city: 1,
      passes: times('pass') + 1,
      blocks: last.totalBlocks,
      monsters: times('monster'),
      bombs: launched('bomb'),
      missiles: launched('missile'),
      hits: times('block'),
      accuracy: times('block') / launched('bomb'),
    });
  });

  it('at a time limit', () => {
    const { reason, time, stats } = ending(newRaid({ timeLimit: 5 }), () => []);
    assert.deepEqual([reason, time, stats.accuracy], ['time', 5, 0]);
  });
});

describe('bad input', () => {
  for (const [action, named] of [
    [null, /object/],
    ['bomb', /object/],
    [{}, /type/],
    [{ type: 'shoot' }, /type/],
    [{ type: 'nudge' }, /direction/],
    [nudge('left'), /direction/],
    [nudge(['up']), /direction/],
  ]) {
    it(`is refused: the action ${JSON.stringify(action)}`, () =>
      assert.throws(() => newRaid().act(action), { name: 'TypeError', message: named }));
  }

  const BAD = { city: [0, 100, 1.5, 'Paris'], bombs: [-1, 100, 2.5], missiles: [-1, 'lots'], energy: [-1] };
  for (const [name, values] of Object.entries({ ...BAD, spawnInterval: [0, 'soon'] })) {
    it(`is refused: ${name} of ${values.join(', ')}`, () => {
      for (const value of values) assert.throws(() => newRaid({ [name]: value }), new RegExp(name));
    });
  }

  it('is left out of the replay: the other fields of an action', () => {
    const run = newRaid();
    launch(run, { ...BOMB, x: 300 });
    assert.deepEqual(run.replay().actions, [{ tick: 0, type: 'bomb' }]);
  });
});
