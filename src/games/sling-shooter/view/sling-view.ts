import {
  clamp,
  length,
  TICK_RATE,
  useFieldUnits,
  type Frame,
  type Point,
  type ReadonlyState,
} from '../../../kit/index.js';
import { RELOAD_TICKS } from '../sim/shots.js';
import type { ArenaState } from '../sim/types.js';
import { paintBands } from './art.js';
import { Guide } from './guide.js';
import { SPRITES } from './sprites.js';

const REST = { x: 0, y: 0 };

/** How the pouch swings about its rest once it is let go. By `settleSeconds` that is too small to see. */
const SPRING = { reach: 0.7, damping: 11, radiansPerSecond: 42, settleSeconds: 0.6 };

/** The first-run hint: a hand that pulls the sling and lets go, over and over. */
const HINT = {
  seconds: 2.2,
  pull: { x: -0.32, y: 0.62 },
  /** It waits for this many seconds after the player's own shot. */
  delay: 1,
  // The rest are shares of one showing.
  fadeIn: 0.1,
  pullsAt: 0.15,
  pullsFor: 0.4,
  letsGoAt: 0.8,
  goneAt: 0.92,
  /** Where it stands still under reduced motion. */
  stillAt: 0.6,
};

/** A pull that was let go, and the game time at which it was. */
interface Release {
  pull: Point;
  at: number;
}

function smoothstep(amount: number): number {
  const t = clamp(amount, 0, 1);
  return t * t * (3 - 2 * t);
}

/** Draws the bands, the pouch with its projectile, the guide and the first-run hand. */
export class SlingView {
  readonly guide: Guide;
  readonly #arena: ReadonlyState<ArenaState>;
  #released: Release = { pull: REST, at: -1 };
  #lastPull?: Point;

  constructor(arena: ReadonlyState<ArenaState>) {
    this.#arena = arena;
    this.guide = new Guide(arena);
  }

  draw(frame: Frame, pull: Point | undefined): void {
    const { time, showsHint } = frame;
    if (this.#lastPull && !pull) this.#released = { pull: this.#lastPull, at: time };
    this.#lastPull = pull;
    if (showsHint && !pull && time > this.#released.at + HINT.delay) this.#drawHint(frame);
    else this.#drawSling(frame, pull, this.#released);
  }

  /** A shot lets the pouch go even if the keyboard still holds its aim. */
  release(pull: Point): void {
    this.#released = { pull, at: this.#arena.tick / TICK_RATE };
  }

  #drawHint(frame: Frame): void {
    const { sprites, time, reducedMotion } = frame;
    const { sling } = this.#arena.layout;
    const progress = reducedMotion ? HINT.stillAt : (time % HINT.seconds) / HINT.seconds;
    const pulled = smoothstep((progress - HINT.pullsAt) / HINT.pullsFor);
    const pull = { x: HINT.pull.x * pulled, y: HINT.pull.y * pulled };
    if (progress < HINT.letsGoAt) {
      this.#drawSling(frame, pull, this.#released);
    } else {
      const letGoAt = time - (progress - HINT.letsGoAt) * HINT.seconds;
      this.#drawSling(frame, undefined, { pull: HINT.pull, at: letGoAt });
    }
    const fadedIn = progress / HINT.fadeIn;
    const notFadedOut = (HINT.goneAt - progress) / (HINT.goneAt - HINT.letsGoAt);
    sprites.draw(SPRITES.hand, {
      x: sling.x + pull.x * sling.maxPull,
      y: sling.y + pull.y * sling.maxPull + 8,
      angle: -0.3,
      scale: 0.9,
      opacity: clamp(Math.min(fadedIn, notFadedOut), 0, 1),
    });
  }

  #drawSling(frame: Frame, held: Point | undefined, released: Release): void {
    const { context, viewport, theme, sprites, time } = frame;
    const { layout, loadedAt } = this.#arena;
    const { x, y, maxPull } = layout.sling;
    this.guide.draw(frame, held);

    const since = time - released.at;
    // The next projectile grows in over the second half of the reload.
    const reloaded = smoothstep(1 - (2 * (loadedAt - time * TICK_RATE)) / RELOAD_TICKS);
    if (!held && reloaded === 1 && since > SPRING.settleSeconds) {
      sprites.blit(SPRITES.loadedSling, { x, y });
      return;
    }
    const pull = held ?? REST;
    const spring =
      SPRING.reach * Math.exp(-since * SPRING.damping) * Math.cos(since * SPRING.radiansPerSecond);
    // A pull that is held through a shot takes the pouch back only after a moment.
    const regained = smoothstep((since - 0.1) / 0.2);
    const pouch = {
      x: (pull.x * regained + released.pull.x * spring) * maxPull,
      y: (pull.y * regained + released.pull.y * spring) * maxPull,
    };
    // Turned only as the pull grows, so that it does not spin about the rest point.
    const turned = smoothstep(length(pull.x, pull.y) * 6) * regained;
    const angle = Math.atan2(-pull.x, pull.y) * turned;
    useFieldUnits(context, viewport);
    context.translate(x, y);
    paintBands(context, theme, pouch, angle);
    context.resetTransform();
    if (reloaded > 0) {
      sprites.draw(SPRITES.projectile, { x: x + pouch.x, y: y + pouch.y, angle, scale: reloaded });
    }
  }
}
