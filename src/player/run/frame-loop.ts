import { TICK_RATE } from '../../core/time.js';

/** A longer gap is a stall. It counts as one tick, so that the game neither jumps nor catches up. */
const STALL_MS = 200;

/** Turns animation frames at any rate into whole ticks. Its only clock is the frame's timestamp. */
export class FrameLoop {
  /** How far the present is from the last tick to the next, from 0 to 1. */
  blend = 0;
  readonly #tick: () => void;
  readonly #draw: () => void;

  constructor(tick: () => void, draw: () => void) {
    this.#tick = tick;
    this.#draw = draw;
  }

  /** `view` is the window that shows the game. The one that loaded it may be hidden, and get no frames. */
  run(view: Window, signal: AbortSignal): void {
    let last: number | undefined;
    const frame = (now: number) => {
      // Asked for first, so that an abort during a tick cancels it.
      request = view.requestAnimationFrame(frame);
      const elapsed = now - (last ?? now);
      last = now;
      let due = this.blend + (elapsed > STALL_MS ? 1 : (elapsed * TICK_RATE) / 1000);
      this.blend = 1;
      for (; due > 1 - 1e-6 && !signal.aborted; due--) this.#tick();
      if (signal.aborted) return;
      this.blend = Math.max(0, due);
      this.#draw();
    };
    let request = view.requestAnimationFrame(frame);
    signal.addEventListener('abort', () => view.cancelAnimationFrame(request));
  }
}
