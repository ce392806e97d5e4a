// The picture, sound and controls of a host's own game, as its author writes them. All of this is promised for good.
import type { Tone } from '../../audio/tones.js';
import type { Point, Size } from '../../core/maths.js';
import type { ReadonlyState } from '../../core/simulation.js';
import type { GamepadButtonName } from '../../input/inputs.js';
import type { ActionOf, AnyRules, CuesOf, RulesDefinition, SettingsOf, StateOf } from './rules-definition.js';

/** Every game has these two. */
type Colors<Color extends string> = Readonly<Record<Color | 'background' | 'accent', string>>;

/** Something to paint on, in field units. */
export interface Surface<Color extends string = string> {
  context: CanvasRenderingContext2D;
  /** The game's colours, as the host has themed them. */
  colors: Colors<Color>;
}

export interface Scenery<Color extends string = string> extends Surface<Color> {
  /** The element's edges, in field units. They lie beyond the field when the element has another shape. */
  viewport: { left: number; top: number; right: number; bottom: number };
}

export interface Placement extends Point {
  /** In units per second. With these, it moves smoothly between ticks. */
  vx?: number;
  vy?: number;
  /** In radians, clockwise. */
  angle?: number;
  scale?: number;
  /** Multiply `scale` along the sprite's own axes. -1 mirrors it. */
  scaleX?: number;
  scaleY?: number;
  opacity?: number;
}

/** One picture to draw. */
export interface Frame<
  Sprite extends string = string,
  Color extends string = string,
  Message extends string = string,
> extends Scenery<Color> {
  /** Game seconds, moving on between ticks. */
  time: number;
  /** Whether the player asks for less motion. */
  reducedMotion: boolean;
  /** Whether this is the title screen's picture, on which `text` draws nothing. */
  isTitle: boolean;
  /** Draws a sprite about a point, or the host's picture in its place. */
  sprite(name: Sprite, at: Placement): void;
  /** Draws outlined text about a point, in the host's font. */
  text(text: string, at: Placement & { size?: number; color?: keyof Colors<Color> }): void;
  /** One of the game's messages, in the page's language. */
  message(key: Message, blanks?: Record<string, string | number>): string;
}

/** What can answer a cue. Under reduced motion, each is calmer by itself. */
export interface Effects<
  Sprite extends string = string,
  Color extends string = string,
  Message extends string = string,
> {
  /** Throws specks of a colour out from a point, or copies of a sprite. */
  burst(at: Point, style?: { color?: keyof Colors<Color>; sprite?: Sprite; count?: number }): void;
  /** Text that pops up, rises and fades. */
  label(text: string, at: Point): void;
  /** Plays what `tune()` or `sweep()` made. */
  sound(tones: Tone[]): void;
  shake(): void;
  /** Shows a short notice, and says it to a screen reader. */
  notify(text: string): void;
  /** One of the game's messages, in the page's language. */
  message(key: Message, blanks?: Record<string, string | number>): string;
}

/** What turns the player's presses into actions, during one run. Points are in field units. */
export interface Controls<Input extends string = string> {
  /** Once for each press of a key, a gamepad's button or a touch button, however long it is held. */
  press?(input: Input): void;
  release?(input: Input): void;
  pointerDown?(at: Point): void;
  /** Also called for a mouse that only hovers. */
  pointerMove?(at: Point): void;
  pointerUp?(at: Point): void;
  /** Called before each tick. */
  tick?(): void;
}

export interface Player<Rules extends AnyRules, Input extends string> {
  state: ReadonlyState<StateOf<Rules>>;
  /** Takes effect on the next tick. */
  act(action: ActionOf<Rules>): void;
  /** Whether that input is down, or with `pointer` a finger or the mouse's button. */
  isHeld(input: Input | 'pointer'): boolean;
}

export interface InputDefinition {
  /** As `KeyboardEvent.code` names them. */
  keys: string[];
  gamepad?: Exclude<GamepadButtonName, 'start'>[];
  /** A touch button under one thumb. Its icon is one of these words, or SVG path data in a box of 24. */
  touch?: {
    side: 'left' | 'right';
    icon: 'left' | 'right' | 'up' | 'down' | 'star' | 'play' | (string & {});
  };
}

export interface SpriteDefinition<Color extends string> extends Size {
  /** Paints it once, about the origin and within its size. */
  paint(surface: Surface<Color>): void;
}

/** The keys that have an English text even if the game gives none. */
type Label = `${'input' | 'stat' | 'setting' | 'over' | 'achievement'}.${string}`;

/** What `defineGame` takes. */
export interface GameDefinition<
  Rules extends AnyRules = RulesDefinition,
  Sprite extends string = string,
  Input extends string = string,
  Color extends string = string,
  Message extends string = string,
> {
  rules: Rules;
  /** The English texts. `hint` shows in a first run, and `instructions` is read to a screen reader. */
  messages: Record<Message, string> & { title: string; hint: string; instructions: string };
  /** Those texts in other languages, such as `de`. */
  translations?: Record<string, Partial<Record<NoInfer<Message> | Label, string>>>;
  /** The element's natural size in CSS pixels. By default it is the field's. */
  size?: Size;
  /** Each becomes the default of a custom property, `--game-<name>`. */
  colors?: Record<Color, string>;
  /** Each can be replaced with an attribute, `image-<name>`. */
  sprites?: Record<Sprite, SpriteDefinition<NoInfer<Color>>>;
  /** The keys and buttons of each named input. */
  inputs: Record<Input, InputDefinition>;
  /** Called as each run starts. */
  controls(player: NoInfer<Player<Rules, Input>>): NoInfer<Controls<Input>>;
  /** Paints what never moves, over the `background` colour. It is called only when the size or the theme changes. */
  backdrop?(scenery: NoInfer<Scenery<Color>>): void;
  /** Only draws. It is called any number of times for a tick, and for the title screen. */
  draw(
    state: NoInfer<ReadonlyState<StateOf<Rules>>>,
    frame: NoInfer<Frame<Sprite, Color, Message> & { settings: Readonly<SettingsOf<Rules>> }>,
  ): void;
  /** For a world that scrolls: the point of it that is at the field's top left corner. */
  camera?(state: NoInfer<ReadonlyState<StateOf<Rules>>>): Partial<Pick<Placement, 'x' | 'y' | 'vx' | 'vy'>>;
  /** More for the HUD. Each is read after any cue or score, and once a second. Its label is the message of its name. */
  readouts?: Record<string, (state: NoInfer<ReadonlyState<StateOf<Rules>>>) => number | string>;
  /** What each cue looks and sounds like. */
  onCue?: NoInfer<{
    [Name in keyof CuesOf<Rules>]?: (
      cue: CuesOf<Rules>[Name],
      effects: Effects<Sprite, Color, Message>,
    ) => void;
  }>;
}
