// What `event.waitUntil()` on a `start-request` does: it holds the run back until the page is ready.

/** Why the page was not ready. The message is empty if it gave none. */
export interface StartFailure {
  message: string;
}

function failureOf(reason: unknown): StartFailure {
  // An error from another window is no instance of this one's Error.
  const message = typeof reason === 'string' ? reason : (reason as Error | undefined)?.message;
  return { message: typeof message === 'string' ? message.trim() : '' };
}

/** The promises that one request's listeners hand over. As in a service worker, more may follow while any is pending. */
export class Wait {
  /** Resolves when all have resolved, or with a failure as soon as one rejects. */
  readonly outcome: Promise<StartFailure | undefined>;
  #settle!: (failure?: StartFailure) => void;
  #pending = 0;
  #isDispatched = false;

  constructor() {
    this.outcome = new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  get isPending(): boolean {
    return this.#pending > 0;
  }

  /** Call this when the request has been through its listeners. */
  dispatched(): void {
    this.#isDispatched = true;
  }

  add(promise: PromiseLike<unknown>): void {
    if (this.#isDispatched && !this.isPending) {
      const message = 'waitUntil() was called too late. Call it before the listener’s first await.';
      throw new DOMException(message, 'InvalidStateError');
    }
    if (typeof promise === 'function') throw new TypeError('waitUntil() takes a promise, not a function.');
    this.#pending++;
    // The second step leaves the page's own reactions to the promise time to add another.
    void Promise.resolve(promise)
      .then(undefined, (reason) => this.#settle(failureOf(reason)))
      .then(() => {
        this.#pending--;
        if (!this.isPending) this.#settle();
      });
  }
}

/** Knows which wait, if any, stands between the player's press and their run, and how the last one failed. */
export class StartGate {
  failure?: StartFailure;
  readonly #onChange: () => void;
  #wait?: Wait;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isWaiting(): boolean {
    return this.#wait !== undefined;
  }

  /** Calls `start` when the wait is over, unless it fails or is given up. */
  hold(wait: Wait, start: () => void): void {
    this.#set(wait);
    void wait.outcome.then((failure) => {
      if (this.#wait !== wait) return;
      this.#set(undefined, failure);
      if (!failure) start();
    });
  }

  /** Gives up the wait, and shows a failure. */
  refuse(failure: StartFailure): void {
    this.#set(undefined, failure);
  }

  /** Gives up the wait, and forgets a failure. */
  clear(): void {
    this.#set(undefined);
  }

  #set(wait: Wait | undefined, failure?: StartFailure): void {
    this.#wait = wait;
    this.failure = failure;
    this.#onChange();
  }
}
