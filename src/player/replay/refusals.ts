import { Refusal, type RefusalReason } from '../../core/read-replay.js';
import type { ErrorReporter } from '../../element/events.js';

/** What the player is told, where it is not that the replay is damaged. */
const MESSAGE_KEYS: Partial<Record<RefusalReason, string>> = {
  'too-large': 'replay.too-large',
  unsupported: 'replay.other-version',
  settings: 'replay.other-game',
};

/** For a replay that was to be restored, but has nothing left to play. */
export class AlreadyEnded extends Error {
  override message = 'The run has ended, so it cannot be restored. Use watch() to show it.';
}

function explain(error: Error): { key: string; message: string } {
  const { message } = error;
  if (error instanceof AlreadyEnded) return { key: 'replay.ended', message };
  if (error instanceof Refusal) return { key: MESSAGE_KEYS[error.reason] ?? 'replay.damaged', message };
  return { key: 'replay.damaged', message: `The replay could not be played: ${message}` };
}

/** Tells the host, and the title screen, why a replay could not be used. */
export class Refusals {
  /** The key of the last one's message, until the game moves on. */
  message?: string;
  readonly #errors: ErrorReporter;

  constructor(errors: ErrorReporter) {
    this.#errors = errors;
  }

  /** Resolves with nothing if the work fails. That is no refusal if it was given up. */
  async guard<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result | undefined> {
    this.message = undefined;
    try {
      return await work();
    } catch (error) {
      if (signal.aborted) return undefined;
      const { key, message } = explain(error as Error);
      this.message = key;
      this.#errors.fail({ kind: 'replay', message });
      return undefined;
    }
  }
}
