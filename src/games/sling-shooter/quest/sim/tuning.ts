// Any change here changes outcomes. Times are in seconds, and lengths in field units.
import type { Color } from '../../sim/types.js';
import type { EnemyVariant, UpgradeVariant } from './types.js';

/** On a wider field the walls stand in from its edges, so that chains are as likely on any screen. */
export const WIDEST_ARENA = 600;

export const WAVES_IN_A_LAND = 4;

/** `pace` multiplies how fast enemies sink, and `toughness` a boss's health. */
export const DIFFICULTIES = {
  easy: { pace: 0.75, toughness: 0.8 },
  medium: { pace: 1, toughness: 1 },
  hard: { pace: 1.3, toughness: 1.25 },
};

export const ENEMY_RADIUS = 21;

/** `color` is the family that it belongs to, in a snapshot and among a host's pictures. */
export const ENEMIES: Record<EnemyVariant, { color: Color; size?: number }> = {
  sprout: { color: 'green' },
  bee: { color: 'orange' },
  cactus: { color: 'green' },
  keg: { color: 'red' },
  hawk: { color: 'red' },
  coil: { color: 'orange' },
  penguin: { color: 'green' },
  snowball: { color: 'orange', size: 1.375 },
  ghost: { color: 'red' },
};

export const HAWK = { firstDive: 2, nextDive: 0.9, warning: 0.8, speed: 95 };
/** What is left of a broken squad takes fright after `delay`, and then sinks faster and makes for the walls. */
export const ROUT = { delay: 0.7, sinking: 0.45, scatter: 26 };
export const GHOST = { solid: 2, faded: 1.3 };
export const KEG = { fuse: 0.12, reach: 78 };

export const SHOT = {
  radius: 8,
  reload: 0.55,
  /** What each miss in a row adds to the next reload, up to `mostMisses`. */
  missDelay: 0.7,
  mostMisses: 3,
  longestFlight: 2,
};

export const KNOCK = {
  speed: 440,
  /** Planck's linear damping. */
  drag: 1.1,
  flight: 0.48,
  /** After each enemy that it hits, it has at least this share of a flight left. */
  renewal: 0.4,
  /** A standing enemy's is 1, so a flying one ploughs on through a line. */
  mass: 6,
  /** How much of its heading an enemy takes from what hit it. The rest is from where it was hit. */
  followsShot: 0.75,
  followsFlyer: 0.3,
};

/** A landing blows away every enemy below `sweepsBelow`, so that one squad costs one life. */
export const LANDING = { sweepsBelow: 340, grace: 1.5 };

/** All but `life` are multiplied by the land's number. */
export const POINTS = {
  link: 10,
  /** Later links pay as this one does. */
  dearestLink: 12,
  bossDamage: 10,
  boss: 500,
  /** For each second of a boss's patience that is left. It is more than its escort pays, so dawdling loses. */
  bossSecond: 60,
  wave: 100,
  perfect: 400,
  life: 3000,
};

export const BOSS = { radius: 46, patience: 60, flyerDamage: 3, kegDamage: 4 };

export const CHOICE = { arrival: 0.7, patience: 8, radius: 38, level: 250, widestGap: 150 };

/** How long the stages last that end by themselves. */
export const PAUSES = { cleared: 0.9, bossCleared: 2.2, chosen: 0.9, journey: 2.6, won: 3, lost: 1.6 };

/** Into a journey, when the next land takes the place of the last. */
export const ARRIVAL = 0.6;

export const MOST_LEVELS: Record<UpgradeVariant, number> = {
  pierce: 3,
  split: 2,
  blast: 3,
  ricochet: 3,
  heavy: 3,
  quick: 3,
  homing: 2,
  lightning: 3,
  frost: 3,
  rocket: 3,
  giant: 3,
  gold: 3,
  shield: 2,
  heart: 3,
};

/** What each level of an upgrade gives. */
export const PER_LEVEL = {
  /** Of a turn, between two shots of a fan. */
  splitAngle: 0.016,
  blastReach: 17,
  heavyRadius: 3,
  quickShare: 0.45,
  homingTurn: 0.09,
  frostSeconds: 0.5,
  rocketShare: 0.5,
  giantShare: 0.2,
  goldShare: 0.3,
};

export const REACH = { blast: 30, homing: 190, lightning: 170, ricochet: 280 };
export const FROZEN_PACE = 0.55;

export const ACHIEVEMENTS = {
  'chain-5': 'Chain of five',
  'chain-12': 'Chain of twelve',
  'chain-20': 'Avalanche',
  'perfect-waves': 'Dead eye',
  'fully-stacked': 'Three of a kind',
  'queen-beaten': 'Queen beaten',
  'serpent-beaten': 'Serpent beaten',
  'owl-beaten': 'Quest complete',
  unscathed: 'Unscathed',
};

/** The achievements that a statistic earns, and at what count. */
export const GOALS = [
  { id: 'chain-5', stat: 'bestChain', needed: 5 },
  { id: 'chain-12', stat: 'bestChain', needed: 12 },
  { id: 'chain-20', stat: 'bestChain', needed: 20 },
  { id: 'perfect-waves', stat: 'perfectWaves', needed: 3 },
  { id: 'fully-stacked', stat: 'bestStack', needed: 3 },
  { id: 'unscathed', stat: 'safeWaves', needed: 12 },
] as const;
