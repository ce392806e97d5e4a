// Particles and rising labels. Each is a function of game time, so it needs no updating and pauses for free.
import { clamp, mix, type Point } from '../core/maths.js';
import type { Frame } from './frame.js';
import type { Sprite } from './sprite-table.js';
import type { TextStyle } from './sprites.js';

/** Past this many, the oldest go, so that a crowded moment cannot slow the frame. */
const MOST_EFFECTS = 160;
/** Among this many, no one sees a particle spin, so new ones are blitted. */
const CROWD = 80;
/** In radians over a particle's life, either way. */
const MOST_SPIN = 6;
/** Under reduced motion, a particle stays where it would be this far into its life. */
const STILL_PROGRESS = 0.2;

const LABEL = {
  size: 22,
  seconds: 0.9,
  rise: 44,
  /** How far above its point it stays under reduced motion. */
  stillRise: 20,
  /** It starts no higher than this, so that it does not rise out of the field. */
  highestStart: 70,
};

/** How a burst's particles move. */
export interface Burst {
  count: number;
  /** In field units per second. */
  speed: number;
  seconds: number;
  scale: { from: number; to: number };
  /** How far a particle falls over its life, in field units. */
  fall?: number;
  /** For round shapes, whose spin would hardly show. Blitted particles only face up or down. */
  blit?: boolean;
}

interface Effect {
  born: number;
  seconds: number;
  /** `progress` goes from 0 to 1 over its life. */
  draw(frame: Frame, progress: number): void;
}

export class Effects {
  #effects: Effect[] = [];
  #now = 0;

  /** Throws copies of a sprite out from a point. Under reduced motion they fade where they are. */
  burst(sprite: Sprite, { x: startX, y: startY }: Point, burst: Burst): void {
    const { count, speed, seconds, fall = 0, blit = this.#effects.length > CROWD } = burst;
    for (let index = 0; index < count; index++) {
      // What stands still is left upright, which is cheaper to copy.
      const heading = speed ? ((index + Math.random()) / count) * 2 * Math.PI : 0;
      const reach = speed * seconds * mix(0.45, 1, Math.random());
      const spin = speed ? mix(-MOST_SPIN, MOST_SPIN, Math.random()) : 0;
      this.#add(seconds, ({ sprites, reducedMotion }, progress) => {
        const moved = reducedMotion ? STILL_PROGRESS : progress;
        const eased = 1 - (1 - moved) ** 3;
        const x = startX + Math.cos(heading) * reach * eased;
        const y = startY + Math.sin(heading) * reach * eased + fall * moved ** 2;
        const scale = mix(burst.scale.from, burst.scale.to, eased);
        const opacity = Math.min(1, (reducedMotion ? 1 : 2) * (1 - progress));
        if (blit) sprites.blit(sprite, { x, y, angle: index * Math.PI, scale, opacity });
        else sprites.draw(sprite, { x, y, angle: heading + spin * moved, scale, opacity });
      });
    }
  }

  /** Text that pops up, rises and fades. */
  label(text: string, at: Point, { size = LABEL.size, color }: Partial<TextStyle> = {}): void {
    // Read now, since `at` may be something that moves on.
    const startX = at.x;
    const startY = Math.max(at.y, LABEL.highestStart);
    this.#add(LABEL.seconds, ({ sprites, viewport: { field }, reducedMotion }, progress) => {
      const sprite = sprites.text(text, { size, color });
      const margin = Math.min(sprite.width, field.width) / 2;
      const x = clamp(startX, margin, field.width - margin);
      const y = startY - (reducedMotion ? LABEL.stillRise : LABEL.rise * (1 - (1 - progress) ** 2));
      const scale = reducedMotion ? 1 : 0.4 + progress * 6;
      const opacity = Math.min(1, 4 * (1 - progress));
      if (scale < 1) sprites.draw(sprite, { x, y, scale, opacity });
      else sprites.blit(sprite, { x, y, opacity });
    });
  }

  draw(frame: Frame): void {
    const now = frame.time;
    this.#now = now;
    const isLive = ({ born, seconds }: Effect) => now < born + seconds;
    if (!this.#effects.every(isLive)) this.#effects = this.#effects.filter(isLive);
    for (const effect of this.#effects) effect.draw(frame, Math.max(0, now - effect.born) / effect.seconds);
  }

  #add(seconds: number, draw: Effect['draw']): void {
    this.#effects.push({ born: this.#now, seconds, draw });
    if (this.#effects.length > MOST_EFFECTS) this.#effects.shift();
  }
}
