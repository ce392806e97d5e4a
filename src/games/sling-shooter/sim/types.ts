import type { Entity, Point, Scene, Size, Snapshot } from '../../../kit/rules.js';
import type { SlingSettings } from '../settings.js';

export type Shape = 'circle' | 'triangle';
export type Color = 'green' | 'orange' | 'red';

/** The pull is a fraction of full, clamped to length 1. `pullY: 1` shoots straight up. */
export interface ShootAction {
  type: 'shoot';
  pullX: number;
  pullY: number;
}

export type EnemyVariant =
  'sprout' | 'bee' | 'cactus' | 'keg' | 'hawk' | 'coil' | 'penguin' | 'snowball' | 'ghost';

export type BossVariant = 'queen' | 'serpent' | 'owl';

export type UpgradeVariant =
  | 'pierce'
  | 'split'
  | 'blast'
  | 'ricochet'
  | 'heavy'
  | 'quick'
  | 'homing'
  | 'lightning'
  | 'frost'
  | 'rocket'
  | 'giant'
  | 'gold'
  | 'shield'
  | 'heart';

export interface EnemyEntity extends Entity {
  kind: 'enemy';
  shape: Shape;
  color: Color;
  /** Encloses the outline. A triangle is equilateral and points up. */
  radius: number;
  /** More than 1 while it wears armour. */
  hitsLeft: number;
  /** Set on the bombs that a boss throws, which count as red circles. */
  thrown?: true;
  /** In quest. */
  variant?: EnemyVariant;
  /** In quest, while shots pass through it. */
  faded?: true;
}

export interface ProjectileEntity extends Entity {
  kind: 'projectile';
  radius: number;
}

export type PowerUpVariant = 'points' | 'repair' | 'shield' | 'triple-shot' | 'slow-time';

export interface PowerUpEntity extends Entity {
  kind: 'power-up';
  variant: PowerUpVariant;
  radius: number;
}

export interface BossEntity extends Entity {
  kind: 'boss';
  radius: number;
  hitsLeft: number;
  /** In quest. */
  variant?: BossVariant;
  /** In quest, while shots pass through it. */
  faded?: true;
}

/** In quest, an enemy that has been knocked flying. It takes out those that it hits, and does no harm. */
export interface KnockedEntity extends Entity {
  kind: 'knocked';
  variant: EnemyVariant;
  radius: number;
}

/** In quest, one of the three that are offered after a wave. */
export interface UpgradeEntity extends Entity {
  kind: 'upgrade';
  variant: UpgradeVariant;
  radius: number;
}

/** It hangs still, and cannot be hit. */
export interface MagnetEntity extends Entity {
  kind: 'magnet';
  /** How far its pull reaches. */
  radius: number;
}

export type SlingEntity =
  EnemyEntity | ProjectileEntity | PowerUpEntity | BossEntity | MagnetEntity | KnockedEntity | UpgradeEntity;

export interface QuestStatus {
  /** From 1 to 3. */
  land: number;
  /** From 1 to 4 in each land. The fourth is the boss. */
  wave: number;
  /** In the order in which they were taken. One that is stacked comes more than once. */
  upgrades: UpgradeVariant[];
}

export interface ArcadeStatus {
  wave: number;
  /** Shots in a row that have hit. */
  combo: number;
  multiplier: number;
  shield: boolean;
  /** Seconds left. */
  tripleShot: number;
  /** Seconds left. */
  slowTime: number;
}

export interface Sling {
  /** The rest point, from which every shot leaves. */
  x: number;
  y: number;
  /** The length of a full pull. */
  maxPull: number;
  /** How far a full pull carries. */
  range: number;
  /** A projectile's speed at launch. */
  speed: number;
}

export interface Layout {
  field: Size;
  groundY: number;
  sling: Sling;
}

export interface SlingScene extends Scene {
  entities: SlingEntity[];
  sling: Sling & { loaded: boolean };
  groundY: number;
  /** In arcade and daily, once a run has begun. */
  arcade?: ArcadeStatus;
  /** In quest, once a run has begun. */
  quest?: QuestStatus;
  /** In quest, the x of each side wall. */
  walls?: { left: number; right: number };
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
  /** How many hits it took when new. */
  toughness: number;
}

/** The projectiles of one shot. */
export interface Volley {
  /** How many have not yet missed. */
  flying: number;
  hasHit: boolean;
}

export interface Projectile extends ProjectileEntity, Motion {
  rangeLeft: number;
  volley: Volley;
  /** The magnets' pull in the coming tick, in units per second squared. */
  force: Point;
  banked: boolean;
  /** The change of velocity that magnets have made to it, in all. */
  bent: number;
}

export interface PowerUp extends PowerUpEntity, Motion {
  gravity: number;
}

export interface Boss extends BossEntity, Motion {
  toughness: number;
  /** The ages, in ticks, at which its dash ends, it may dash again, it next throws, and it was last hit. */
  dashEnds: number;
  dashReady: number;
  nextThrow: number;
  lastHit: number;
}

export interface Bomb extends Entity, Motion {
  kind: 'bomb';
  radius: number;
}

export interface Magnet extends MagnetEntity {
  bornTick: number;
}

export type Target = Enemy | PowerUp | Boss | Bomb;
export type Mover = Target | Projectile;

/** A unit direction of flight, and the share of the full range. */
export interface Aim extends Point {
  power: number;
}

/** The decisions in which one mode differs from another. */
export interface Mode {
  /** Called once a shot has left the sling. */
  onShot?(aim: Aim): void;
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

/** What the view and the controls may read of the arena. */
export interface ArenaState {
  layout: Layout;
  tick: number;
  health: number;
  targets: Set<Target>;
  projectiles: Set<Projectile>;
  magnets: Magnet[];
  /** Only arcade and daily have one. */
  status?: ArcadeStatus;
  loaded: boolean;
  /** The tick at which the sling is loaded again. */
  loadedAt: number;
}

export type SlingCue =
  | { type: 'shot'; pullX: number; pullY: number; power: number }
  | { type: 'destroyed'; target: Target; points: number; banked?: boolean }
  | { type: 'dented'; target: Enemy | Boss; points: number }
  | { type: 'landed'; target: Target; hurt: boolean }
  | { type: 'spent' | 'bounced' | 'shielded' | 'thrown' | 'dodged'; at: Point }
  | { type: 'collected'; target: PowerUp; points: number }
  | { type: 'wave'; wave: number; boss: boolean }
  | { type: 'cleared'; points: number }
  | { type: 'combo-lost' };

export interface SlingTypes {
  settings: SlingSettings;
  action: ShootAction;
  scene: SlingScene;
  /** @internal */
  state: ArenaState;
  /** @internal */
  cue: SlingCue;
}
