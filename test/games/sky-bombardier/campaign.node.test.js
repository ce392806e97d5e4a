import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { play } from '../../../bench/bots.js';
import { bots } from '../../../bench/modes/campaign.js';
import { verifyReplay } from '../../../dist/headless.js';
import { BOMB, game, helicopterOf, listed, MISSILE, newRaid, stepUntil } from './runs.js';

const newCampaign = (options) => newRaid({ mode: 'campaign', ...options });
const statusOf = (run) => run.snapshot().campaign;
const find = (run, wanted) => listed(run, 'building').find(wanted);
const blocksOf = (run, { id }) => find(run, (building) => building.id === id)?.blocks ?? 0;
const causesOf = (events, type = 'score') =>
  events.filter((event) => event.type === type).map(({ cause }) => cause);
const hasPeople = ({ roof }) => roof === 'people';

const flyOver = (run, x) => stepUntil(run, () => Math.abs(helicopterOf(run).x - x) < 2);

/** Drops a bomb at that x, and returns the events up to its landing. */
function bombAt(run, x) {
  flyOver(run, x);
  run.act(BOMB);
  return [...run.step(1), ...stepUntil(run, () => !listed(run, 'bomb').length)];
}

const sharpRun = play(newCampaign(), bots.sharp);

/** The sharp bot's run, as that city's raid begins. */
function reach(city) {
  const run = newCampaign();
  const drops = new Set(sharpRun.at(-1).replay.actions.map(({ tick }) => tick));
  for (let tick = 0; run.snapshot().city < city; tick++) {
    if (drops.has(tick)) run.act(BOMB);
    run.step(1);
  }
  stepUntil(run, ({ campaign }) => campaign.stage === 'raid');
  return run;
}

describe('the campaign’s bombs', () => {
  it('are its only action', () => {
    assert.throws(() => newCampaign().act(MISSILE), /must be "bomb"/);
  });

  it('go no faster than a hand, three to a pass besides those that are given back', () => {
    const run = newCampaign();
    const events = [];
    while (run.snapshot().pass === 1) {
      for (let count = 0; count < 5; count++) run.act(BOMB);
      events.push(...run.step(1));
    }
    const ticks = run.replay().actions.map(({ tick }) => tick);
    assert.deepEqual(ticks.slice(0, 3), [0, 18, 36]);
    assert.equal(ticks.length, 3 + causesOf(events).filter((cause) => cause === 'direct-hit').length);
    assert.equal(run.snapshot().bombs, 3);
  });

  it('take one storey off the edge of a roof, and are spent', () => {
    const run = newCampaign();
    const [first] = listed(run, 'building');
    assert.deepEqual(causesOf(bombAt(run, first.x - first.width * 0.4)), ['block']);
    assert.deepEqual(
      [blocksOf(run, first), run.snapshot().bombs, statusOf(run).streak],
      [first.blocks - 1, 2, 0],
    );
  });

  it('take at least two with a direct hit, and are given back', () => {
    const run = newCampaign();
    const [first] = listed(run, 'building');
    assert.deepEqual(causesOf(bombAt(run, first.x)), ['direct-hit']);
    assert.ok(blocksOf(run, first) <= first.blocks - 2);
    assert.deepEqual([run.snapshot().bombs, statusOf(run).streak], [3, 1]);
  });
});

describe('the campaign’s multiplier', () => {
  function doubled() {
    const run = newCampaign();
    const [first, , third] = listed(run, 'building');
    for (const { x } of [first, third]) bombAt(run, x);
    assert.equal(statusOf(run).multiplier, 2);
    return run;
  }

  it('ends with a miss', () => {
    const run = doubled();
    bombAt(run, 345);
    assert.equal(statusOf(run).multiplier, 1);
  });

  it('ends after a whole pass with no direct hit', () => {
    const run = doubled();
    stepUntil(run, ({ pass }) => pass === 2);
    assert.equal(statusOf(run).multiplier, 2);
    stepUntil(run, ({ pass }) => pass === 3);
    assert.equal(statusOf(run).multiplier, 1);
  });

  it('stops at 8, where the guns keep the monsters of the first cities off', () => {
    const run = reach(6);
    assert.deepEqual([statusOf(run).multiplier, run.snapshot().health], [8, 100]);
  });
});

