import type { MoleSettings } from '../../settings.js';
import type { MoleEntity, MoleScene, WhackAction } from '../../sim/types.js';
import type { Layout } from './layout.js';

export type Variant = MoleEntity['variant'];

/** What a stage brings. Each has a notice. */
export type News =
  'golden' | 'decoy' | 'fire' | 'zombie' | 'snake' | 'minefield' | 'ring' | 'swarm' | 'horde' | 'inferno';

/** The moles of one pattern. Beating them all is a _sweep_. */
export interface Group {
  size: number;
  beaten: number;
  /** Whether one has got away. */
  isSpoilt: boolean;
}

/** Times are ticks. */
export interface Mole {
  id: number;
  hole: number;
  variant: Variant;
  hitsLeft: number;
  roseAt: number;
  lastHitAt: number;
  /** When it sinks, or when it was beaten. */
  leavesAt: number;
  group?: Group;
  /** One of a frenzy's, which costs nothing if it gets away. */
  isGuest?: boolean;
}

export type Tally = Record<
  'kills' | 'misses' | 'whacks' | 'hits' | 'golden' | 'decoys' | 'sweeps' | 'frenzies' | 'streak' | 'seconds',
  number
>;

/** What the view may read of a run. Times are ticks. */
export interface RushState {
  health: number;
  layout: Layout;
  /** Each hole's latest mole. It stays here after it has left, to be drawn sinking. */
  moles: (Mole | undefined)[];
  /** What is left, by the clock or by the host's limit if that comes sooner. */
  timeLeft: number;
  /** How long the clock has run. It stands still in a frenzy. */
  elapsed: number;
  multiplier: number;
  /** The moles beaten towards the next multiplier. */
  steps: number;
  /** From 0 to 1. */
  meter: number;
  /** What is left of a frenzy, or 0. */
  frenzyLeft: number;
  stunnedUntil: number;
  lastWhack?: { hole: number; at: number };
  /** When the clock ran out. */
  rangAt?: number;
  tally: Tally;
}

export interface RushTypes {
  settings: MoleSettings;
  action: WhackAction;
  scene: MoleScene;
  state: RushState;
  cue:
    | { type: 'rose' | 'hit' | 'escaped' | 'exploded'; mole: Mole }
    | { type: 'beaten'; mole: Mole; points: number }
    | { type: 'swept'; hole: number; points: number }
    | { type: 'stunned' | 'tapped'; hole: number }
    | { type: 'news'; news: News }
    | { type: 'multiplied' | 'broken' | 'frenzy' | 'calm' | 'second' | 'rang' };
}
