import { HOLES } from './layout.js';
import type { WhackAction } from './types.js';

export function readAction({ type, hole }: Record<string, unknown>): WhackAction {
  if (type !== 'whack') throw new TypeError('The action\'s type must be "whack".');
  // Adding 0 turns -0 into the 0 that JSON would make of it.
  if (typeof hole === 'number' && HOLES[hole]) return { type, hole: hole + 0 };
  throw new TypeError("The action's hole must be a whole number from 0 to 8.");
}
