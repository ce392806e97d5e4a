// Any change here changes outcomes. The course is designed in beats. A beat is a second at the start of a medium
// run, and grows shorter as she speeds up. Her flight keeps to the same beat, so a line that can be flown at one
// speed can be flown at all. A pair is the value at the start and the one at full speed.
import { clamp, mix } from '../../../../kit/rules.js';
import type { JetpackSettings } from '../../settings.js';
import { DASH_CAVE } from '../../sim/layout.js';

export type Difficulty = JetpackSettings['difficulty'];

export const { ceilingY: CEILING_Y, floorY: FLOOR_Y } = DASH_CAVE;

/** The speed, in units a second, at which a beat is a second. */
const BASE_SPEED = 260;
export const FULL_SPEED_AT = 60_000;

/** `gap` is the room between a coin trail and the middle of the nearest flame. */
const DIFFICULTIES = {
  easy: { speed: [220, 420], gap: [132, 98] },
  medium: { speed: [260, 520], gap: [116, 78] },
  hard: { speed: [320, 600], gap: [96, 70] },
} as const;

export const progressAt = (x: number): number => clamp(x / FULL_SPEED_AT, 0, 1);

/** `tempo` is in beats a second, and `unit` is the length of a beat. */
export function paceAt(x: number, difficulty: Difficulty) {
  const at = ([first, last]: readonly [number, number]) => mix(first, last, progressAt(x));
  const speed = at(DIFFICULTIES[difficulty].speed);
  const tempo = Math.sqrt(speed / BASE_SPEED);
  return { speed, tempo, unit: speed / tempo, gap: at(DIFFICULTIES[difficulty].gap) };
}

/** Things are in play from this far ahead of her to this far behind, which is more than any field shows. */
export const HORIZON = { ahead: 1600, behind: 640 };

/** Speeds and accelerations are by the beat. */
export const HEN = {
  radius: 17,
  /** From her middle to her feet. */
  legs: 24,
  gravity: 1300,
  lift: 1350,
  /** How much harder she is slowed than sped up, so that a press and a release both answer at once. */
  braking: 1.6,
  hop: 190,
  fastestRise: 420,
  fastestFall: 460,
  /** The jet stays on, or off, for at least this many ticks, so that no script flies finer than a thumb. */
  leastTicks: 4,
  /** In seconds. */
  grace: 2,
};

/** The bee has no momentum: it goes up or down at one speed. It stays until it is hit, or its land ends. */
export const BEE = { speed: 245, agility: 0.45, reach: 58 };

export const COINS = {
  radius: 14,
  /** In beats. */
  spacing: 0.18,
  /** How near her middle must come. A ruby has to be meant. */
  reach: 44,
  rubyReach: 27,
  /** How far a ruby lies from the fire that guards it. */
  rubyRoom: 37,
};

export const GIFT = { radius: 30, points: 50 };
export const MAGNET = { seconds: 8, reach: 170, pull: 0.24 };
export const FLAME_RADIUS = 9;
export const SPINNER = { arm: 84, setBack: 44, turnsPerBeat: 0.28 };
export const SWING_BEATS = 2.6;
export const RING = { radius: 212, mouth: 44, grip: 0.5, reach: 90 };

/** It turns `behind` her, and is `curve` times the square of the beats from its turn ahead of there. */
export const BOOMERANG = { radius: 17, behind: 62, curve: 400, warning: 2.5 };

/** It keeps `lead` ahead of her, where the narrowest field still shows it. `flight` is its ice's, in beats. */
export const DRAGON = { radius: 52, lead: 305, mouth: 62, iceRadius: 13, flight: 0.85, entrance: 1.2 };

/** Passing a hazard with less room than this is a near miss. */
export const NEAR = 26;

/** Each of these raises the heat by one, and is worth that much times the multiplier. */
export const STUNTS = { 'near-miss': 30, trail: 50, ring: 30, dragon: 200 };
export const HEAT = { perStep: 3, mostMultiplier: 5 };

export const BONUS = { land: 100, mount: 100, home: 1000, hearts: 1500 };

/** In seconds. */
export const ENDINGS = { crash: 1.7, home: 2.8 };
/** In an ending, each tick leaves her this share of her speed. */
export const COASTING = 0.965;

/** What each achievement takes of which statistic. */
export const FEATS = {
  'close-shave': { name: 'Close shave', stat: 'nearMisses', needed: 10 },
  'nest-egg': { name: 'Nest egg', stat: 'coins', needed: 250 },
  'clean-sweep': { name: 'Clean sweep', stat: 'trails', needed: 8 },
  'hot-wings': { name: 'Hot wings', stat: 'multiplier', needed: HEAT.mostMultiplier },
  beekeeper: { name: 'Beekeeper', stat: 'rideTime', needed: 40 },
  'dragon-dodger': { name: 'Dragon dodger', stat: 'dragons', needed: 2 },
  'home-to-roost': { name: 'Home to roost', stat: 'lands', needed: 5 },
} as const;
