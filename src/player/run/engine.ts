import type { GameTypes, ReadonlyState, Rules } from '../../core/simulation.js';
import type { KeyListener } from '../../input/keyboard.js';
import type { PointerListener } from '../../input/pointer.js';
import type { Tone } from '../../audio/speaker.js';
import type { Frame } from '../../graphics/frame.js';
import type { Part, PartTag } from '../../ui/link.js';
import type { Finding } from '../../element/diagnostics.js';
import type { Shell } from '../shell.js';
import type { Translator } from '../../text/translator.js';
import type { Effects } from '../../graphics/effects.js';
import type { Pad } from '../../input/pad.js';
import { PLAY_MESSAGES } from './messages.js';
import { informPart } from './part-content.js';
import { proofread } from './proofread.js';
import { Session } from './session.js';
import { storeRecords } from './store-records.js';

/** What a game's view and controls may use during one run. */
export interface RunContext<Game extends GameTypes> {
  state: ReadonlyState<Game['state']>;
  translator: Translator;
  /** Drawn over whatever the view draws. */
  effects: Effects;
  /** Whether one of the game's switches is on. */
  isOn(name: string): boolean;
  act(action: Game['action']): void;
  sound(tones: Tone[]): void;
  shake(): void;
  /** Shows a short notice over the field, and says it to a screen reader. */
  notify(text: string): void;
}

/** Draws a game's state and answers its cues, during one run. It never changes the state. */
export interface View<Game extends GameTypes> {
  show(cue: ReadonlyState<Game['cue']>): void;
  /** Called after each tick, for sounds and effects that go on without a cue. */
  tick?(): void;
  /** It may be called any number of times for one tick, so it starts no sound or effect. */
  draw(frame: Frame): void;
}

/** What turns the player's presses into actions, during one run. */
export interface Input {
  pointer: PointerListener;
  keys: KeyListener;
  pad?: Pad;
  /** Called before each tick. */
  tick?(): void;
}

export interface Offer {
  /** Whether it takes the place of Play again as the screen's main button. */
  leads?: boolean;
  render(): unknown;
}

/** The half of a game that is loaded lazily. */
export interface Playable<Game extends GameTypes = GameTypes, Controls extends Input = Input> {
  rules: Rules<Game>;
  messages: Record<string, string>;
  /** The `stats` keys to show on the game-over screen. */
  shownStats(settings: Game['settings']): string[];
  /** A further action for the game-over screen, such as Share. */
  offer?(session: Session, shell: Shell): Offer | undefined;
  /** The game's own HUD readouts, by name. */
  readouts?(state: Game['state'], translator: Translator): Record<string, string>;
  /** Plain data that changes whenever the game's own panel should. */
  aside?(state: Game['state']): unknown;
  createControls(context: RunContext<Game>): Controls;
  createView(context: RunContext<Game>, controls: Controls): View<Game>;
}

/** What the shell gets from `load()`. Through it, all the code that only a run needs stays out of the entry. */
export interface Engine {
  messages: Record<string, string>;
  begin(shell: Shell, byGesture: boolean): void;
  inform(shell: Shell, tag: PartTag, part: Part): void;
  proofread(shell: Shell): Finding[];
  store(shell: Shell): void;
}

export function createEngine<Game extends GameTypes, Controls extends Input = Input>(
  game: Playable<Game, Controls>,
): Engine {
  const names = Object.entries(game.rules.achievements).map(([id, name]) => [`achievement.${id}`, name]);
  return {
    messages: { ...PLAY_MESSAGES, ...Object.fromEntries(names), ...game.messages },
    begin(shell, byGesture) {
      shell.refresh();
      new Session(shell, game).begin(byGesture);
    },
    inform: informPart,
    proofread,
    store: storeRecords,
  };
}
