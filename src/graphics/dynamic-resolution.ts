// Trades sharpness for smoothness on a device that misses frames. It knows only the time between frames.
import type { Stage } from './stage.js';

const FRAME_MS = 1000 / 60;
/** Frames are judged together, over this long. */
const SAMPLE_MS = 400;
/** A frame is late if it took this many times the usual. */
const LATE = 1.4;
/** One late frame in a sample is a hiccup. */
const MOST_LATE_FRAMES = 1;
const LOWEST_RATIO = 1;
/** The least that a step changes the ratio by. */
const STEP = 1.25;
/** How many good samples earn a step up. It doubles when one is taken back, so that the picture settles. */
const FIRST_PATIENCE = 10;

export class DynamicResolution {
  /** The most bitmap pixels to a CSS pixel. */
  limit = Infinity;
  /** The time between frames when all is well. It is longer on a screen that is held to 30 a second. */
  #usualMs = FRAME_MS;
  /** The mean time between frames when the picture was last at its sharpest. */
  #sharpestMs = 0;
  #sample = { frames: 0, late: 0, ms: 0 };
  /** The samples since the last change. The first is slowed by painting every sprite anew. */
  #samples = 0;
  #goodInARow = 0;
  #badInARow = 0;
  #patience = FIRST_PATIENCE;
  #hasJustRisen = false;

  /** Notes the time since the last frame, on a screen with that pixel ratio. Returns whether the limit changed. */
  noteFrame(ms: number, screenRatio: number): boolean {
    const sample = this.#sample;
    sample.frames++;
    sample.ms += ms;
    if (ms > LATE * this.#usualMs) sample.late++;
    if (sample.ms < SAMPLE_MS) return false;
    this.#sample = { frames: 0, late: 0, ms: 0 };
    this.#samples++;
    if (this.#samples === 1) return false;

    const meanMs = sample.ms / sample.frames;
    const isBad = sample.late > MOST_LATE_FRAMES;
    this.#badInARow = isBad ? this.#badInARow + 1 : 0;
    this.#goodInARow = isBad ? 0 : this.#goodInARow + 1;
    if (meanMs < this.#usualMs / LATE) this.#usualMs = FRAME_MS;
    const limit = isBad ? this.#lowered(meanMs, screenRatio) : this.#raised(screenRatio);
    if (limit === this.limit) return false;
    if (this.#hasJustRisen && limit < this.limit) this.#patience *= 2;
    this.#hasJustRisen = limit > this.limit;
    this.limit = limit;
    this.#samples = 0;
    this.#goodInARow = 0;
    return true;
  }

  #lowered(meanMs: number, screenRatio: number): number {
    // A fast device has bad moments too, as when the page around the game is busy.
    if (this.#badInARow < 2 || screenRatio <= LOWEST_RATIO) return this.limit;
    if (this.limit === Infinity) this.#sharpestMs = meanMs;
    if (this.limit === LOWEST_RATIO && meanMs > 0.9 * this.#sharpestMs && meanMs > LATE * this.#usualMs) {
      // Fewer pixels did not help, so they are not the cause.
      this.#usualMs = meanMs;
      return Infinity;
    }
    // A frame's cost goes with its pixels, and so with the square of the ratio.
    const step = Math.max(STEP, Math.sqrt(meanMs / this.#usualMs));
    return Math.max(LOWEST_RATIO, Math.min(this.limit, screenRatio) / step);
  }

  #raised(screenRatio: number): number {
    if (this.limit === Infinity || this.#goodInARow < this.#patience) return this.limit;
    const limit = this.limit * STEP;
    return limit < screenRatio ? limit : Infinity;
  }
}

/** What is learnt of a device lasts from run to run. */
const resolutions = new WeakMap<Stage, DynamicResolution>();

/** Call it for each frame of a run, with the milliseconds since the last. */
export function adaptResolution(stage: Stage, ms: number): void {
  const resolution = resolutions.get(stage) ?? new DynamicResolution();
  resolutions.set(stage, resolution);
  if (resolution.noteFrame(ms, stage.pixelRatio)) stage.limitPixelRatio(resolution.limit);
}
