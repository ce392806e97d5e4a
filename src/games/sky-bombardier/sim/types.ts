import type { Entity, Point, Scene, Snapshot } from '../../../kit/rules.js';
import type { BomberSettings } from '../settings.js';

export type BomberAction =
  { type: 'bomb' } | { type: 'missile' } | { type: 'nudge'; direction: 'up' | 'down' };

/** A bat flutters, a ghost drifts and a wasp darts. */
export type MonsterVariant = 'bat' | 'ghost' | 'wasp';

export interface HelicopterEntity extends Entity {
  kind: 'helicopter';
  width: number;
  height: number;
}

/** Listed for as long as it stands. */
export interface BuildingEntity extends Entity {
  kind: 'building';
  blocks: number;
  width: number;
  height: number;
  /** In the campaign. */
  variant?: 'tower' | 'bunker' | 'tank';
  /** In the campaign: what is on its roof, if anything. */
  roof?: 'people' | 'lair' | 'crane';
  /** In the campaign: the width of the middle part, where a hit is direct. */
  targetWidth?: number;
}

export interface MonsterEntity extends Entity {
  kind: 'monster';
  variant: MonsterVariant;
}

export interface ShotEntity extends Entity {
  kind: 'bomb' | 'missile';
}

export interface BomberScene extends Scene {
  /** From 1. */
  pass: number;
  city: number;
  blocks: number;
  totalBlocks: number;
  bombs: number;
  missiles: number;
  entities: (HelicopterEntity | BuildingEntity | MonsterEntity | ShotEntity)[];
  rowHeight: number;
  groundY: number;
  /** Only in the campaign, once a run has begun. */
  campaign?: {
    stage: 'arriving' | 'raid' | 'cleared' | 'won' | 'down';
    /** The tallest building, in blocks, that the helicopter now flies over. */
    clearance: number;
    streak: number;
    multiplier: number;
    rescued: number;
  };
}

export type BomberSnapshot = Snapshot<BomberScene>;

export interface Building {
  id: number;
  x: number;
  width: number;
  blocks: number;
  /** How many blocks it had at first. */
  built: number;
}

export interface Monster extends MonsterEntity {
  age: number;
  speed: number;
  /** The y of the row that it is making for, and the age at which it picks another. */
  rowY: number;
  shiftsAt: number;
}

/** What the view and the HUD may read of the raid. */
export interface RaidState {
  settings: BomberSettings;
  health: number;
  helicopter: HelicopterEntity;
  buildings: Building[];
  monsters: Set<Monster>;
  shots: Set<ShotEntity>;
  pass: number;
  blocks: number;
  totalBlocks: number;
  bombs: number;
  missiles: number;
  /** The tick until which monsters pass through the helicopter. */
  graceUntil: number;
}

export interface BomberTypes {
  settings: BomberSettings;
  action: BomberAction;
  scene: BomberScene;
  /** @internal */
  state: RaidState;
  /** @internal */
  cue:
    | { type: 'bomb' | 'missile' | 'nudge' | 'pass' | 'wasted' | 'crashed'; at: Point }
    | { type: 'crumbled'; at: Point; building: Building; points: number }
    | { type: 'shot-down' | 'touched'; at: Monster; points: number };
}
