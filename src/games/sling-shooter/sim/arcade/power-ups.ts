import { TICK_RATE, tickAt } from '../../../../kit/rules.js';
import type { Arena } from '../arena.js';
import { RADII } from '../physics.js';
import type { ArcadeStatus, PowerUp, PowerUpVariant } from '../types.js';
import { POWER_UPS } from './tuning.js';

/** Sends a power-up in an arc from one side of the field to the other. */
export function throwPowerUp(arena: Arena, variant: PowerUpVariant, fromLeft: boolean): void {
  const radius = RADII.powerUp;
  const span = arena.layout.field.width + 2 * radius;
  const seconds = 4 + span / 400;
  const vy = (-4 * POWER_UPS.rise) / seconds;
  const x = fromLeft ? -radius : span - radius;
  const vx = (fromLeft ? span : -span) / seconds;
  const gravity = (-2 * vy) / seconds;
  arena.add({ kind: 'power-up', variant, radius, x, y: POWER_UPS.level, vx, vy, gravity, bounces: false });
}

export function steerPowerUp(powerUp: PowerUp, arena: Arena): void {
  const { x, vx, radius, gravity, pace } = powerUp;
  powerUp.vy += (gravity * pace) / TICK_RATE;
  const hasLeft = vx > 0 ? x > arena.layout.field.width + radius : x < -radius;
  if (hasLeft) arena.remove(powerUp);
}

/** Gives the player what a power-up holds. Returns false if that is only points, or they had no use for it. */
export function grant(variant: PowerUpVariant, arena: Arena, status: ArcadeStatus): boolean {
  if (variant === 'repair' && arena.health && arena.health < arena.settings.lives) arena.health++;
  else if (variant === 'shield' && arena.health && !status.shield) status.shield = true;
  else if (variant === 'triple-shot') status.tripleShot = POWER_UPS.tripleShot;
  else if (variant === 'slow-time') status.slowTime = POWER_UPS.slowTime;
  else return false;
  return true;
}

/** Takes a tick off the timed powers. Counting in ticks brings them to exactly 0. */
export function wearOff(status: ArcadeStatus): void {
  const aTickLess = (seconds: number) => (tickAt(seconds) - 1) / TICK_RATE;
  if (status.tripleShot > 0) status.tripleShot = aTickLess(status.tripleShot);
  if (status.slowTime > 0) status.slowTime = aTickLess(status.slowTime);
}
