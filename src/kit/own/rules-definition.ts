// The rules of a host's own game, as its author writes them. The definition itself is what passes between a game, a
// server and any release of either, so nothing in it may change.
import type { Size } from '../../core/maths.js';
import type { Setting } from '../../core/setting-kinds.js';
import type { Entity } from '../../core/simulation.js';

/** Each is made by `number()`, `keyword()` or their like. */
export type Fields = Record<string, Setting>;

export type ValuesIn<Table extends Fields> = { -readonly [Name in keyof Table]: Table[Name]['fallback'] };

/** A run's settings: the game's own, and the two that every game has. */
export type SettingsIn<Table extends Fields> = ValuesIn<Table> & {
  difficulty: 'easy' | 'medium' | 'hard';
  timeLimit: number;
};

export type ActionIn<Actions extends Record<string, Fields>> = {
  [Type in keyof Actions & string]: { type: Type } & ValuesIn<Actions[Type]>;
}[keyof Actions & string];

/** What the rules know of their run, and what they can do to it. */
export interface Run<Settings = object, Cues = object, Achievement = string> {
  readonly settings: Readonly<Settings>;
  /** The ticks played so far, 60 to the second. */
  readonly tick: number;
  /** The same, in seconds. */
  readonly time: number;
  readonly score: number;
  readonly health: number;
  /** From 0 up to, but not including, 1. The same seed gives the same numbers. */
  random(): number;
  /** Adds a whole number to the score. `cause` goes into the `score` event. */
  award(points: number, cause: string): void;
  /** Takes health, and ends the run when none is left. In a run that began with none, it does nothing. */
  hurt(amount: number, cause: string): void;
  /** Gives health back, up to what the run began with. */
  heal(amount: number): void;
  /** Tells the picture and the sound that something has happened. */
  cue<Name extends keyof Cues>(name: Name, fields?: Partial<Cues[Name]>): void;
  /** Safe to repeat: an achievement is reported once in a run. */
  achieve(id: Achievement): void;
  /** Ends the run after this tick. With the reason `victory`, the player has won. */
  end(reason: string): void;
}

/** What `defineRules` takes. */
export interface RulesDefinition<
  State = unknown,
  Table extends Fields = Fields,
  Actions extends Record<string, Fields> = Record<string, Fields>,
  Cues extends Record<string, object> = Record<string, object>,
  Achievement extends string = string,
> {
  /** The element's name, and the game's in its replays and events. */
  tag: string;
  /** Raise it when the same actions would earn another score. By default 1. */
  version?: number;
  /** The size of the place where the game is played, in units of its own. */
  field: Size;
  /** Each becomes an attribute and a property. */
  settings?: Table;
  /** The default of `time-limit`, in seconds. Without one, only the rules end a run. */
  timeLimit?: number;
  /** What each difficulty changes. Without this, the title screen offers none. */
  difficulties?: { [Level in 'easy' | 'hard']?: NoInfer<Partial<ValuesIn<Table> & { timeLimit: number }>> };
  /** What the player can do, each with its fields. */
  actions: Actions;
  /** What the picture and the sound are told of, each with the defaults of its fields. */
  cues?: Cues;
  /** English names, by id. */
  achievements?: Record<Achievement, string>;
  /** The hearts that a run begins with. */
  health?(settings: NoInfer<SettingsIn<Table>>): number;
  /** Makes a run's state, which is plain data. */
  start(run: Pick<Run<NoInfer<SettingsIn<Table>>>, 'settings' | 'random'>): State;
  /** Changes the state for an action. Return `false` if it changed nothing, to keep it out of the replay. */
  apply(
    state: NoInfer<State>,
    action: NoInfer<ActionIn<Actions>>,
    run: NoInfer<Run<SettingsIn<Table>, Cues, Achievement>>,
  ): unknown;
  /** Changes the state by one tick. */
  step(state: NoInfer<State>, run: NoInfer<Run<SettingsIn<Table>, Cues, Achievement>>): void;
  /** The figures for the result screen and for `game-over`. */
  stats?(state: NoInfer<State>): Record<string, number>;
  /** What a snapshot lists as its `entities`. */
  entities?(state: NoInfer<State>): Entity[];
}

/** Any game's rules, whatever their types. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Nothing else fits both what a method takes and what it gives.
export type AnyRules = RulesDefinition<any, any, any, any, any>;

type PartsOf<Rules> =
  Rules extends RulesDefinition<infer State, infer Table, infer Actions, infer Cues, infer Achievement>
    ? {
        state: State;
        settings: SettingsIn<Table>;
        action: ActionIn<Actions>;
        cues: Cues;
        achievement: Achievement;
      }
    : never;

export type StateOf<Rules extends AnyRules> = PartsOf<Rules>['state'];
export type SettingsOf<Rules extends AnyRules> = PartsOf<Rules>['settings'];
export type ActionOf<Rules extends AnyRules> = PartsOf<Rules>['action'];
export type CuesOf<Rules extends AnyRules> = PartsOf<Rules>['cues'];

/** The types of a host's game, as the element and the headless entry name them. */
export interface TypesOf<Rules extends AnyRules> {
  settings: SettingsOf<Rules>;
  action: ActionOf<Rules>;
  scene: { health: number; field: Size; entities: Entity[]; state: StateOf<Rules> };
  /** @internal */
  state: { settings: SettingsOf<Rules>; health: number; own: StateOf<Rules> };
  /** @internal */
  cue: { type: string; fields: object };
}
