import { clamp, mix, type Point } from '../../core/maths.js';
import { INK } from '../../platform/drawing.js';
import type { Sprite } from '../../platform/sprites.js';
import type { Look } from '../game.js';
import type { Frame } from './engine.js';

/** Past this many, the oldest go, so that a crowded moment cannot slow the frame. */
const MOST_EFFECTS = 160;
const MOST_LABELS = 64;

/** How a burst's particles move. Sizes go from the first to the second over their life. */
export interface Burst {
  count: number;
  speed: number;
  seconds: number;
  size: [from: number, to: number];
  gravity?: number;
}

interface Effect<Sprites> {
  born: number;
  seconds: number;
  draw(frame: Frame, sprites: Sprites, progress: number): void;
}

function labelSprite(text: string, size: number, color: string, font: string): Sprite {
  return {
    width: size * (text.length * 0.8 + 1),
    height: size * 1.7,
    paint(pen) {
      Object.assign(pen, {
        font: `900 ${size}px ${font}`,
        textAlign: 'center',
        textBaseline: 'middle',
        direction: 'ltr',
      });
      Object.assign(pen, { lineJoin: 'round', lineWidth: size / 4, strokeStyle: INK, fillStyle: color });
      pen.strokeText(text, 0, 0, this.width - size / 2);
      pen.fillText(text, 0, 0, this.width - size / 2);
    },
  };
}

/** Particles and rising labels. Each is a function of game time, so it needs no updating and pauses for free. */
export class Effects<Sprites> {
  #effects: Effect<Sprites>[] = [];
  #now = 0;
  #badge = { text: '', since: 0 };
  readonly #labels = new Map<string, Sprite>();
  #labelLook?: Look;

  /** Throws copies of a sprite out from a point. Under reduced motion they fade where they are. */
  burst(
    pick: (sprites: Sprites) => Sprite,
    { x, y }: Point,
    { count, speed, seconds, size, gravity = 0 }: Burst,
  ): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const reach = speed * seconds * mix(0.45, 1, Math.random());
      const spin = speed && mix(-6, 6, Math.random());
      this.#add(seconds, ({ sprites: cache, calm }, sprites, progress) => {
        const moved = calm ? 0.2 : progress;
        const eased = 1 - (1 - moved) ** 3;
        const [dx, dy] = [
          Math.cos(angle) * reach * eased,
          Math.sin(angle) * reach * eased + gravity * moved ** 2,
        ];
        const opacity = Math.min(1, (calm ? 1 : 2) * (1 - progress));
        cache.pose(pick(sprites), x + dx, y + dy, angle + spin * moved, mix(...size, eased), opacity);
      });
    }
  }

  /** Text that pops up, rises and fades. `color` names one of the game's colours; without, it is white. */
  label(text: string, { x, y }: Point, size = 22, color = ''): void {
    this.#add(0.9, ({ sprites: cache, look, calm }, _, progress) => {
      const sprite = this.#labelFor(text, size, color, look);
      const half = Math.min(sprite.width * 0.35, look.viewport.field.width / 2);
      const left = clamp(x, half, look.viewport.field.width - half);
      const top = Math.max(y, 70) - (calm ? 20 : 44 * (1 - (1 - progress) ** 2));
      cache.pose(
        sprite,
        left,
        top,
        0,
        calm ? 1 : Math.min(1, 0.4 + progress * 6),
        Math.min(1, 4 * (1 - progress)),
      );
    });
  }

  /** Text that stays for as long as it is drawn each frame, and pops when it changes. */
  badge(
    { sprites: cache, look, time, calm }: Frame,
    text: string,
    { x, y }: Point,
    size: number,
    color: string,
  ): void {
    if (text !== this.#badge.text) this.#badge = { text, since: time };
    const swell = calm ? 0 : Math.max(0, 1 - (time - this.#badge.since) * 5);
    cache.pose(this.#labelFor(text, size, color, look), x, y, -0.1, 1 + swell * 0.5);
  }

  draw(frame: Frame, sprites: Sprites): void {
    const now = (this.#now = frame.time);
    const isLive = ({ born, seconds }: Effect<Sprites>) => now < born + seconds;
    if (!this.#effects.every(isLive)) this.#effects = this.#effects.filter(isLive);
    for (const effect of this.#effects)
      effect.draw(frame, sprites, Math.max(0, now - effect.born) / effect.seconds);
  }

  #add(seconds: number, draw: Effect<Sprites>['draw']): void {
    if (this.#effects.push({ born: this.#now, seconds, draw }) > MOST_EFFECTS) this.#effects.shift();
  }

  #labelFor(text: string, size: number, color: string, look: Look): Sprite {
    if (look !== this.#labelLook || this.#labels.size > MOST_LABELS) this.#labels.clear();
    this.#labelLook = look;
    const key = `${size} ${color} ${text}`;
    const sprite = this.#labels.get(key) ?? labelSprite(text, size, look.colors[color] ?? '#fff', look.font);
    this.#labels.set(key, sprite);
    return sprite;
  }
}
