import { isRecord } from '../../core/replay.js';
import { whileConnected, type Host } from '../../element/base-element.js';

/** The field of `history.state` that marks the lobby's entry. It holds the URL, so a router's copy of it marks nothing. */
const MARK = 'arcadeLobby';
/** How long to wait for a step through the history, in milliseconds. One that moves only a frame is never reported. */
const PATIENCE = 1000;

/**
 * Hears the browser's Back, through one entry in the page's history. After a Back it steps forward to that entry
 * again: browsers skip entries that were added without a gesture, and Back is none.
 */
export class BackButton {
  readonly #host: Host;
  readonly #onBack: () => void;
  /** The address of the entry, while it is held. */
  #url?: string;
  /** A step of our own that is under way. */
  #step?: { timer: number; then?: () => void };

  constructor(host: Host, onBack: () => void) {
    this.#host = host;
    this.#onBack = onBack;
    whileConnected(host, (signal) => {
      this.#view?.addEventListener('popstate', () => this.#onPopState(), { signal });
      // The entry is left where it is: whatever removed the lobby may be about to navigate.
      signal.addEventListener('abort', () => {
        this.#url = undefined;
      });
    });
  }

  /** Adds the entry, unless a reload or Forward has left the page on it. */
  hold(): void {
    const view = this.#view;
    if (this.#url || this.#step || !view) return;
    const { history, location } = view;
    this.#url = location.href;
    if (this.#isOnEntry) return;
    // A router needs to find its own state in every entry.
    const state: unknown = history.state;
    try {
      history.pushState({ ...(isRecord(state) && state), [MARK]: this.#url }, '');
    } catch {
      // Some frames may not add entries. Back then stays the page's.
    }
  }

  /** Steps off the entry. `then` waits for that, since the step would cancel a navigation that it began. */
  release(then?: () => void): void {
    if (this.#step) {
      const next = then ?? this.#step.then;
      this.#step.then = () => this.release(next);
      return;
    }
    const mustStep = this.#url && this.#isOnEntry;
    this.#url = undefined;
    if (mustStep) this.#go(-1, then);
    else then?.();
  }

  get #view(): Window | null {
    return this.#host.isConnected ? this.#host.ownerDocument.defaultView : null;
  }

  get #isOnEntry(): boolean {
    const { history, location } = this.#view!;
    return history.state?.[MARK] === location.href;
  }

  #go(delta: number, then?: () => void): void {
    this.#step = { timer: setTimeout(() => this.#arrive(), PATIENCE), then };
    this.#view!.history.go(delta);
  }

  #arrive(): void {
    const { timer, then } = this.#step!;
    clearTimeout(timer);
    this.#step = undefined;
    then?.();
    this.#host.requestUpdate();
  }

  #onPopState(): void {
    if (this.#step) {
      this.#arrive();
      return;
    }
    // A link within the page, and the way back from it, are the page's own business.
    if (this.#view!.location.href !== this.#url || this.#isOnEntry) return;
    this.#onBack();
    if (this.#url) this.#go(1);
  }
}
