import type { Engine } from './play/engine.js';
import type { Shell } from './shell.js';

/** Shared, so that all the games on a page use one copy of a retried engine. */
let failures = 0;

/** Fetches the half of a game that plays. */
export class Loader {
  engine?: Engine;
  failed = false;
  readonly #shell: Shell;
  #loading?: Promise<void>;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Resolves when the engine has arrived or failed to. After a failure, it tries again. */
  load(): Promise<void> {
    return (this.#loading ??= this.#fetch());
  }

  async #fetch(): Promise<void> {
    const shell = this.#shell;
    this.failed = false;
    try {
      const module = await shell.game.load().catch((error: Error) => {
        // Some browsers remember a failed import for good, but they name its URL, and a new query gets past that.
        const url = /module: (http[^\s?]+)$/.exec(error.message)?.[1];
        if (!url) throw error;
        return import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}?retry=${failures}`);
      });
      this.engine = module.default as Engine;
    } catch (error) {
      failures++;
      this.#loading = undefined;
      this.failed = true;
      shell.fail({ kind: 'load', message: `The game could not be loaded: ${(error as Error).message}` });
    }
    shell.changed();
  }
}