describe('the campaign’s buildings', () => {
  it('topple ahead, onto a lower neighbour', () => {
    const run = newCampaign({ seed: 's1' });
    const buildings = listed(run, 'building');
    const lot = buildings.findIndex(({ blocks }, index) => blocks - buildings[index + 1]?.blocks >= 2);
    const [tower, next] = buildings.slice(lot);
    bombAt(run, tower.x);
    assert.equal(blocksOf(run, tower), Math.max(next.blocks, tower.blocks - 3));
    assert.equal(blocksOf(run, next), next.blocks);
    assert.ok(causesOf(run.step(31)).includes('topple'));
    assert.ok(blocksOf(run, next) <= next.blocks - 2);
  });

  it('go with a fuel tank beside them, and no others do', () => {
    const run = reach(3);
    const before = listed(run, 'building');
    const lot = before.findIndex(({ variant }) => variant === 'tank');
    bombAt(run, before[lot].x);
    assert.ok(causesOf(run.step(13)).includes('tank'));
    assert.deepEqual(
      before.map((building) => blocksOf(run, building)),
      before.map(({ blocks }, index) => (Math.abs(index - lot) <= 1 ? 0 : blocks)),
    );
  });

  it('shrug off a glancing bomb if they are bunkers', () => {
    const run = reach(5);
    const bunker = find(run, ({ variant }) => variant === 'bunker');
    bombAt(run, bunker.x - bunker.width * 0.42);
    assert.equal(blocksOf(run, bunker), bunker.blocks);
  });

  it('grow a storey at each turn under a crane', () => {
    const run = reach(7);
    const site = find(run, ({ roof }) => roof === 'crane');
    stepUntil(run, ({ pass }) => pass === 2);
    assert.equal(blocksOf(run, site), site.blocks + 1);
  });

  it('cost 35 energy when they are flown into, and throw the helicopter up', () => {
    const run = newCampaign();
    const tallest = Math.max(...listed(run, 'building').map(({ blocks }) => blocks));
    const damage = stepUntil(run, ({ health }) => health < 100).find(({ type }) => type === 'damage');
    assert.deepEqual([damage.cause, damage.amount, statusOf(run).clearance], ['crash', 35, tallest]);
  });
});

describe('the campaign’s people', () => {
  it('are picked up by a low pass, and not by a high one', () => {
    const run = reach(2);
    const shelter = find(run, hasPeople);
    stepUntil(run, ({ pass }) => pass === 2);
    assert.equal(statusOf(run).rescued, 0);
    assert.ok(causesOf(stepUntil(run, () => !find(run, hasPeople))).includes('rescue'));
    assert.deepEqual([statusOf(run).rescued, statusOf(run).clearance], [2, shelter.blocks + 1]);
  });

  it('cost 25 energy and the multiplier when they are bombed, and pay nothing', () => {
    const run = reach(2);
    assert.ok(statusOf(run).multiplier > 1);
    const events = bombAt(run, find(run, hasPeople).x);
    assert.deepEqual(causesOf(events, 'damage'), ['people']);
    assert.deepEqual(
      causesOf(events).filter((cause) => cause !== 'monster'),
      [],
    );
    assert.deepEqual([run.snapshot().health, statusOf(run).multiplier, statusOf(run).rescued], [75, 1, 0]);
  });

  it('are reached by a fuel tank next door', () => {
    const run = reach(6);
    const events = bombAt(run, find(run, ({ variant }) => variant === 'tank').x);
    assert.ok(causesOf([...events, ...run.step(13)], 'damage').includes('people'));
  });

  it('are never reached by a tower that a careful player topples', () => {
    assert.ok(causesOf(sharpRun).includes('topple'));
    assert.ok(!causesOf(sharpRun, 'damage').includes('people'));
  });
});

describe('a campaign', () => {
  it('is won after eighteen cities, with a bonus for the energy that is left', () => {
    const { reason, stats } = sharpRun.at(-1);
    assert.deepEqual([reason, stats.cities], ['victory', 18]);
    assert.equal(causesOf(sharpRun).at(-1), 'energy');
    assert.ok(sharpRun.some(({ id }) => id === 'liberator'));
  });

  it('plays its crash before it ends, and takes no more bombs', () => {
    const run = newCampaign({ energy: 1 });
    stepUntil(run, ({ campaign }) => campaign.stage === 'down');
    const { time } = run.snapshot();
    run.act(BOMB);
    const over = run.step(Infinity).at(-1);
    assert.deepEqual([over.reason, over.replay.actions], ['health', []]);
    assert.ok(over.time - time > 1);
  });

  it('cannot be lost with no energy, and still ends in a replay that verifies', () => {
    const options = { seed: 'test', mode: 'campaign', energy: 0, difficulty: 'easy' };
    const { reason, replay } = newCampaign(options).step(Infinity).at(-1);
    assert.equal(reason, 'victory');
    assert.equal(verifyReplay(replay, { game, ...options }).ok, true);
  });

  it('plays alike at every width, whatever is tapped', () => {
    const gaps = fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 40, maxLength: 150 });
    const difficulty = fc.constantFrom('easy', 'medium', 'hard');
    const property = fc.property(
      fc.nat(),
      difficulty,
      fc.integer({ min: 361, max: 900 }),
      gaps,
      (seed, level, width, waits) => {
        const [narrow, wide] = [360, width].map((fieldWidth) => {
          const run = newCampaign({ seed: String(seed), difficulty: level, fieldWidth });
          const events = waits.flatMap((ticks) => {
            run.act(BOMB);
            const { health, bombs, blocks, totalBlocks } = run.snapshot();
            assert.ok(health >= 0 && bombs >= 0 && bombs <= 3 && blocks <= totalBlocks);
            return run.step(ticks);
          });
          return [...events, ...run.step(Infinity)].map(({ type, time, score, health }) => [
            type,
            time,
            score,
            health,
          ]);
        });
        assert.deepEqual(wide, narrow);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('leaves classic’s replays without a width', () => {
    assert.ok(!('fieldWidth' in newRaid().replay().settings));
  });
});
