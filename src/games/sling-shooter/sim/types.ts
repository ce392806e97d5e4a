import type { Point } from '../../../core/maths.js';
import type { Entity, Scene, Snapshot } from '../../../core/simulation.js';
import type { SlingSettings } from '../settings.js';
import type { Arena } from './arena.js';
import type { Sling } from './layout.js';

export type Shape = 'circle' | 'triangle';
export type Color = 'green' | 'orange' | 'red';

/** The pull is a fraction of full, clamped to length 1. `pullY: 1` shoots straight up. */
export interface ShootAction {
  type: 'shoot';
  pullX: number;
  pullY: number;
}

export interface EnemyEntity extends Entity {
  kind: 'enemy';
  shape: Shape;
  color: Color;
  /** Encloses the outline. A triangle is equilateral and points up. */
  radius: number;
}

export interface ProjectileEntity extends Entity {
  kind: 'projectile';
  radius: number;
}

export type SlingEntity = EnemyEntity | ProjectileEntity;

export interface SlingScene extends Scene {
  entities: SlingEntity[];
  sling: Sling & { loaded: boolean };
  groundY: number;
}

export type SlingSnapshot = Snapshot<SlingScene>;

/** What the simulation keeps about everything that moves, beside what a snapshot shows. */
export interface Motion {
  /** Where it was a tick ago, for drawing between ticks. */
  lastX: number;
  lastY: number;
  /** The share of a tick that it moves for in the next one. */
  pace: number;
  /** Ticks of its own life. */
  age: number;
  /** Whether it rebounds from the side walls. */
  bounces: boolean;
  /** Whether it did so in the last tick. */
  bounced: boolean;
  alive: boolean;
}

export interface Enemy extends EnemyEntity, Motion {
  /** How many times a red one has reversed. */
  switches: number;
}

export interface Projectile extends ProjectileEntity, Motion {
  rangeLeft: number;
}

export type Target = Enemy;
export type Mover = Target | Projectile;

export type SlingCue =
  | { type: 'shot'; pullX: number; pullY: number; power: number }
  | { type: 'destroyed'; target: Target; points: number }
  | { type: 'spent'; at: Point }
  | { type: 'landed'; target: Target; hurt: boolean };

export interface SlingTypes {
  settings: SlingSettings;
  action: ShootAction;
  scene: SlingScene;
  /** @internal */
  state: Arena;
  /** @internal */
  cue: SlingCue;
}
