import {
  clamp,
  length,
  mix,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
} from '../../../kit/index.js';
import type { ArenaState } from '../sim/types.js';
import { RELOAD_TICKS } from '../sim/shots.js';
import { paintBands } from './art.js';
import { Guide } from './guide.js';
import type { Sprites } from './sprites.js';

const REST = { x: 0, y: 0 };
/** By then the pouch's springing is too small to see. */
const SETTLE_SECONDS = 0.6;
const HINT_SECONDS = 2.2;
const HINT_PULL = { x: -0.32, y: 0.62 };

const smooth = (amount: number) => {
  const t = clamp(amount, 0, 1);
  return t * t * (3 - 2 * t);
};

/** Draws the bands, the pouch with its projectile, the guide and the first-run hand. */
export class SlingView {
  readonly guide: Guide;
  readonly #arena: ReadonlyState<ArenaState>;
  /** The pull that was last let go, and when. The pouch springs about its rest from there. */
  #released = { pull: REST, at: -1 };
  #lastPull?: Point;

  constructor(arena: ReadonlyState<ArenaState>) {
    this.#arena = arena;
    this.guide = new Guide(arena);
  }

  draw(frame: Frame, sprites: Sprites, held: Point | undefined): void {
    const { time, showsHint, reducedMotion, sprites: cache } = frame;
    const { sling } = this.#arena.layout;
    if (this.#lastPull && !held) this.#released = { pull: this.#lastPull, at: time };
    this.#lastPull = held;

    const lesson = reducedMotion ? 0.6 : (time % HINT_SECONDS) / HINT_SECONDS;
    const drawn = smooth((lesson - 0.15) / 0.4);
    const shown = { x: HINT_PULL.x * drawn, y: HINT_PULL.y * drawn };
    const isShowing = showsHint && !held && time > this.#released.at + 1;
    const pull = held ?? (isShowing && lesson < 0.8 ? shown : undefined);

    this.guide.draw(frame, sprites, pull);
    if (isShowing && !pull) this.#drawPouch(frame, sprites, REST, HINT_PULL, (lesson - 0.8) * HINT_SECONDS);
    else this.#drawPouch(frame, sprites, pull ?? REST, this.#released.pull, time - this.#released.at);
    if (isShowing) {
      const opacity = clamp(Math.min(lesson / 0.1, (0.92 - lesson) / 0.12), 0, 1);
      cache.pose(
        sprites.hand,
        sling.x + shown.x * sling.maxPull,
        sling.y + shown.y * sling.maxPull + 8,
        -0.3,
        0.9,
        opacity,
      );
    }
  }

  /** A shot lets the pouch go even if the keyboard still holds its aim. */
  release(pull: Point): void {
    this.#released = { pull, at: this.#arena.tick / TICK_RATE };
  }

  #drawPouch(frame: Frame, sprites: Sprites, pull: Point, released: Point, since: number): void {
    const { context, viewport, time, sprites: cache } = frame;
    const { layout, loadedAt } = this.#arena;
    const { x, y, maxPull } = layout.sling;
    const spring = 0.7 * Math.exp(-since * 11) * Math.cos(since * 42);
    const regained = smooth((since - 0.1) / 0.2);
    const pouch = {
      x: (pull.x * regained + released.x * spring) * maxPull,
      y: (pull.y * regained + released.y * spring) * maxPull,
    };
    const reloaded = smooth(1 - (2 * (loadedAt - time * TICK_RATE)) / RELOAD_TICKS);
    const isStill = pull === REST && reloaded === 1 && since > SETTLE_SECONDS;
    if (isStill) return cache.stamp(sprites.loadedSling, x, y);
    // Turned only as the pull grows, so that it does not spin about the rest point.
    const angle = mix(0, Math.atan2(-pull.x, pull.y), smooth(length(pull.x, pull.y) * 6) * regained);
    useFieldUnits(context, viewport);
    context.translate(x, y);
    paintBands(context, pouch, angle);
    context.resetTransform();
    if (reloaded) cache.pose(sprites.projectile, x + pouch.x, y + pouch.y, angle, reloaded);
  }
}
