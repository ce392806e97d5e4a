import { download } from '../element/download.js';
import type { Engine } from './run/engine.js';
import type { Shell } from './shell.js';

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
      this.engine = (await download(shell.game.load)).default;
    } catch (error) {
      this.#loading = undefined;
      this.failed = true;
      shell.fail({ kind: 'load', message: `The game could not be loaded: ${(error as Error).message}` });
    }
    shell.changed();
  }
}
