import type { Point } from '../core/maths.js';
import type { Entity } from '../core/simulation.js';
import { TICK_RATE } from '../core/time.js';
import type { Frame } from './frame.js';

/** Where to draw something that moved by its velocity in the last tick. */
export function placeOf({ x, y, vx, vy }: Entity, { blend }: Frame): Point {
  const back = (1 - blend) / TICK_RATE;
  return { x: x - vx * back, y: y - vy * back };
}
