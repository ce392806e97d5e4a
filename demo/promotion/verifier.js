import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Verifies replays one at a time in a worker thread, so that the server goes on answering meanwhile. */
export class Verifier {
  #worker;
  #queue = Promise.resolve();

  verify(replay, seed) {
    const verdict = this.#queue.then(() => this.#ask({ replay, seed }));
    // A worker that has crashed is replaced for the next in line.
    this.#queue = verdict.catch(() => (this.#worker = undefined));
    return verdict;
  }

  close() {
    return this.#worker?.terminate();
  }

  async #ask(question) {
    this.#worker ??= new Worker(new URL('verify-worker.js', import.meta.url));
    this.#worker.postMessage(question);
    const [verdict] = await once(this.#worker, 'message');
    return verdict;
  }
}
