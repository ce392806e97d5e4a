import type { Aim } from './shots.js';
import type { Projectile, Target } from './types.js';

/** The decisions in which one mode differs from another. */
export interface Mode {
  /** Called once a shot has left the sling. */
  notice?(aim: Aim): void;
  /** Called last in each tick, and once before the first, to bring on what is due. */
  direct(): void;
  /** The projectile has already been removed. */
  hit(target: Target, projectile: Projectile): void;
  /** Called when the last projectile of a shot has gone without any of them hitting. */
  miss?(): void;
  /** The target has already been removed. */
  land(target: Target): void;
  stats?(): Record<string, number>;
}
