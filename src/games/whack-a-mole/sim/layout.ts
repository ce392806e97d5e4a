import { range, type Point } from '../../../kit/rules.js';
import type { MoleScene } from './types.js';

/** The side of the square of field that belongs to one hole. */
export const CELL = 160;

export const HOLES: Point[] = range(9).map((hole) => ({
  x: ((hole % 3) + 0.5) * CELL,
  y: (Math.floor(hole / 3) + 0.5) * CELL,
}));

export const emptyScene = (): MoleScene => ({
  health: 0,
  field: { width: 3 * CELL, height: 3 * CELL },
  holes: HOLES.map((hole) => ({ ...hole })),
  stunned: false,
  entities: [],
});
