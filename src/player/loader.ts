import { download } from '../element/download.js';
import type { Messages } from '../text/translator.js';
import type { GameDefinition, Gameplay } from './definition.js';
import type { Replays } from './replay/replays.js';
import type * as Runtime from './runtime.js';

interface Code {
  runtime: typeof Runtime;
  gameplay: Gameplay;
  /** Those of every mode that has arrived. */
  messages: Messages;
}

/**
 * Fetches the code that plays: the runtime that all games share and one game's gameplay, and then, if they are
 * used, a mode's gameplay and the code for replays.
 */
export class Loader {
  code?: Code;
  replays?: Replays;
  /** Whether the last try failed. */
  failed = false;
  readonly #game: GameDefinition;
  readonly #onSettled: (error?: Error) => void;
  /** The modes that have gameplay of their own. */
  readonly #modes = new Map<string, Gameplay>();
  readonly #loading = new Map<string, Promise<void>>();

  constructor(game: GameDefinition, onSettled: (error?: Error) => void) {
    this.#game = game;
    this.#onSettled = onSettled;
  }

  /** What plays a mode, once it has arrived. */
  gameplayOf(mode: string): Gameplay | undefined {
    const gameplay = this.code?.gameplay;
    return Object.hasOwn(gameplay?.modes ?? {}, mode) ? this.#modes.get(mode) : gameplay;
  }

  /** Resolves when all that a mode needs has arrived or failed to. After a failure, it tries again. */
  async load(mode: string): Promise<void> {
    if (!this.code) await this.#once('', () => this.#fetchGame());
    if (this.code && !this.gameplayOf(mode)) await this.#once(mode, () => this.#fetchMode(mode));
  }

  /** Resolves with nothing if they failed to arrive. After a failure, it tries again. */
  async loadReplays(fetch: (code: Code) => Promise<Replays>): Promise<Replays | undefined> {
    if (!this.code) await this.#once('', () => this.#fetchGame());
    const { code } = this;
    if (code && !this.replays) {
      await this.#once(' replays', async () => {
        this.replays = await fetch(code);
      });
    }
    return this.replays;
  }

  /** Whoever asks while a download is under way shares it. */
  #once(key: string, fetch: () => Promise<void>): Promise<void> {
    if (!this.#loading.has(key)) {
      this.failed = false;
      const settle = (error?: Error) => {
        this.#loading.delete(key);
        this.failed = error !== undefined;
        this.#onSettled(error);
      };
      this.#loading.set(
        key,
        fetch().then(() => settle(), settle),
      );
    }
    return this.#loading.get(key)!;
  }

  async #fetchGame(): Promise<void> {
    const [runtime, { default: gameplay }] = await Promise.all([
      download(() => import('./runtime.js')),
      download(this.#game.load),
    ]);
    this.code = { runtime, gameplay, messages: runtime.messagesOf(gameplay) };
  }

  async #fetchMode(mode: string): Promise<void> {
    const code = this.code!;
    const { default: gameplay } = await download(code.gameplay.modes![mode]!);
    this.#modes.set(mode, gameplay);
    code.messages = { ...code.runtime.messagesOf(gameplay), ...code.messages };
  }
}
