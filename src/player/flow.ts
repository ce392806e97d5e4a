import type { Phase } from '../core/simulation.js';

import { hasFocus, isFromGesture, landFocus, parkFocus } from './focus.js';

import type { Session } from './run/session.js';
import type { Shell } from './shell.js';

/** The phase, and the moves that need no run. The session makes the others. */
export class Flow {
  phase: Phase = 'ready';
  session?: Session;
  everStarted = false;
  readonly #shell: Shell;
  /** Resolves the `start()` that is waiting for the engine, if there is one. */
  #waiting?: () => void;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get starting(): boolean {
    return !!this.#waiting;
  }

  start(byGesture = isFromGesture()): Promise<void> {
    const { loader } = this.#shell;
    this.everStarted = true;
    this.#stopWaiting();
    return new Promise((resolve) => {
      if (loader.engine) return resolve(loader.engine.begin(this.#shell, byGesture));
      this.#waiting = resolve;
      void loader.load().then(() => {
        if (this.#waiting !== resolve) return;
        this.#stopWaiting();
        // During a slow download, the player may have gone on to type elsewhere.
        loader.engine?.begin(this.#shell, byGesture && isFromGesture());
      });
    });
  }

  reset(): void {
    this.#stopWaiting();
    this.session?.halt();
    this.session = undefined;
    this.enter('ready', hasFocus(this.#shell));
  }

  #stopWaiting(): void {
    this.#waiting?.();
    this.#waiting = undefined;
    this.#shell.host.requestUpdate();
  }

  enter(phase: Phase, takesFocus: boolean): void {
    this.phase = phase;
    if (takesFocus) parkFocus(this.#shell);
    this.#shell.renderNow();
    this.#shell.stage.paint();
    if (takesFocus) landFocus(this.#shell);
  }
}
