import { TICK_RATE } from '../../core/time.js';
import { outsideZone } from '../../element/zone.js';
import type { Clock } from './playback.js';

/** A longer gap is a stall. It counts as one tick, so that the game neither jumps nor catches up. */
const STALL_MS = 200;
/** Keeps a rounding error in a timestamp from putting off a tick that is due. */
const SLACK = 1e-6;

export interface FrameClockOptions {
  /** The window that shows the game. The one that loaded it may be hidden, and get no frames. */
  view(): Window;
  /** Game seconds to a real one. */
  speed?(): number;
  /** Hears the milliseconds from the last frame to this, before it is drawn. */
  onFrameTime(ms: number): void;
}

/** Turns animation frames at any rate into whole ticks. It knows the time only from each frame's timestamp. */
export class FrameClock implements Clock {
  readonly #options: FrameClockOptions;
  /** The ticks that are due, with the fraction that is left over from the last frame. */
  #due = 0;

  constructor(options: FrameClockOptions) {
    this.#options = options;
  }

  start({ tick, frame }: Parameters<Clock['start']>[0], signal: AbortSignal): void {
    const { speed = () => 1, onFrameTime } = this.#options;
    const view = this.#options.view();
    let last: number | undefined;
    const onFrame = (now: number) => {
      // Asked for first, so that an abort during a tick cancels it.
      request = view.requestAnimationFrame(onFrame);
      const elapsed = now - (last ?? now);
      last = now;
      let due = this.#due + (elapsed > STALL_MS ? 1 : (elapsed * speed() * TICK_RATE) / 1000);
      // If a tick stops the run, its picture stays at the end of that tick, and it goes on from there.
      this.#due = 1;
      for (; due > 1 - SLACK && !signal.aborted; due--) tick();
      if (signal.aborted) return;
      this.#due = Math.max(0, due);
      if (elapsed) onFrameTime(Math.min(elapsed, STALL_MS));
      frame(this.#due);
    };
    let request = outsideZone(() => view.requestAnimationFrame(onFrame));
    signal.addEventListener('abort', () => view.cancelAnimationFrame(request));
  }
}
