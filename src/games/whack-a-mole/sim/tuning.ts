import type { Tally } from './types.js';

// Any change here changes outcomes, and so needs a new rules number. Times are in seconds.

export const VARIANTS = {
  standard: { points: 50, shows: 2.4, hits: 1 },
  fire: { points: 100, shows: 1.8, hits: 2 },
  zombie: { points: 400, shows: 1.2, hits: 3 },
};

export const STUN = 0.4;

/** A hole is left alone for this long after its mole, unless no other is free. */
export const REST = 0.6;

/** Each is earned by getting a count past a number, within one round. */
export const ACHIEVEMENTS: [id: string, name: string, count: keyof Tally, moreThan: number][] = [
  ['apprentice', 'Apprentice', 'kills', 15],
  ['mole-massacre', 'Mole massacre', 'kills', 55],
  ['fireman', 'Fireman', 'fire', 10],
  ['apocolyptica', 'Apocolyptica', 'zombie', 5],
  ['master', 'Master', 'zombie', 40],
  ['soft-touch', 'Soft touch', 'misses', 30],
];
