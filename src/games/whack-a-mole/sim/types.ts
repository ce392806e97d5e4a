import type { Entity, Point, Scene, Snapshot } from '../../../kit/rules.js';
import type { MoleSettings } from '../settings.js';

export type Variant = 'standard' | 'fire' | 'zombie';

/** Holes are 0 to 8, in reading order. */
export interface WhackAction {
  type: 'whack';
  hole: number;
}

/** Listed for exactly as long as it can be hit. */
export interface MoleEntity extends Entity {
  kind: 'mole';
  /** Only rush has `golden` and `decoy`. */
  variant: Variant | 'golden' | 'decoy';
  hole: number;
  hitsLeft: number;
}

export interface MoleScene extends Scene {
  entities: MoleEntity[];
  /** The middle of each hole's square of the field. */
  holes: Point[];
  /** While it is true, whacks are dropped. */
  stunned: boolean;
  /** Only in rush. */
  rush?: {
    /** The seconds that are left. */
    clock: number;
    /** The moles beaten since the last mistake. */
    streak: number;
    multiplier: number;
    /** How near the next frenzy is, from 0 to 1. */
    meter: number;
    /** The seconds of frenzy that are left, or 0. */
    frenzy: number;
  };
}

export type MoleSnapshot = Snapshot<MoleScene>;

/** Times are ticks. */
export interface Mole {
  id: number;
  variant: Variant;
  hitsLeft: number;
  roseAt: number;
  lastHitAt: number;
  /** When it sinks, or when it was killed. */
  leavesAt: number;
}

export type Tally = Record<'kills' | 'misses' | 'whacks' | 'hits' | Variant, number>;

/** What the view may read of the garden. */
export interface GardenState {
  health: number;
  /** Each hole's latest mole. It stays here after it has left, to be drawn sinking. */
  moles: (Mole | undefined)[];
  /** The tick until which whacks are dropped. */
  stunnedUntil: number;
  tally: Tally;
}

export interface MoleTypes {
  settings: MoleSettings;
  action: WhackAction;
  scene: MoleScene;
  /** @internal */
  state: GardenState;
  /** @internal */
  cue:
    | { type: 'rose' | 'hit' | 'killed' | 'missed'; hole: number; mole: Mole }
    | { type: 'stunned'; hole: number };
}
