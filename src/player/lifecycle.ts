import type { Emitter, GamePauseDetail } from '../element/events.js';
import { isFromGesture, type FocusManager } from '../element/focus.js';
import type { Absence, Presence } from '../element/presence.js';
import { PhaseMachine, type State } from './phase.js';
import type { Session } from './run/session.js';
import { StartGate, type StartFailure, type Wait } from './start-gate.js';

export interface LifecycleOptions {
  events: Emitter;
  focus: FocusManager;
  presence: Presence;
  /** Nothing until the code that plays has arrived. */
  createSession(): Session | undefined;
  /** Whether that code and the host's images are all here. */
  isLoaded(): boolean;
  /** Resolves when they have arrived, or failed to. */
  load(): Promise<unknown>;
  requestUpdate(): void;
}

/**
 * Starts, pauses, resumes, ends and resets a game element's runs. Moving focus and sending an event both run the
 * page's listeners, which may make any other move. So each move is finished before it is announced, and nothing
 * is assumed afterwards.
 */
export class Lifecycle {
  /** Whether a run was ever asked for. */
  hasStarted = false;
  readonly #machine = new PhaseMachine<Session>();
  readonly #options: LifecycleOptions;
  readonly #gate = new StartGate(() => this.#options.requestUpdate());
  /** Resolves the `start()` that is waiting for the download, if there is one. */
  #pendingStart?: () => void;

  constructor(options: LifecycleOptions) {
    this.#options = options;
  }

  get state(): State<Session> {
    return this.#machine.state;
  }

  /** Whether a run has been asked for, and waits for the page or for a download. */
  get isStarting(): boolean {
    return this.#gate.isWaiting || this.#pendingStart !== undefined;
  }

  /** Why the page refused the player's last press, until the game moves on. */
  get startFailure(): StartFailure | undefined {
    return this.#gate.failure;
  }

  /** Starts the run that the player asked for, once the page is ready. */
  startAfter(wait: Wait): void {
    // A listener has called start() itself.
    if (this.isStarting || this.state.phase === 'playing') return;
    this.#gate.hold(wait, async () => {
      await this.start(true);
      // The press is long past, so it no longer shows that the player is there.
      if (this.#options.presence.absence === 'blur') this.pause('blur');
    });
  }

  /** Resolves once the run has begun, failed to load or been superseded. */
  start(byGesture: boolean): Promise<void> {
    // A listener may have just ended the last run, whose `game-over` must come before the next.
    this.#options.events.flush();
    this.hasStarted = true;
    this.#gate.clear();
    this.#settlePendingStart();
    return new Promise((resolve) => {
      if (this.#options.isLoaded()) {
        this.#begin(byGesture);
        resolve();
        return;
      }
      this.#pendingStart = resolve;
      void this.#options.load().then(() => {
        if (this.#pendingStart !== resolve) return;
        this.#settlePendingStart();
        // During a slow download, the player may have gone on to type elsewhere.
        this.#begin(byGesture && isFromGesture());
      });
    });
  }

  pause(reason: GamePauseDetail['reason']): void {
    // A listener for the last tick's events finds the run over, though the phase has yet to say so.
    if (this.state.session?.run.over) return;
    const session = this.#machine.move('pause');
    if (!session) return;
    session.pause();
    // A hidden page may be closed with no further word, and a removed element may never come back.
    if (reason === 'hidden' || reason === 'detached') session.keepScore();
    // Taking focus while the window is losing it would take it back from the page around a frame.
    const takesFocus = reason !== 'blur' && this.#options.focus.isWithin;
    if (this.#show(takesFocus)) this.#options.events.emit('game-pause', { reason });
  }

  resume(byGesture: boolean): void {
    if (!this.#machine.can('resume') || this.#absence(byGesture)) return;
    this.#gatherFocus(byGesture);
    const session = this.#machine.move('resume');
    if (!session) return;
    // A Restart that is still waiting must not break into the run.
    this.#gate.clear();
    this.#settlePendingStart();
    this.#play(session, byGesture);
    if (this.state.session === session && !session.run.over) this.#options.events.emit('game-resume');
  }

  /** Ends a playing or paused run for the host. */
  end(): void {
    if (!this.#machine.can('end')) return;
    const session = this.state.session!;
    session.end();
    if (this.#options.presence.absence) session.silence();
  }

  /** Called by the session when its run is over, just before `game-over`. */
  ended(): void {
    if (this.#machine.move('end')) this.#show(this.#options.focus.isWithin);
  }

  reset(): void {
    this.#options.events.flush();
    this.#gate.clear();
    this.#settlePendingStart();
    this.state.session?.close();
    this.#machine.reset();
    this.#show(this.#options.focus.isWithin);
  }

  /** Follows the element to a new place, which may be in another window. Whatever was pressed is let go. */
  reconnected(): void {
    if (this.state.phase !== 'playing') return;
    if (this.#options.presence.isDetached) this.pause('detached');
    else this.state.session.play();
  }

  removed(): void {
    this.#gate.clear();
    this.state.session?.silence();
    this.pause('detached');
  }

  #begin(byGesture: boolean): void {
    const session = this.#options.createSession();
    if (!session) return;
    this.#gatherFocus(byGesture);
    this.state.session?.close();
    this.#machine.start(session);
    this.#play(session, byGesture);
    if (this.state.session !== session) return;
    this.#options.events.emit('game-start', { seed: session.seed, settings: { ...session.rules.settings } });
    const absence = this.#absence(byGesture);
    if (absence && this.state.session === session) this.pause(absence);
  }

  /** Brings focus in ahead of a move, so that the page's listeners for that have run before it is made. */
  #gatherFocus(byGesture: boolean): void {
    const { focus } = this.#options;
    if (byGesture || focus.isWithin) focus.park();
  }

  #play(session: Session, byGesture: boolean): void {
    const takesFocus = byGesture || this.#options.focus.isWithin;
    session.prepare({ byGesture, takesFocus });
    this.#options.presence.recheck();
    if (this.#show(takesFocus)) session.play();
  }

  /** Shows the screen of the move that was just made. Returns whether that move still stands. */
  #show(takesFocus: boolean): boolean {
    const { state } = this;
    this.#options.focus.showScreen(takesFocus);
    return this.state === state;
  }

  /** A player who has just pressed something is there, whatever the window says of its focus. */
  #absence(byGesture: boolean): Absence | undefined {
    const { absence } = this.#options.presence;
    return absence === 'blur' && byGesture ? undefined : absence;
  }

  #settlePendingStart(): void {
    this.#pendingStart?.();
    this.#pendingStart = undefined;
    this.#options.requestUpdate();
  }
}
