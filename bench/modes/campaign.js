// Bots that play the bomber's campaign, seeing only what a snapshot shows.
export const tag = 'sky-bombardier';
export const mode = 'campaign';

const BOMB = { type: 'bomb' };
/** `play` looks again after this many seconds, unless the bot has acted. */
const LOOK = 0.1;

/** About normal, with a deviation of 1. */
const error = (random) => (random() + random() + random() - 1.5) * 2;

/** Whether a bomb on it would reach people. */
export function endangersPeople(building, buildings) {
  const isBeside = (other) => Math.abs(other.x - building.x) < 1.5 * building.width;
  const reached = building.variant === 'tank' ? buildings.filter(isBeside) : [building];
  return reached.some(({ roof }) => roof === 'people');
}

/**
 * Makes up its mind about each building once in a pass, and taps as it crosses the middle.
 * `late` and `spread` are its timing error and `rest` the time between its taps, in seconds. `attention` is the
 * chance that it goes for a building that is in no way urgent, and `blunder` that it overlooks people.
 */
export function bomber({ late, spread, rest, attention, blunder }) {
  const memories = new WeakMap();
  return {
    every: rest,
    choose({ entities, pass, campaign }, random) {
      if (campaign.stage !== 'raid') return undefined;
      if (!memories.has(random)) memories.set(random, new Map());
      const plans = memories.get(random);
      const { x, vx } = entities.find(({ kind }) => kind === 'helicopter');
      const buildings = entities.filter(({ kind }) => kind === 'building');
      for (const building of buildings) {
        const key = `${building.id} ${pass}`;
        if (!plans.has(key)) {
          const isUrgent = building.blocks >= campaign.clearance || buildings.length < 3;
          const isWanted = random() < (isUrgent ? Math.max(attention, 0.85) : attention);
          plans.set(key, { isWanted, isCareless: random() < blunder, delay: late + spread * error(random) });
        }
        const plan = plans.get(key);
        const wait = (building.x - x) / vx + plan.delay;
        if (!plan.isWanted || Math.abs(wait) > LOOK / 2) continue;
        if (endangersPeople(building, buildings) && !plan.isCareless) continue;
        plan.isWanted = false;
        return BOMB;
      }
    },
  };
}

export const bots = {
  clumsy: bomber({ late: 0.06, spread: 0.14, rest: 0.6, attention: 0.6, blunder: 0.1 }),
  sharp: bomber({ late: 0, spread: 0.015, rest: 0.3, attention: 1, blunder: 0 }),
  idle: { every: 1, choose: () => undefined },
  mashing: { every: 1 / 60, choose: () => BOMB },
  still: { every: 0.8, choose: () => BOMB },
};
