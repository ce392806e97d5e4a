import type { Entity, Point } from '../../../../kit/rules.js';
import type { BomberSettings } from '../../settings.js';
import type { BomberScene, BuildingEntity, MonsterEntity } from '../../sim/types.js';

export type Stage = NonNullable<BomberScene['campaign']>['stage'];

/** Right or left. */
export type Direction = 1 | -1;

export interface Building {
  id: number;
  /** Its place in the city, from 0 at the left. */
  lot: number;
  variant: NonNullable<BuildingEntity['variant']>;
  roof?: BuildingEntity['roof'];
  x: number;
  width: number;
  targetWidth: number;
  storeys: number;
  /** The tick at which it last lost storeys. */
  struckAt?: number;
  /** The tick at which its people were driven off, and how many storeys it had then. */
  fled?: { at: number; storeys: number };
  /** For a tank that has been hit: the tick at which it blows up. */
  blowsAt?: number;
}

/** The top of a tower, on its way over. */
export interface Fall {
  from: Building;
  /** The storeys that were left standing under it. */
  stump: number;
  storeys: number;
  direction: Direction;
  startedAt: number;
  /** Its place in a chain, from 1. */
  link: number;
}

/** What a bomb would meet. It is judged as the bomb is let go, which is when the player judged it. */
export interface Aim {
  building?: Building;
  isDirect: boolean;
  /** Whether the next pass would hit that building. */
  isClose: boolean;
}

export interface Bomb extends Entity, Aim {
  kind: 'bomb';
  direction: Direction;
}

export interface Monster extends MonsterEntity {
  health: number;
  /** The shots that are on their way to it. */
  incoming: number;
  bornAt: number;
  divesAt: number;
  struckAt?: number;
  /** Where it lurks until it dives. */
  perch: Point;
}

export interface Shot extends Entity {
  kind: 'missile';
  target: Monster;
}

/** What the view and the HUD may read. Each x is from 0 to `WIDTH`, whatever the field's width. */
export interface CampaignState {
  settings: BomberSettings;
  health: number;
  city: number;
  stage: Stage;
  /** The tick at which the stage began. */
  stageAt: number;
  helicopter: Entity;
  direction: Direction;
  /** The tallest building, in storeys, that the helicopter clears. */
  row: number;
  pass: number;
  /** The bombs that are left for this pass. */
  rack: number;
  streak: number;
  multiplier: number;
  buildings: Building[];
  totalStoreys: number;
  falls: Set<Fall>;
  bombs: Set<Bomb>;
  monsters: Set<Monster>;
  shots: Set<Shot>;
  /** The ticks at which these last happened. */
  hurtAt?: number;
  rescuedAt?: number;
}

export type CampaignCue =
  | { type: 'dropped' | 'turned' | 'fired' | 'arrived' | 'downed' | 'wrecked' }
  | { type: 'missed' | 'clanged' | 'built' | 'hatched' | 'fled' | 'touched'; at: Point }
  | { type: 'streak-lost'; multiplier: number }
  | { type: 'hit'; building: Building; at: Point; points: number; isDirect: boolean; isClose: boolean }
  | { type: 'toppled' | 'crashed'; building: Building; at: Point }
  | { type: 'landed'; building: Building; at: Point; points: number; link: number }
  | { type: 'razed'; building: Building; storeys: number }
  | { type: 'blew-up' | 'rescued'; at: Point; points: number }
  | { type: 'popped'; at: Monster }
  | { type: 'cleared'; points: number };

export interface CampaignTypes {
  settings: BomberSettings;
  action: { type: 'bomb' };
  scene: BomberScene;
  state: CampaignState;
  cue: CampaignCue;
}
