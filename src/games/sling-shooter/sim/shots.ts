import { length, type Point } from '../../../core/maths.js';
import { TICK_RATE, tickAt } from '../../../core/time.js';
import type { Arena } from './arena.js';
import { RADII } from './shapes.js';
import type { Projectile, ShootAction } from './types.js';

export const RELOAD_TICKS = tickAt(0.3);
const WEAKEST_PULL = 0.1;

/** A unit direction of flight, and the share of the full range. */
export interface Aim extends Point {
  power: number;
}

export function readShot({ type, pullX, pullY }: Record<string, unknown>): ShootAction {
  if (type !== 'shoot') throw new TypeError('The action\'s type must be "shoot".');
  const read = (name: string, value: unknown) => {
    // Adding 0 turns -0 into the 0 that JSON would make of it.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    throw new TypeError(`The action's ${name} must be a finite number.`);
  };
  return { type, pullX: read('pullX', pullX), pullY: read('pullY', pullY) };
}

/** The shot that a pull makes, or nothing if it is so short as to be a cancel. */
export function aimOf(pullX: number, pullY: number): Aim | undefined {
  // Shrinking first keeps the squares of a huge pull finite.
  const shrink = Math.max(1, Math.abs(pullX), Math.abs(pullY));
  const [x, y] = [pullX / shrink, pullY / shrink];
  const size = length(x, y);
  if (size < WEAKEST_PULL - 1e-12) return;
  return { x: 0 - x / size, y: 0 - y / size, power: Math.min(1, size) };
}

export function launch(arena: Arena, aim: Aim): void {
  const { x, y, speed, range } = arena.layout.sling;
  const flight = { x, y, vx: aim.x * speed, vy: aim.y * speed, rangeLeft: aim.power * range };
  arena.add({ kind: 'projectile', radius: RADII.projectile, bounces: false, ...flight });
}

/** Takes the coming tick's flight out of the range. The last tick is cut short, to end exactly there. */
export function spendRange(projectile: Projectile): void {
  const stride = length(projectile.vx, projectile.vy) / TICK_RATE;
  projectile.pace = Math.min(1, projectile.rangeLeft / stride);
  projectile.rangeLeft -= stride;
}

export function isSpent({ x, y, rangeLeft }: Projectile, { layout: { field } }: Arena): boolean {
  return rangeLeft < 1e-6 || x < 0 || x > field.width || y < 0 || y > field.height;
}

/** Points along the path that a shot would take, a tick apart. */
export function traceShot(arena: Arena, aim: Aim): Point[] {
  const { x, y, speed, range } = arena.layout.sling;
  const ghost = { x, y, vx: aim.x * speed, vy: aim.y * speed, rangeLeft: aim.power * range } as Projectile;
  const path: Point[] = [];
  do {
    spendRange(ghost);
    ghost.x += (ghost.vx * ghost.pace) / TICK_RATE;
    ghost.y += (ghost.vy * ghost.pace) / TICK_RATE;
    path.push({ x: ghost.x, y: ghost.y });
  } while (!isSpent(ghost, arena));
  return path;
}
