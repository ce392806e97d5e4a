import type { Size } from './maths.js';
import type { Random } from './random.js';
import type { CommonSettings, SettingRules } from './settings.js';

export type Phase = 'ready' | 'playing' | 'paused' | 'over' | 'watching';

export interface Action {
  type: string;
}

/** Positions are centres in field units, y down. Velocities are units per second. */
export interface Entity {
  id: number;
  kind: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** The part of a snapshot that a game supplies. Games add fields of their own. */
export interface Scene {
  health: number;
  field: Size;
  entities: Entity[];
}

export type Snapshot<GameScene extends Scene = Scene> = {
  game: string;
  phase: Phase;
  time: number;
  score: number;
} & GameScene;

/** A state or a cue as a view sees it: read-only at every depth, and without its methods. */
export type ReadonlyState<T> = T extends readonly unknown[]
  ? { readonly [Index in keyof T]: ReadonlyState<T[Index]> }
  : T extends ReadonlyMap<infer Key, infer Value>
    ? ReadonlyMap<ReadonlyState<Key>, ReadonlyState<Value>>
    : T extends ReadonlySet<infer Item>
      ? ReadonlySet<ReadonlyState<Item>>
      : T extends object
        ? {
            readonly [
              Key in keyof T as NonNullable<T[Key]> extends (...args: never) => unknown ? never : Key
            ]: ReadonlyState<T[Key]>;
          }
        : T;

/** The types that make one game differ from another. */
export interface GameTypes {
  settings: CommonSettings;
  action: Action;
  scene: Scene;
  /**
   * The live state that the view reads.
   * @internal
   */
  state: { readonly health: number };
  /**
   * A moment that the view may show or sound. Cues never affect the rules.
   * @internal
   */
  cue: { type: string };
}

/** What a simulation may ask of the run that holds it. */
export interface Referee<Game extends GameTypes> {
  /** Ticks played so far, the one being stepped included. */
  readonly tick: number;
  readonly score: number;
  readonly over: boolean;
  random(purpose: string): Random;
  award(points: number, cause: string): void;
  reportDamage(health: number, amount: number, cause: string): void;
  /** Safe to repeat: an achievement is reported once in a run. */
  achieve(id: string): void;
  cue(cue: Game['cue']): void;
  end(reason: string): void;
}

export interface Simulation<Game extends GameTypes> {
  readonly state: Game['state'];
  /** Returns whether the action had any effect. */
  apply(action: Game['action']): boolean;
  step(): void;
  describe(): Game['scene'];
  stats(): Record<string, number>;
}

/** One game's rules. */
export interface Rules<Game extends GameTypes = GameTypes> extends SettingRules<Game['settings']> {
  /** Raised by any change of outcome, since replays are verified against it. */
  version: number;
  /** English names by id. */
  achievements: Record<string, string>;
  /** For a mode whose runs are long but cheap: how many seconds of one are verified, unless the server says. */
  maxTime?(settings: Game['settings']): number | undefined;
  /** The modes that have rules of their own. Only the catalogue adds them, so that no page pays for them all. */
  modes?: Record<string, Rules>;
  /** Returns a clean copy of an action, or throws with the reason that it is malformed. */
  readAction(action: Record<string, unknown>): Game['action'];
  simulate(settings: Game['settings'], referee: Referee<Game>): Simulation<Game>;
}
