import type { Tally } from './types.js';

// Any change here changes outcomes, and so needs a new rules number. Times are in seconds.

/** `shows` multiplies the showing time of the moment. */
export const VARIANTS = {
  standard: { points: 50, hits: 1, shows: 1 },
  fire: { points: 150, hits: 2, shows: 1.15 },
  zombie: { points: 400, hits: 3, shows: 1.15 },
  golden: { points: 100, hits: 1, shows: 0.75 },
  decoy: { points: 0, hits: 1, shows: 1 },
};

export const DIFFICULTIES = {
  easy: { pace: 0.8, shows: 1.25 },
  medium: { pace: 1, shows: 1 },
  hard: { pace: 1.3, shows: 0.88 },
};

/** The pace starts at 1, and gains 1 in every `gainsIn`. It divides the beat, and the `extraShow`. */
export const PACE = { gainsIn: 50, beat: 0.66, leastShow: 0.6, extraShow: 1.3 };

/** The gap grows by `growth` for each second played. It is always more than the gift, so every run ends. */
export const GOLDEN = { first: 4, gap: 5, growth: 0.005, gift: 4 };

export const DECOY_COST = 3;

/** The multiplier rises by 1 for every `steps` moles. */
export const MULTIPLIER = { steps: 5, most: 8 };

/** For each mole of a swept pattern. */
export const SWEEP_POINTS = 50;

/** The first frenzy takes `moles`, and each later one takes `more` than the last. */
export const FRENZY = { moles: 15, more: 10, lasts: 5, factor: 2, gap: 0.2, shows: 1.1, breather: 0.8 };

export const STUN_TIME = 0.4;

/** For this long after its mole, a whack on an empty hole is no mistake. */
export const GRACE = { beaten: 0.35, sunk: 0.2 };

/** A hand's pace: a whack in each `gap`, of which `burst` may come together. */
export const HAND = { gap: 0.13, burst: 3 };

/** A hole is left alone for this long after its mole was due to sink. */
export const REST_TIME = 0.25;

/** From the bell to the result. */
export const ENDING_TIME = 1.6;

/** It is earned when a count reaches `needed` within one run. */
export const ACHIEVEMENTS = [
  { id: 'on-a-roll', name: 'On a roll', counted: 'streak', needed: 40 },
  { id: 'gold-rush', name: 'Gold rush', counted: 'golden', needed: 10 },
  { id: 'clean-sweep', name: 'Clean sweep', counted: 'sweeps', needed: 8 },
  { id: 'party-animal', name: 'Party animal', counted: 'frenzies', needed: 4 },
  { id: 'overtime', name: 'Overtime', counted: 'seconds', needed: 120 },
  { id: 'unstoppable', name: 'Unstoppable', counted: 'streak', needed: 200 },
] as const satisfies { id: string; name: string; counted: keyof Tally; needed: number }[];
