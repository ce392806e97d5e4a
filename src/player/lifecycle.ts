import { faultOf, type Emitter, type GamePauseDetail } from '../element/events.js';
import { isFromGesture, type FocusManager } from '../element/focus.js';
import type { Absence, Presence } from '../element/presence.js';
import { PhaseMachine, type State } from './phase.js';
import type { Viewer } from './replay/viewer.js';
import type { Presentation } from './run/presentation.js';
import type { RunPlan } from './run/services.js';
import type { Session } from './run/session.js';
import { StartGate, type StartFailure, type Wait } from './start-gate.js';

/** Slow work ahead of a move. It comes to nothing if it fails, and is told through the signal when to give up. */
export type Preparation<Result> = (signal: AbortSignal) => Promise<Result | undefined>;

export interface LifecycleOptions {
  events: Emitter;
  focus: FocusManager;
  presence: Presence;
  /** Without a plan, it is the next new run. Nothing until the code that plays has arrived. */
  createSession(plan?: RunPlan): Session | undefined;
  /** Whether that code, the host's images and any challenge are all here. */
  isLoaded(): boolean;
  /** Resolves when they have arrived, or failed to. */
  load(): Promise<unknown>;
  /** What the player is told when the game's own code has thrown. */
  faultText(): string;
  requestUpdate(): void;
}

/**
 * Starts, pauses, resumes, ends and resets a game element's runs, and opens and closes its viewer. Moving focus and
 * sending an event both run the page's listeners, which may make any other move. So each move is finished before
 * it is announced, and nothing is assumed afterwards.
 */
export class Lifecycle {
  /** Whether a run or a replay was ever asked for. */
  hasStarted = false;
  readonly #machine = new PhaseMachine<Session, Viewer>();
  readonly #options: LifecycleOptions;
  readonly #gate = new StartGate(() => this.#options.requestUpdate());
  /** Gives up the `start()` or `watch()` that is being prepared, if there is one. */
  #pending?: AbortController;

  constructor(options: LifecycleOptions) {
    this.#options = options;
  }

  get state(): State<Session, Viewer> {
    return this.#machine.state;
  }

  /** The run that is on the stage, played or watched. */
  get shown(): Presentation | undefined {
    return (this.state.viewer ?? this.state.session)?.presentation;
  }

  /** Whether a run has been asked for, and waits for the page or for a download. */
  get isStarting(): boolean {
    return this.#gate.isWaiting || this.#pending !== undefined;
  }

  /** Why the page refused the player's last press, or the game stopped, until the game moves on. */
  get startFailure(): StartFailure | undefined {
    return this.#gate.failure;
  }

