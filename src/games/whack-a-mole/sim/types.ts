import type { Entity, Point, Scene, Snapshot } from '../../../kit/rules.js';
import type { MoleSettings } from '../settings.js';
import type { Garden } from './garden.js';

export type Variant = 'standard' | 'fire' | 'zombie';

/** Holes are 0 to 8, in reading order. */
export interface WhackAction {
  type: 'whack';
  hole: number;
}

/** Listed for exactly as long as it can be hit. */
export interface MoleEntity extends Entity {
  kind: 'mole';
  variant: Variant;
  hole: number;
  hitsLeft: number;
}

export interface MoleScene extends Scene {
  entities: MoleEntity[];
  /** The middle of each hole's square of the field. */
  holes: Point[];
  /** While it is true, whacks are dropped. */
  stunned: boolean;
}

export type MoleSnapshot = Snapshot<MoleScene>;

/** Times are ticks. */
export interface Mole {
  id: number;
  variant: Variant;
  hitsLeft: number;
  rose: number;
  lastHit: number;
  /** When it sinks, or when it was killed. */
  leaves: number;
}

export type Tally = Record<'kills' | 'misses' | 'whacks' | 'hits' | Variant, number>;

export interface MoleTypes {
  settings: MoleSettings;
  action: WhackAction;
  scene: MoleScene;
  /** @internal */
  state: Garden;
  /** @internal */
  cue:
    | { type: 'rose' | 'hit' | 'killed' | 'missed'; hole: number; mole: Mole }
    | { type: 'stunned'; hole: number };
}
