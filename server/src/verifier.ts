// Plays replays again in worker threads, so that requests are answered meanwhile.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Claim } from './games.js';
import { Refusal } from './http/refusal.js';
import type { Checked } from './worker.js';

export interface VerifierOptions {
  threads?: number;
  /** How many runs may wait for a thread. */
  queue?: number;
  /** How long a run may take, in milliseconds, its wait included. */
  deadline?: number;
}

const MOST_THREADS = 8;
const QUEUE_PER_THREAD = 64;
/** A real replay has some kilobytes, but one of 4 MB is allowed, and a queue of those would fill the memory. */
const MOST_CHARACTERS = 32_000_000;
const RETRY_SECONDS = 2;

export class Verifier {
  readonly #pool: Piscina<Claim, Checked>;
  readonly #capacity: number;
  readonly #deadline: number;
  #accepted = 0;
  #characters = 0;

  constructor({
    threads = Math.min(availableParallelism(), MOST_THREADS),
    queue = threads * QUEUE_PER_THREAD,
    deadline = 30_000,
  }: VerifierOptions = {}) {
    this.#capacity = threads + queue;
    this.#deadline = deadline;
    this.#pool = new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      // None of the process's own flags, whose loaders would only slow each thread's start. With this one Piscina
      // imports the worker: Node aborts the whole process if a thread is stopped while it requires an ES module.
      execArgv: ['--no-experimental-require-module'],
      minThreads: 1,
      maxThreads: threads,
      // A new thread is several times slower until its code has been optimised.
      idleTimeout: 600_000,
      // On Linux, this lets requests and the database go first while every core is verifying.
      niceIncrement: 10,
    });
  }

  /** Refuses with `busy` when the queue is full or the deadline passes. */
  async check(claim: Claim): Promise<Checked> {
    const { length } = claim.replay;
    const isFull = this.#accepted >= this.#capacity || this.#characters + length > MOST_CHARACTERS;
    if (isFull) throw new Refusal('busy', { retryAfter: RETRY_SECONDS });
    const signal = AbortSignal.timeout(this.#deadline);
    this.#accepted++;
    this.#characters += length;
    try {
      return await this.#pool.run(claim, { signal });
    } catch (error) {
      throw signal.aborted ? new Refusal('busy', { retryAfter: RETRY_SECONDS }) : error;
    } finally {
      this.#accepted--;
      this.#characters -= length;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
