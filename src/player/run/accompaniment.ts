import type { Soundtrack } from '../../audio/soundtrack.js';
import type { Speaker } from '../../audio/speaker.js';
import type { Run } from '../../core/run.js';
import { download } from '../../element/download.js';
import type { ErrorReporter } from '../../element/events.js';
import type { Gameplay } from '../definition.js';

export interface AccompanimentOptions {
  run: Run;
  gameplay: Gameplay;
  speaker: Speaker;
  errors: ErrorReporter;
  /** Whether the Music switch is on, and the game can be heard. */
  isWanted(): boolean;
}

/** Keeps a mode's tune in step with its run. Nothing of it is downloaded until it is first wanted. */
export class Accompaniment {
  readonly #options: AccompanimentOptions;
  #soundtrack?: Soundtrack;
  /** After a failure, the next run tries again. */
  #hasAsked = false;

  constructor(options: AccompanimentOptions) {
    this.#options = options;
  }

  /** Call this after each tick. */
  tick(): void {
    const { run, gameplay, isWanted } = this.#options;
    if (!gameplay.tune) return;
    if (!isWanted()) this.stop();
    else if (!this.#hasAsked) void this.#load(gameplay.tune);
    else this.#soundtrack?.play(gameplay.intensity?.(run.simulation.state) ?? 1, run.time);
  }

  stop(): void {
    this.#soundtrack?.stop();
  }

  async #load(loadTune: NonNullable<Gameplay['tune']>): Promise<void> {
    const { speaker, errors } = this.#options;
    this.#hasAsked = true;
    try {
      const [{ Soundtrack }, { default: tune }] = await Promise.all([
        download(() => import('../../audio/soundtrack.js')),
        download(loadTune),
      ]);
      this.#soundtrack = await Soundtrack.create(tune, speaker);
    } catch (error) {
      errors.fail({ kind: 'load', message: `The music could not be loaded: ${(error as Error).message}` });
    }
  }
}