  /** Starts the run that the player asked for, once the page is ready. */
  startAfter(wait: Wait, restore?: Preparation<RunPlan>): void {
    // A listener has called start() itself.
    if (this.isStarting || this.state.phase === 'playing') return;
    this.#gate.hold(wait, async () => {
      await this.start(true, restore);
      // The press is long past, so it no longer shows that the player is there.
      if (this.#options.presence.absence === 'blur') this.pause('blur');
    });
  }

  /** Begins a new run, or a restored one. Resolves once it has begun, failed to load or been superseded. */
  async start(byGesture: boolean, restore?: Preparation<RunPlan>): Promise<void> {
    this.hasStarted = true;
    this.#supersede();
    if (!restore && this.#options.isLoaded()) return this.#begin(byGesture);
    return this.#moveAfter(
      (signal) => Promise.all([restore?.(signal), this.#options.load()]),
      ([plan]) => {
        // During a slow download, the player may have gone on to type elsewhere.
        if (plan || !restore) this.#begin(byGesture && isFromGesture(), plan);
      },
    );
  }

  /** Resolves once the replay shows, or has been refused or superseded. */
  watch(byGesture: boolean, open: Preparation<Viewer>): Promise<void> {
    this.hasStarted = true;
    this.#supersede();
    return this.#moveAfter(open, (viewer) => this.#openViewer(viewer, byGesture && isFromGesture()));
  }

  /** Goes back to the screen before. */
  closeViewer(): void {
    const viewer = this.#machine.stopWatching();
    if (!viewer) return;
    viewer.pause();
    this.#show(this.#options.focus.isWithin);
    viewer.closed();
  }

  pause(reason: GamePauseDetail['reason']): void {
    // A replay needs no keys, so it goes on beside another window.
    if (reason !== 'blur') this.state.viewer?.pause();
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
    if (!this.#absence(true)) this.state.viewer?.play();
    if (!this.#machine.can('resume') || this.#absence(byGesture)) return;
    this.#gatherFocus(byGesture);
    const session = this.#machine.move('resume');
    if (!session) return;
    // A Restart that is still waiting must not break into the run.
    this.#gate.clear();
    this.#dropPending();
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
    this.#supersede();
    this.#leaveViewer();
    this.state.session?.close();
    this.#machine.reset();
    this.#show(this.#options.focus.isWithin);
  }

  /** Goes back to the title screen, because the game's own code has thrown. */
  abandon(error: unknown): void {
    this.reset();
    this.#gate.refuse({ message: this.#options.faultText() });
    this.#options.events.fail(faultOf(error));
  }

  /** Follows the element to a new place, which may be in another window. Whatever was pressed is let go. */
  reconnected(): void {
    this.state.viewer?.pause();
    if (this.state.phase !== 'playing') return;
    if (this.#options.presence.isDetached) this.pause('detached');
    else this.state.session.play();
  }

  removed(): void {
    this.#gate.clear();
    this.state.session?.silence();
    this.pause('detached');
  }

  #begin(byGesture: boolean, plan?: RunPlan): void {
    this.#leaveViewer();
    const session = this.#createSession(plan);
    if (!session) return;
    this.#gatherFocus(byGesture);
    this.state.session?.close();
    this.#machine.start(session);
    this.#play(session, byGesture);
    if (this.state.session !== session) return;
    const { seed, rules, restored } = session.plan;
    const detail = { seed, settings: { ...rules.settings } };
    this.#options.events.emit('game-start', restored ? { ...detail, resumed: true } : detail);
    // A restored run waits until the player has their hands on it.
    const reason = restored ? 'host' : this.#absence(byGesture);
    if (reason && this.state.session === session) this.pause(reason);
  }

  #createSession(plan?: RunPlan): Session | undefined {
    try {
      return this.#options.createSession(plan);
    } catch (error) {
      this.abandon(error);
      return undefined;
    }
  }

  #openViewer(viewer: Viewer, byGesture: boolean): void {
    this.#leaveViewer();
    this.pause('host');
    this.state.session?.silence();
    if (!this.#machine.watch(viewer)) return;
    this.#options.presence.recheck();
    if (!this.#show(byGesture || this.#options.focus.isWithin)) return;
    viewer.opened(byGesture);
    if (this.#absence(true)) viewer.pause();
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

  /** Makes a move once it has been prepared, unless another comes first. Resolves either way. */
  #moveAfter<Result>(prepare: Preparation<Result>, move: (result: Result) => void): Promise<void> {
    this.#pending = new AbortController();
    const { signal } = this.#pending;
    return new Promise((resolve) => {
      signal.addEventListener('abort', () => resolve());
      void prepare(signal).then((result) => {
        if (signal.aborted) return;
        this.#dropPending();
        if (result) move(result);
      });
    });
  }

  /** Clears the way for a move that takes the place of whatever was asked for before. */
  #supersede(): void {
    // A listener may have just ended the last run, whose `game-over` must come before the next.
    this.#options.events.flush();
    this.#gate.clear();
    this.#dropPending();
  }

  #dropPending(): void {
    this.#pending?.abort();
    this.#pending = undefined;
    this.#options.requestUpdate();
  }

  /** Closes the viewer on the way to somewhere else, which a replay that a listener asks for must not break into. */
  #leaveViewer(): void {
    if (!this.state.viewer) return;
    this.closeViewer();
    this.#dropPending();
  }
}
