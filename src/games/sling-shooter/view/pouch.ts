import { clamp, length, type Frame, type Placement, type Point } from '../../../kit/index.js';
import type { Sling } from '../sim/types.js';

const REST = { x: 0, y: 0 };

/** How the pouch swings about its rest once it is let go. By `settleSeconds` that is too small to see. */
const SPRING = { reach: 0.7, damping: 11, radiansPerSecond: 42, settleSeconds: 0.6 };

/** The first-run hint: a hand that pulls the sling and lets go, over and over. */
const HINT = {
  seconds: 2.2,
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

export function smoothstep(amount: number): number {
  const t = clamp(amount, 0, 1);
  return t * t * (3 - 2 * t);
}

/** How the sling stands in one frame. */
export interface Pose {
  /** The pull that the player holds, or the hint's hand. */
  held?: Point;
  /** From the rest point. */
  pouch: Point;
  /** The way that the pouch faces, from straight up. */
  angle: number;
  isAtRest: boolean;
  hand?: Placement & { opacity: number };
}

/** Follows the pull, springs back, and acts out the first-run hint. */
export class Pouch {
  readonly #sling: Sling;
  readonly #hintPull: Point;
  #released: Release = { pull: REST, at: -1 };
  #lastPull?: Point;

  constructor(sling: Sling, hintPull: Point) {
    this.#sling = sling;
    this.#hintPull = hintPull;
  }

  /** A shot lets the pouch go even if the keyboard still holds its aim. `at` is in game seconds. */
  release(pull: Point, at: number): void {
    this.#released = { pull, at };
  }

  poseIn(frame: Frame, pull: Point | undefined): Pose {
    const { time, showsHint } = frame;
    if (this.#lastPull && !pull) this.release(this.#lastPull, time);
    this.#lastPull = pull;
    if (showsHint && !pull && time > this.#released.at + HINT.delay) return this.#hintPose(frame);
    return this.#pose(time, pull, this.#released);
  }

  #hintPose({ time, reducedMotion }: Frame): Pose {
    const { x, y, maxPull } = this.#sling;
    const progress = reducedMotion ? HINT.stillAt : (time % HINT.seconds) / HINT.seconds;
    const pulled = smoothstep((progress - HINT.pullsAt) / HINT.pullsFor);
    const pull = { x: this.#hintPull.x * pulled, y: this.#hintPull.y * pulled };
    const letGoAt = time - (progress - HINT.letsGoAt) * HINT.seconds;
    const pose =
      progress < HINT.letsGoAt
        ? this.#pose(time, pull, this.#released)
        : this.#pose(time, undefined, { pull: this.#hintPull, at: letGoAt });
    const fadedIn = progress / HINT.fadeIn;
    const notFadedOut = (HINT.goneAt - progress) / (HINT.goneAt - HINT.letsGoAt);
    const opacity = clamp(Math.min(fadedIn, notFadedOut), 0, 1);
    const hand = { x: x + pull.x * maxPull, y: y + pull.y * maxPull + 8, angle: -0.3, scale: 0.9, opacity };
    return { ...pose, hand };
  }

  #pose(time: number, held: Point | undefined, released: Release): Pose {
    const { maxPull } = this.#sling;
    const since = time - released.at;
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
    return { held, pouch, angle, isAtRest: !pull.x && !pull.y && since > SPRING.settleSeconds };
  }
}
