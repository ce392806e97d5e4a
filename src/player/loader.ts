import { download } from '../element/download.js';
import type { Messages } from '../text/translator.js';
import type { GameDefinition, Gameplay } from './definition.js';
import type * as Runtime from './runtime.js';

/** Fetches the code that plays: the runtime that all games share, and one game's gameplay. */
export class Loader {
  code?: { runtime: typeof Runtime; gameplay: Gameplay; messages: Messages };
  /** Whether the last try failed. */
  failed = false;
  readonly #game: GameDefinition;
  readonly #onSettled: (error?: Error) => void;
  #loading?: Promise<void>;

  constructor(game: GameDefinition, onSettled: (error?: Error) => void) {
    this.#game = game;
    this.#onSettled = onSettled;
  }

  /** Resolves when the code has arrived or failed to. After a failure, it tries again. */
  load(): Promise<void> {
    this.#loading ??= this.#fetch();
    return this.#loading;
  }

  /** Loads ahead of need. After a failure, only the player or the host asks again. */
  preload(): void {
    if (!this.failed) void this.load();
  }

  async #fetch(): Promise<void> {
    this.failed = false;
    try {
      const [runtime, { default: gameplay }] = await Promise.all([
        download(() => import('./runtime.js')),
        download(this.#game.load),
      ]);
      this.code = { runtime, gameplay, messages: runtime.messagesOf(gameplay) };
      this.#onSettled();
    } catch (error) {
      this.#loading = undefined;
      this.failed = true;
      this.#onSettled(error as Error);
    }
  }
}
