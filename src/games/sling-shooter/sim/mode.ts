import type { Aim } from './shots.js';
import type { Projectile, Target } from './types.js';

/** The decisions in which one mode differs from another. */
export interface Mode {
  fire(aim: Aim): void;
  /** Called last in each tick, and once before the first, to bring on what is due. */
  direct(): void;
  /** The projectile has already been removed. */
  hit(target: Target, projectile: Projectile): void;
  /** The target has already been removed. */
  land(target: Target): void;
}
