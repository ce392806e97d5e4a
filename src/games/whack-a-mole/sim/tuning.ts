import type { Tally } from './types.js';

// Any change here changes outcomes, and so needs a new rules number. Times are in seconds.

export const VARIANTS = {
  standard: { points: 50, showTime: 2.4, hits: 1 },
  fire: { points: 100, showTime: 1.8, hits: 2 },
  zombie: { points: 400, showTime: 1.2, hits: 3 },
};

export const STUN_TIME = 0.4;

/** A hole is left alone for this long after its mole, unless no other is free. */
export const REST_TIME = 0.6;

/** It is earned when a count reaches `needed` within one round. */
export interface Achievement {
  id: string;
  name: string;
  counted: keyof Tally;
  needed: number;
}

export const ACHIEVEMENTS = [
  { id: 'apprentice', name: 'Apprentice', counted: 'kills', needed: 16 },
  { id: 'mole-massacre', name: 'Mole massacre', counted: 'kills', needed: 56 },
  { id: 'fireman', name: 'Fireman', counted: 'fire', needed: 11 },
  { id: 'apocolyptica', name: 'Apocolyptica', counted: 'zombie', needed: 6 },
  { id: 'master', name: 'Master', counted: 'zombie', needed: 41 },
  { id: 'soft-touch', name: 'Soft touch', counted: 'misses', needed: 31 },
] as const satisfies Achievement[];
