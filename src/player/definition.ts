// What a game hands to the element that plays it: a definition for the title screen, and gameplay that loads later.
import type { Tune } from '../audio/band.js';
import type { Tone } from '../audio/tones.js';
import type { GameOverDetail } from '../core/events.js';
import type { Point, Size } from '../core/maths.js';
import type { SettingRules, SettingTable } from '../core/settings.js';
import type { Action, GameTypes, ReadonlyState, Rules } from '../core/simulation.js';
import type { Backdrop } from '../graphics/backdrop.js';
import type { Effects } from '../graphics/effects.js';
import type { Frame, Painter } from '../graphics/frame.js';
import type { InputListener, InputTable } from '../input/inputs.js';
import type { PointerListener } from '../input/pointer.js';
import type { Messages, Translator } from '../text/translator.js';
import type { Screen } from './screens/buttons.js';

/** What a game's own panel can show. */
export interface Progress {
  /** The run's mode, or on the title screen the chosen one. */
  mode: string;
  /** The ids of the achievements that the player has ever earned. */
  achievements: string[];
  /** The present run's statistics so far. The title screen has none. */
  stats?: Record<string, number>;
}

export interface HudDefaults {
  show: string[];
  position?: 'bottom';
}

/** All that a game's tag and title screen need. */
export interface GameDefinition<Game extends GameTypes = GameTypes> extends Backdrop {
  rules: SettingRules<Game['settings']>;
  /** Every attribute that is not a rule, its art table among them. */
  attributes: SettingTable;
  /** The settings that the player picks, unless the host has set them. A keyword gets a picker on the title screen. */
  picks: string[];
  /** On/off attributes of its own. Each gets a button, and is remembered once the player has switched it. */
  switches?: string[];
  /** The modes whose gameplay has a tune, and so a Music switch. */
  modesWithMusic?: string[];
  /** The names of its own HUD readouts. */
  readouts?: string[];
  /** What a HUD shows, and where, unless it is told. */
  hud?: HudDefaults;
  /** In CSS pixels. */
  naturalSize: Size;
  /**
   * CSS for the shadow tree. It leaves room around the field with `--above`, `--below`, `--beside` and `--gutter`,
   * and around the title screen's menu with `--menu-below` and `--menu-beside`.
   */
  styles: string;
  /** Defaults for the custom properties `--game-<name>` that its painters use. */
  colors: Record<string, string>;
  /** The images in a `skin` folder. */
  skinImages?: string[];
  /** The English texts that its title screen needs. */
  messages: Messages;
  /** For a game made with the kit: its own texts in other languages. */
  translations?: Record<string, Messages | undefined>;
  /** The settings that follow the element's shape. */
  fit?(box: Size): Partial<Game['settings']>;
  /** The snapshot's scene before a run has begun. */
  emptyScene(settings: Game['settings']): Game['scene'];
  /** For a mode with a clock of its own: the seconds that a HUD shows before a run has begun. */
  startingTime?(settings: Game['settings']): number;
  /** The title screen's picture, over the backdrop. */
  paintPoster: Painter;
  /** A panel of its own, on every screen, in the room that its styles leave. Without one, the root has the class `no-panel`. */
  renderPanel?(screen: Screen, progress: Progress): unknown;
  /** More for the title screen's menu. `picks` has those of the `offered` settings that the player may pick. */
  renderMenu?(screen: Screen, picks: Partial<Game['settings']>, offered: Game['settings']): unknown;
  load(): Promise<{ default: Gameplay<Game> }>;
}

/** How a game looks in the lobby, which shows this without loading the game. */
export interface Cabinet {
  title: string;
  color: string;
  /** An SVG that defines `#screen-<tag>`. */
  art: unknown;
}

/** How the player is playing. It can change in mid-run. */
export interface Scheme {
  aimsByTap(): boolean;
  usesGamepad(): boolean;
  /** Whether `key-map` has changed any of the mode's keys. */
  isMapped(): boolean;
  /** What is printed on an input's first key, or on its first button while a gamepad is in use. */
  nameOf(input: string): string;
}

/** What a game's controls may use during one run. */
export interface ControlsContext<Game extends GameTypes> {
  state: ReadonlyState<Game['state']>;
  /** A watched run has none. */
  scheme?: Scheme;
  act(action: Game['action']): void;
  sound(tones: Tone[]): void;
}

/** Turns the player's presses into actions, during one run. */
export interface Controls<Input extends string = string> extends InputListener<Input> {
  pointer: PointerListener;
  /**
   * For controls that aim with a gamepad's stick, which then presses no directions. Called in each frame, with -1 to
   * 1 each way. The direction pad counts as a stick too, unless an input has one of its directions.
   */
  stick?(at: Point): void;
  /** Whether the view's first-run demonstration shows how the player is playing. By default it does. */
  isAsDemonstrated?(): boolean;
  /** Called before each tick. */
  tick?(): void;
  /**
   * A watched run has no player, so this is called before each tick in place of all the rest, with the next action
   * and the ticks until it is made. It sets whatever the view reads of the controls, such as a pull.
   */
  mime?(action: Action, ticksLeft: number): void;
}

