// Plays a run through four seams, so that each can be swapped: a replay in place of the player, say, or a test's
// clock in place of the browser's. It has no DOM.
import type { RunEvent } from '../../core/events.js';
import type { Run } from '../../core/run.js';
import type { Action, GameTypes } from '../../core/simulation.js';

/** Where the actions come from. */
export interface ActionSource {
  /** The actions to apply now that this many ticks have been played. */
  take(tick: number): Action[];
}

/** What steps the run. */
export interface Clock {
  /**
   * Calls `tick` for each sixtieth of a game second and `frame` whenever a picture is due, until the signal aborts.
   * `blend` is how far the picture is from the last tick to the next, from 0 to 1.
   */
  start(callbacks: { tick(): void; frame(blend: number): void }, signal: AbortSignal): void;
}

/** What shows and sounds the run. */
export interface Presenter {
  /** Called in mid-tick, as the rules raise each cue. */
  show(cue: GameTypes['cue']): void;
  /** Asked before each tick. If it says so, the clock's tick passes and the run stands still. */
  holdsTick?(): boolean;
  /** Called after each tick. */
  tick(): void;
  draw(blend: number): void;
}

/** Who hears the run's events. */
export interface Listener {
  report(event: RunEvent): void;
}

export interface Seams {
  source: ActionSource;
  clock: Clock;
  presenter: Presenter;
  listener: Listener;
  /** Hears what the game's rules, controls or view threw. By then the playback is closed. */
  onFault(error: unknown): void;
}

export class Playback {
  readonly #run: Run;
  readonly #seams: Seams;
  /** The events that the listener has yet to hear. */
  readonly #unreported: RunEvent[] = [];
  #playing?: AbortController;
  #blend = 0;
  #isClosed = false;

  constructor(run: Run, seams: Seams) {
    this.#run = run;
    this.#seams = seams;
  }

  /** Returns a signal that aborts when the run stops or ends, for whatever should last as long. */
  play(): AbortSignal {
    const { clock, presenter } = this.#seams;
    this.stop();
    if (this.#run.over) return AbortSignal.abort();
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    this.#run.watch((cue) => presenter.show(cue));
    const frame = (blend: number) => {
      this.#blend = blend;
      this.draw();
    };
    clock.start({ tick: () => this.#guard(() => this.#tick()), frame }, signal);
    return signal;
  }

  stop(): void {
    this.#playing?.abort();
  }

  /** Ends the run where it stands. In mid-tick, the rest of that tick's events are reported first. */
  end(): void {
    this.stop();
    this.#guard(() => this.#report(this.#run.endEarly()));
  }

  /** Stops for good. Nothing more is reported, even from a tick that is under way. */
  close(): void {
    this.stop();
    this.#isClosed = true;
  }

  /** Draws the present moment again. */
  draw(): void {
    this.#guard(() => this.#seams.presenter.draw(this.#blend));
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.#isClosed) return;
      this.close();
      this.#seams.onFault(error);
    }
  }

  #tick(): void {
    const run = this.#run;
    const { source, presenter } = this.#seams;
    if (presenter.holdsTick?.()) return;
    for (const action of source.take(run.tick)) run.act(action);
    const events = run.step(1);
    // If the run stops before the next frame, its picture is of this tick exactly.
    this.#blend = 1;
    presenter.tick();
    if (run.over) this.stop();
    this.#report(events);
  }

  #report(events: RunEvent[]): void {
    this.#unreported.push(...events);
    while (this.#unreported.length && !this.#isClosed) this.#seams.listener.report(this.#unreported.shift()!);
  }
}
