import type { Replay } from '../core/replay.js';
import { Refusal, type RunAnswer } from './api.js';
import { randomId, type Saved, type WaitingRun } from './saved.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

export interface OutboxOptions {
  saved: Saved;
  /** False while the run's player has no token that is good. */
  canSend(run: WaitingRun): boolean;
  send(run: WaitingRun): Promise<RunAnswer>;
  /** The server's last word on a run. */
  onAnswer(run: WaitingRun, answer: RunAnswer | Refusal): void;
  onChange(): void;
  signal: AbortSignal;
}

/**
 * Keeps each finished run until the server has had its last word on it. Sending one twice, or from two tabs, is
 * harmless: the same replay always gets the same answer.
 */
export class Outbox {
  /** Whether a run has been sent in vain, and is still waiting. */
  hasFailed = false;
  readonly #options: OutboxOptions;
  #isSending = false;
  #pause = FIRST_PAUSE_MS;
  #timer?: number;

  constructor(options: OutboxOptions) {
    this.#options = options;
    options.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  add(player: string, ticket: string, replay: Replay): void {
    this.#options.saved.change('runs', { add: { id: randomId(), player, ticket, replay } });
    this.#pause = FIRST_PAUSE_MS;
    void this.flush();
  }

  /** Sends what is waiting, oldest first. Whatever gets no last word is sent again after a pause that grows. */
  async flush(): Promise<void> {
    const { signal, onChange } = this.#options;
    if (this.#isSending) return;
    clearTimeout(this.#timer);
    // More may be added meanwhile, and one that fails must not hold the others up.
    const tried = new Set<string>();
    const next = () => this.#sendable.findLast(({ id }) => !tried.has(id));
    for (let run = next(); run && !signal.aborted; run = next()) {
      tried.add(run.id);
      this.#isSending = true;
      onChange();
      await this.#send(run);
    }
    this.#isSending = false;
    this.hasFailed = this.#sendable.length > 0;
    onChange();
    if (signal.aborted || !this.hasFailed) return;
    // By chance, so that all those who wait for a server do not come back at once.
    this.#timer = setTimeout(() => void this.flush(), this.#pause * (1 + Math.random() / 2));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }

  get #sendable(): WaitingRun[] {
    return this.#options.saved.data.runs.filter(this.#options.canSend);
  }

  async #send(run: WaitingRun): Promise<void> {
    const { saved, send, onAnswer, signal } = this.#options;
    const answer = await send(run).catch((refusal: Refusal) => refusal);
    if (answer instanceof Refusal && !answer.isFinal) {
      this.#pause = Math.max(this.#pause, answer.retryAfterMs);
      return;
    }
    // With nobody to tell, it stays for the next visit.
    if (signal.aborted) return;
    saved.change('runs', { drop: ({ id }) => id === run.id });
    onAnswer(run, answer);
  }
}
