import type { Phase } from '../core/simulation.js';
import { freshSeed } from '../platform/seed.js';
import type { GamePauseDetail } from './events.js';
import { hasFocus, isFromGesture, landFocus } from './focus.js';
import type { Engine } from './play/engine.js';
import type { Session } from './play/session.js';
import type { Shell } from './shell.js';

/**
 * The phases, and every move between them. A listener may call any method from any event, so each
 * move is finished before it is announced, and nothing is assumed afterwards.
 */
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
    const { loader, host } = this.#shell;
    this.everStarted = true;
    this.#stopWaiting();
    return new Promise((resolve) => {
      if (loader.engine) return resolve(this.#begin(loader.engine, byGesture));
      this.#waiting = resolve;
      host.requestUpdate();
      void loader.load().then(() => {
        if (this.#waiting !== resolve) return;
        this.#stopWaiting();
        if (loader.engine) this.#begin(loader.engine, byGesture);
      });
    });
  }

  pause(reason: GamePauseDetail['reason']): void {
    if (this.phase !== 'playing' || this.session?.run.over) return;
    this.session?.halt();
    // Taking focus while the window is losing it would take it back from the page around a frame.
    this.#enter('paused', reason !== 'blur' && hasFocus(this.#shell));
    this.#shell.emit('game-pause', { reason });
  }

  resume(byGesture = isFromGesture()): void {
    if (this.phase !== 'paused' || this.#absence(byGesture)) return;
    this.#play(byGesture);
    this.#shell.emit('game-resume', {});
  }

  reset(): void {
    this.#stopWaiting();
    this.session?.halt();
    this.session = undefined;
    this.#enter('ready', hasFocus(this.#shell));
  }

  /** Called by the session when its run has ended. */
  finish(): void {
    this.#enter('over', hasFocus(this.#shell));
  }

  #stopWaiting(): void {
    this.#waiting?.();
    this.#waiting = undefined;
    this.#shell.host.requestUpdate();
  }

  /** A player who has just pressed something is there, whatever the window says of its focus. */
  #absence(byGesture: boolean) {
    const { absence } = this.#shell.presence;
    return absence === 'blur' && byGesture ? undefined : absence;
  }

  #begin(engine: Engine, byGesture: boolean): void {
    const shell = this.#shell;
    shell.refresh();
    const resolution = shell.config.resolve();
    const { settings } = resolution;
    const seed = shell.config.options.seed || freshSeed(shell.game.rules, settings);
    this.session?.halt();
    const session = (this.session = engine.begin(shell, seed, resolution));
    this.#play(byGesture);
    shell.emit('game-start', { seed, settings: { ...settings } });
    const absence = this.#absence(byGesture);
    if (absence && this.session === session) this.pause(absence);
  }

  #play(byGesture: boolean): void {
    const takesFocus = byGesture || hasFocus(this.#shell);
    this.#shell.playerActed ||= byGesture;
    this.session?.play(takesFocus);
    this.#shell.presence.recheck();
    this.#enter('playing', takesFocus);
  }

  #enter(phase: Phase, takesFocus: boolean): void {
    this.phase = phase;
    this.#shell.renderNow();
    this.#shell.stage.paint();
    if (takesFocus) landFocus(this.#shell);
  }
}
