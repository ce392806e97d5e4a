import type { Entity, Point } from '../../../../kit/rules.js';
import type { JetpackSettings } from '../../settings.js';
import type { JetpackScene } from '../../sim/types.js';
import type { STUNTS } from './tuning.js';

export interface DashAction {
  type: 'hold';
  control: 'thrust';
  down: boolean;
}

export type Gift = 'magnet' | 'mount' | 'heart';
export type Stunt = keyof typeof STUNTS;

/** Each kind of thing, with its own fields. */
export interface OwnFields {
  coin: { value: number };
  gift: { gift: Gift };
  /** Its emitters are at (x - dx, y - dy) and (x + dx, y + dy). */
  'fire-line': { dx: number; dy: number };
  /** `beats` counts from its turn, and so starts below 0. Its way in and way out lie `bend` to each side of `level`. */
  boomerang: { beats: number; level: number; bend: number };
  /** `beats` counts from its arrival. */
  dragon: { beats: number; roars: boolean };
  'ice-ball': object;
  ring: object;
  nest: object;
}

export type Kind = keyof OwnFields;

export type Thing<Which extends Kind = Kind> = {
  [Each in Which]: Entity & OwnFields[Each] & { kind: Each; update?: () => void };
}[Which];

export interface Ending {
  type: 'crash' | 'home';
  since: number;
}

/** What the view and the HUD may read of a run. */
export interface DashState {
  tick: number;
  health: number;
  fieldWidth: number;
  things: Set<Thing>;
  /** Her x is the distance that she has come. */
  player: Entity;
  held: { thrust: boolean };
  /** Whether the jet is on. It follows the control, at a thumb's pace. */
  thrusts: boolean;
  isMounted: boolean;
  /** Whether a ring has her. */
  isCarried: boolean;
  /** The ticks until which a magnet lasts, and a hit protects her. */
  magnetUntil: number;
  graceUntil: number;
  /** Stunts since she last lost a heart. */
  heat: number;
  multiplier: number;
  /** Counts from 0. */
  land: number;
  /** Where each land ends. */
  borders: number[];
  ending?: Ending;
}

export interface DashCue {
  type:
    | 'coin'
    | Stunt
    | Gift
    | 'multiplied'
    | 'hurt'
    | 'thrown'
    | 'dismounted'
    | 'crashed'
    | 'landed'
    | 'warned'
    | 'roared'
    | 'spat'
    | 'crossed'
    | 'home';
  at: Point;
  points?: number;
  /** A coin's own worth. */
  value?: number;
}

export interface DashTypes {
  settings: JetpackSettings;
  action: DashAction;
  scene: JetpackScene;
  /** @internal */
  state: DashState;
  /** @internal */
  cue: DashCue;
}
