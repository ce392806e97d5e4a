// Any change here changes outcomes. Times are in seconds, and a pair is the value in the first city and in the last.
import { CAMPAIGN_LAYOUT } from '../../sim/layout.js';

export const { groundY: GROUND_Y, rowHeight: STOREY } = CAMPAIGN_LAYOUT;

/** The rules measure x as if every field were this wide. A wider one only stretches the picture, so scores are fair. */
export const WIDTH = 360;

export const CITY = { left: 28, right: 332, gap: 8, tallest: 9 };

export const DIFFICULTIES = {
  easy: { speed: 0.85, target: 1.2, headroom: 1, swarm: 0.75 },
  medium: { speed: 1, target: 1, headroom: 0, swarm: 1 },
  hard: { speed: 1.12, target: 0.88, headroom: 0, swarm: 1.2 },
};

export const HELICOPTER = {
  width: 96,
  height: 48,
  speed: [112, 200],
  /** It begins to turn this far from either side. */
  margin: 19,
  turn: 0.45,
  /** How far ahead of its middle it meets a building. */
  nose: 12,
  /** From its middle down to the tallest roof that it clears. */
  hover: 42,
  highestRow: 10,
  climb: 340,
  /** Its ladder reaches this many storeys below its row. */
  ladder: 1,
  grace: 1,
} as const;

export const BOMB = { rack: 3, reload: 0.3, speed: 300, gravity: 1500, glancing: 1, direct: 2 };

/** The share of a lot in which a hit is direct. */
export const TARGET_SHARE = [0.46, 0.36] as const;

/** A tower topples if it stands `least` storeys over its neighbour, and loses no more than `most`. */
export const TOPPLE = { least: 2, most: 3, seconds: 0.5 };

export const TANK = { storeys: 2, fuse: 0.2 };

export const STREAK = { step: 2, highestMultiplier: 8 };

export const PEOPLE = { count: 2, energy: 5 };

export const DAMAGE = { crash: 35, people: 25, monster: 8 };

/** Each step of the multiplier adds `boost` to the rate of fire. */
export const GUN = { reload: 0.7, boost: 0.34, speed: 620 };

export const MONSTERS = {
  bat: { health: 1, lurk: 2 },
  wasp: { health: 2, lurk: 1.9 },
  ghost: { health: 3, lurk: 2.6 },
};

export const SWARM = {
  first: 1.5,
  every: 5,
  /** The health of all its monsters together. */
  strength: [2.6, 10],
  stagger: 0.25,
  hatchEvery: 2.3,
  /** The guns leave a monster alone until it is this old, so that it is seen. */
  unseen: 0.6,
  speed: 270,
  reach: 26,
} as const;

/** How long each stage lasts, but the raid. */
export const STAGE_SECONDS = { arriving: 0.9, cleared: 1.3, won: 2.4, down: 1.9 };

export const POINTS = {
  block: 10,
  direct: 20,
  topple: 30,
  tank: 100,
  roof: 50,
  person: 50,
  monster: 10,
  city: 200,
  /** For each pass under `par`. */
  sparePass: 100,
  par: 6,
  /** For each unit of energy that is left at the end. */
  energy: 50,
};