/** What a game's view may use during one run. */
export interface RunContext<Game extends GameTypes> {
  state: ReadonlyState<Game['state']>;
  /** In a race, the state of the rival's run at the same tick, until that run ends. */
  rival(): ReadonlyState<Game['state']> | undefined;
  translator: Translator;
  /** A watched run has none. */
  scheme?: Scheme;
  /** Drawn over whatever the view draws. */
  effects: Effects;
  /** Whether one of the game's switches is on. */
  isOn(name: string): boolean;
  sound(tones: Tone[]): void;
  shake(): void;
  /** Holds the run still for a moment, so that a hard hit lands. The rules never know. */
  freeze(seconds: number): void;
  /** Shows a short notice over the field, and says it to a screen reader. */
  notify(text: string): void;
}

/**
 * Draws a game's state and answers its cues, during one run. After a seek or a reload it is made in mid-run, and
 * has seen none of the earlier cues.
 */
export interface View<Game extends GameTypes> {
  /** In place of the game's own. It is painted again whenever this is another object. */
  readonly backdrop?: Backdrop;
  show(cue: ReadonlyState<Game['cue']>): void;
  /** Called after each tick, for sounds and effects that go on as long as some state does. */
  tick?(): void;
  /** Only draws. It is called any number of times for a tick, and while the run is paused. */
  draw(frame: Frame): void;
}

/** What a player has done so far in a run: the types of their actions, and the causes of their scores. */
export type Deeds = Record<'actions' | 'causes', ReadonlySet<string>>;

/** One thing that a new player is taught. */
export interface Lesson {
  /**
   * The hint's message key. `<message>.keys` is its second line, for a keyboard. Where there are no
   * touch buttons, `<message>.no-pad` takes its place, if the game has it. `Bindings.describe()` has the other variants.
   */
  message: string;
  isLearnt(deeds: Deeds): boolean;
}

/** How near a run came to an achievement. Its message `goal.<id>` says so, with `{count}` and `{needed}`. */
export interface Goal {
  id: string;
  count: number;
  needed: number;
}

/** Another value for one of the player's picks, such as the next level. */
export interface NextPick {
  name: string;
  value: number | string;
}

/** All that only a run needs. It is downloaded when the element nears the viewport. */
export interface Gameplay<Game extends GameTypes = GameTypes, GameControls extends Controls = Controls> {
  rules: Rules<Game>;
  /** The modes that have gameplay of their own, each downloaded when it is chosen. Their message keys must be new. */
  modes?: Record<string, () => Promise<{ default: Gameplay }>>;
  /** In place of the game's own. */
  hud?: HudDefaults;
  /** The message that tells a screen reader how to play, where it is not `instructions`. */
  instructions?: string;
  /** The rest of its English texts. They add to, or replace, those that every game has. */
  messages: Messages;
  /** CSS that only a run needs. It says where the hint and the notices lie, with the inset `--notice`. */
  styles: string;
  inputs: InputTable;
  createControls(context: ControlsContext<Game>): GameControls;
  createView(context: RunContext<Game>, controls: GameControls): View<Game>;
  /** The actions that let go of whatever is held in that state. A run that is restored begins with them. */
  releaseHeld?(state: ReadonlyState<Game['state']>): Game['action'][];
  /** In order. By default there is one, `hint`, until the player has acted and scored. The view shows the first. */
  lessons?: Lesson[];
  /** The switch that is on while the player plays by ear. */
  byEarSwitch?: string;
  /** The texts of its own HUD readouts, by name, read after each cue. `time` replaces the usual clock. */
  readouts?(state: ReadonlyState<Game['state']>, translator: Translator): Record<string, string>;
  /** Its music. The game's `modesWithMusic` must list the mode. */
  tune?(): Promise<{ default: Tune }>;
  /** How heated the play is, from 0 to 1. The tune builds with it. */
  intensity?(state: ReadonlyState<Game['state']>): number;
  /** The `stats` keys to show on the game-over screen. */
  shownStats(settings: Game['settings'], stats: Record<string, number>): string[];
  /** For the game-over screen, which shows the nearest that has never been earned. */
  goals?(stats: Record<string, number>): Goal[];
  /** The message key of that screen's heading, where it is not `over.<reason>`. */
  heading?(result: GameOverDetail): string | undefined;
  /** Whether that screen's score counts up. */
  countsUp?: boolean;
  /** Whether the game-over screen has a Share button. */
  canShare?(settings: Game['settings']): boolean;
  /** What the game-over screen offers ahead of Play again, and the next visit starts on. Its label is the message `<attribute>.next`. */
  nextPick?(result: GameOverDetail): NextPick | undefined;
}
