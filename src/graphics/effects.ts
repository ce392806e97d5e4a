import { clamp, mix, type Point } from '../core/maths.js';
import type { Sprite } from './sprites.js';
import type { Frame } from './frame.js';
import { textSprite } from './text.js';

/** Past this many, the oldest go, so that a crowded moment cannot slow the frame. */
const MOST_EFFECTS = 160;
/** Among this many, no one sees a particle spin, so new ones are stamped. */
const CROWD = 80;

/** How a burst's particles move. Sizes go from the first to the second over their life. */
export interface Burst {
  count: number;
  speed: number;
  seconds: number;
  size: [from: number, to: number];
  gravity?: number;
  /** For round shapes, whose spin would hardly show. Stamps take few sizes, and face up or down. */
  stamped?: boolean;
}

interface Effect {
  born: number;
  seconds: number;
  draw(frame: Frame, progress: number): void;
}

/** Particles and rising labels. Each is a function of game time, so it needs no updating and pauses for free. */
export class Effects {
  #effects: Effect[] = [];
  #now = 0;

  /** Throws copies of a sprite out from a point. Under reduced motion they fade where they are. */
  burst(
    pick: (frame: Frame) => Sprite,
    { x, y }: Point,
    { count, speed, seconds, size, gravity = 0, stamped = this.#effects.length > CROWD }: Burst,
  ): void {
    for (let index = 0; index < count; index++) {
      // What stands still is left upright, which is cheaper to copy.
      const angle = speed && ((index + Math.random()) / count) * 2 * Math.PI;
      const reach = speed * seconds * mix(0.45, 1, Math.random());
      const spin = speed && mix(-6, 6, Math.random());
      this.#add(seconds, (frame, progress) => {
        const { sprites, reducedMotion } = frame;
        const moved = reducedMotion ? 0.2 : progress;
        const eased = 1 - (1 - moved) ** 3;
        const left = x + Math.cos(angle) * reach * eased;
        const top = y + Math.sin(angle) * reach * eased + gravity * moved ** 2;
        const grown = mix(size[0], size[1], eased);
        const opacity = Math.min(1, (reducedMotion ? 1 : 2) * (1 - progress));
        if (stamped)
          sprites.stamp(pick(frame), left, top, index * Math.PI, Math.round(grown * 16) / 16, opacity);
        else sprites.pose(pick(frame), left, top, angle + spin * moved, grown, opacity);
      });
    }
  }

  /** Text that pops up, rises and fades. `color` names one of the game's colours; without, it is white. */
  label(text: string, { x, y }: Point, size = 22, color = ''): void {
    this.#add(0.9, (frame, progress) => {
      const { sprites, viewport, reducedMotion } = frame;
      const sprite = textSprite(frame, text, size, color);
      const half = Math.min(sprite.width * 0.35, viewport.field.width / 2);
      const left = clamp(x, half, viewport.field.width - half);
      const top = Math.max(y, 70) - (reducedMotion ? 20 : 44 * (1 - (1 - progress) ** 2));
      const grown = reducedMotion ? 1 : 0.4 + progress * 6;
      const opacity = Math.min(1, 4 * (1 - progress));
      if (grown < 1) sprites.pose(sprite, left, top, 0, grown, opacity);
      else sprites.stamp(sprite, left, top, 0, 1, opacity);
    });
  }

  draw(frame: Frame): void {
    const now = (this.#now = frame.time);
    const isLive = ({ born, seconds }: Effect) => now < born + seconds;
    if (!this.#effects.every(isLive)) this.#effects = this.#effects.filter(isLive);
    for (const effect of this.#effects) effect.draw(frame, Math.max(0, now - effect.born) / effect.seconds);
  }

  #add(seconds: number, draw: Effect['draw']): void {
    if (this.#effects.push({ born: this.#now, seconds, draw }) > MOST_EFFECTS) this.#effects.shift();
  }
}
