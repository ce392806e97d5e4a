import type { PowerUpVariant } from '../types.js';

// Any change here changes outcomes, and so needs a new rules number. Times are in seconds.

export const WAVES = {
  /** How long enemies keep coming in the first wave. Later waves are longer, so that a backlog tells. */
  length: 9,
  lengthGrowth: 1,
  /** The pause between two waves. */
  rest: 1.6,
  /** The wave that brings each thing in. */
  armourFrom: 2,
  magnetFrom: 3,
  heavyArmourFrom: 5,
  flocksFrom: 6,
  secondMagnetFrom: 7,
  bossEvery: 4,
  /** The share of enemies in armour, from the first wave on. The last holds from then. */
  armourShares: [0, 0.2, 0.45, 0.45, 0.5, 0.5, 0.55, 0.55, 0.55, 0.6, 0.7, 0.8],
  /** The share of armoured enemies that take three hits. */
  heavyShare: 0.35,
  /** Beside a boss, only one in this many of the enemies that are due comes. */
  escortEvery: 2,
  flockAt: 5,
  /** Paid at a wave's end for each hit over its misses, so that spraying shots earns none of it. */
  aimBonus: 250,
};

export const COMBO = { highestMultiplier: 20, bankFactor: 1.5 };

export const POWER_UPS = {
  /** When they are thrown, from the start of a wave. */
  times: [3, 9],
  /** Each of the first waves opens with the next of these. */
  order: ['points', 'triple-shot', 'shield', 'repair', 'slow-time'] as PowerUpVariant[],
  points: 50,
  tripleShot: 8,
  slowTime: 7,
  slowPace: 0.5,
  /** The arc starts and ends at this y, and rises by this much. */
  level: 340,
  rise: 210,
};

export const MAGNETS = { reach: 96, highest: 230, lowest: 330 };

export const BOSS = {
  level: 150,
  hits: 6,
  hitsGrowth: 4,
  patrolSpeed: 55,
  dashSpeed: 330,
  dashLength: 0.35,
  dashRest: 2.2,
  /** The time between throws, shared out by how many bosses there have been. */
  throwEvery: (bossNumber: number): number => 0.6 + 1.8 / bossNumber,
  /** It gives up after this long, so that it cannot be kept for its bombs' points. */
  patience: 24,
  hitPoints: 10,
  points: 200,
  bombPoints: 20,
  bombGravity: 110,
  /** A bomb falls no faster than this many times `enemy-speed`. */
  bombFall: 1.4,
};

export const ACHIEVEMENTS = {
  'hot-streak': 'Ten in a row',
  unstoppable: 'Thirty in a row',
  'off-the-wall': 'Off the wall',
  curveball: 'Curveball',
  'can-opener': 'Can opener',
  'close-call': 'Close call',
  'full-set': 'Full set',
  'boss-beaten': 'Boss beaten',
  untouched: 'Untouched',
  veteran: 'Veteran',
};

/** What it takes to earn them. */
export const THRESHOLDS = {
  hotStreak: 10,
  unstoppable: 30,
  /** The change of velocity, in units per second, that makes a shot a curveball. */
  curveball: 500,
  canOpener: 10,
  /** Field units between an enemy and the ground. */
  closeCall: 40,
  /** Waves in a row in which nothing lands. */
  untouched: 5,
  /** The wave to reach. */
  veteran: 8,
};
