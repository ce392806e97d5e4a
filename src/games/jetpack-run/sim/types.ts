import type { Entity, Point, Scene, Snapshot } from '../../../kit/rules.js';
import type { JetpackSettings } from '../settings.js';

export type Control = 'left' | 'right' | 'thrust';

export type JetpackAction =
  { type: 'hold'; control: Control; down: boolean } | { type: 'dive' } | { type: 'throw' };

export type PowerUpVariant = 'points' | 'health' | 'shield';

/** Each kind of entity, with its own fields. */
export interface OwnFields {
  /** `shield` is seconds left. `state` is `held` on a magnet, and `riding` on a ring. */
  player: { radius: number; facing: 1 | -1; shield: number; state: 'free' | 'held' | 'riding' };
  coin: { radius: number; value: number };
  /** `radius` is its reach. It lets go, for good, when `grip` has been dived down to 0. */
  magnet: { radius: number; grip: number };
  'power-up': { radius: number; variant: PowerUpVariant };
  /** Its emitters are at (x - dx, y - dy) and (x + dx, y + dy). */
  'fire-line': { dx: number; dy: number; lit: boolean };
  /** Its two flames are `gap` apart, above and below y. */
  'fire-beam': { width: number; gap: number; lit: boolean };
  boomerang: { radius: number };
  dragon: { radius: number };
  'ice-ball': { radius: number };
  balloon: { radius: number };
  /** The upper half of a circle about (x, y). */
  ring: { radius: number };
  /** Shows where something is about to come in from the right. */
  warning: { of: 'boomerang' | 'dragon' };
  /** Only in dash: the bee, waiting for a rider. */
  mount: { radius: number };
  /** Only in dash: where the run ends. */
  nest: object;
}

export type Kind = keyof OwnFields;

export type JetpackEntity<Which extends Kind = Kind> = {
  [Each in Kind]: Entity & { kind: Each } & OwnFields[Each];
}[Which];

/** Entities' x is in world units. The field shows from `cameraX` on. */
export interface JetpackScene extends Scene {
  entities: JetpackEntity[];
  cameraX: number;
  /** The furthest that the player has come, in world units. */
  distance: number;
  ceilingY: number;
  floorY: number;
  /** Only during a run of dash. `land` counts from 1, and `magnet` is seconds left. */
  dash?: { land: number; multiplier: number; mounted: boolean; magnet: number };
}

export type JetpackSnapshot = Snapshot<JetpackScene>;

/** An entity as the simulation keeps it. */
export type Thing<Which extends Kind = Kind> = JetpackEntity<Which> & {
  age: number;
  /** Called each tick, before it moves by its velocity. */
  update?: () => void;
};

/** What the view and the HUD may read of the cave. */
export interface CaveState {
  tick: number;
  health: number;
  things: Set<Thing>;
  player: Thing<'player'>;
  held: Record<Control, boolean>;
  /** The magnet or the ring that has the player. */
  carrier?: Thing<'magnet' | 'ring'>;
  cameraX: number;
  /** How far the view moved in the last tick. */
  scrolled: number;
  distance: number;
  /** The tick until which the last hit protects the player. */
  graceUntil: number;
}

export interface JetpackTypes {
  settings: JetpackSettings;
  action: JetpackAction;
  scene: JetpackScene;
  /** @internal */
  state: CaveState;
  /** @internal */
  cue: {
    type:
      | 'jumped'
      | 'dived'
      | 'threw'
      | 'splashed'
      | 'doused'
      | 'coin'
      | 'hurt'
      | 'caught'
      | 'tugged'
      | 'freed'
      | 'boarded'
      | 'warned'
      | 'spat'
      | PowerUpVariant;
    at: Point;
    points?: number;
  };
}
