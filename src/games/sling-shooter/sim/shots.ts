import { length, TICK_RATE, tickAt, type Point, type ReadonlyState } from '../../../kit/rules.js';
import { moverFrom, type Arena, type Blueprint } from './arena.js';
import { RADII, type Physics } from './physics.js';
import type { Aim, ArenaState, Projectile, Volley } from './types.js';

export const RELOAD_TICKS = tickAt(0.3);
const WEAKEST_PULL = 0.1;
/** About 10°, written out because sines differ between browsers. */
const TRIPLE_SPREAD = { cos: 0.9848078, sin: 0.1736482 };
/** In units per second squared. */
const MAGNET_PULL = 7500;

/** The shot that a pull makes, or nothing if it is so short as to be a cancel. */
export function aimOf(pullX: number, pullY: number): Aim | undefined {
  // Shrinking first keeps the squares of a huge pull finite.
  const shrink = Math.max(1, Math.abs(pullX), Math.abs(pullY));
  const x = pullX / shrink;
  const y = pullY / shrink;
  const size = length(x, y);
  if (size < WEAKEST_PULL - 1e-12) return;
  // Taking from 0, unlike negating, never gives -0.
  return { x: 0 - x / size, y: 0 - y / size, power: Math.min(1, size) };
}

function projectileOf(
  { layout, status }: ReadonlyState<ArenaState>,
  aim: Aim,
  volley: Volley,
): Blueprint<Projectile> {
  const { x, y, speed, range } = layout.sling;
  return {
    kind: 'projectile',
    radius: RADII.projectile,
    x,
    y,
    vx: aim.x * speed,
    vy: aim.y * speed,
    bounces: status !== undefined,
    rangeLeft: aim.power * range,
    volley,
    force: { x: 0, y: 0 },
    banked: false,
    bent: 0,
  };
}

/** The aims of the projectiles that one shot sends: itself, and with a triple shot one to each side. */
export function spreadOf({ status }: ReadonlyState<ArenaState>, aim: Aim): Aim[] {
  const { cos, sin } = TRIPLE_SPREAD;
  const turned = (side: number) => ({
    ...aim,
    x: aim.x * cos - aim.y * sin * side,
    y: aim.y * cos + aim.x * sin * side,
  });
  return status?.tripleShot ? [aim, turned(-1), turned(1)] : [aim];
}

export function launch(arena: Arena, aim: Aim): void {
  const aims = spreadOf(arena, aim);
  const volley = { flying: aims.length, hasHit: false };
  for (const each of aims) arena.add(projectileOf(arena, each, volley));
}

/** Works out the coming tick: the magnets' pull, and the range. The last tick is cut short, to end exactly there. */
export function planFlight(flight: Projectile, { magnets }: ReadonlyState<ArenaState>): void {
  const stride = length(flight.vx, flight.vy) / TICK_RATE;
  flight.pace = Math.min(1, flight.rangeLeft / stride);
  flight.rangeLeft -= stride;
  const { force } = flight;
  force.x = 0;
  force.y = 0;
  for (const magnet of magnets) {
    const x = magnet.x - flight.x;
    const y = magnet.y - flight.y;
    const distance = length(x, y);
    // The pull fades to nothing at the rim, and at the very centre, where it has no direction.
    const strength = (MAGNET_PULL * Math.max(0, 1 - distance / magnet.radius)) / Math.max(distance, 16);
    force.x += x * strength;
    force.y += y * strength;
  }
}

export function isSpent(
  { x, y, rangeLeft }: Projectile,
  { layout: { field } }: ReadonlyState<ArenaState>,
): boolean {
  return rangeLeft < 1e-6 || x < 0 || x > field.width || y < 0 || y > field.height;
}

/**
 * Points along the path that a shot would take, a tick apart. A ghost flies it in `physics`, which must be
 * empty: near a magnet, any other sums would stray from Planck's rebound by enough to miss.
 */
export function traceShot(arena: ReadonlyState<ArenaState>, aim: Aim, physics: Physics): Point[] {
  const ghost = moverFrom<Projectile>(projectileOf(arena, aim, { flying: 1, hasHit: false }), 0);
  const path: Point[] = [];
  physics.add(ghost);
  do {
    planFlight(ghost, arena);
    physics.step();
    path.push({ x: ghost.x, y: ghost.y });
  } while (!isSpent(ghost, arena));
  physics.remove(ghost);
  return path;
}
