import type { Context2D } from './drawing.js';
import type { Theme } from './frame.js';
import type { Viewport } from './viewport.js';

/** Score labels keep coming, so only this many of the latest are kept. */
const MOST_LABELS = 24;

/** A stamp's angle and size are rounded to this many steps in a turn, and in the full size. */
const [ANGLE_STEPS, SIZE_STEPS] = [128, 32];

/** Something to paint once and copy often. It is painted about its centre, in field units. */
export interface Sprite {
  width: number;
  height: number;
  paint(context: Context2D): void;
}

export interface SpriteCacheOptions {
  context: Context2D;
  viewport: Viewport;
  theme: Theme;
  /** Called when a bitmap has been wiped, and the cache should be replaced. */
  onLoss: () => void;
}

/** Copies sprites to a canvas whose transform is the identity, painting each when first needed. */
export class SpriteCache {
  readonly #context: Context2D;
  readonly #viewport: Viewport;
  readonly #onLoss: () => void;
  readonly #named = new Map<string, Sprite>();
  readonly #labels: string[] = [];
  readonly #bitmaps = new WeakMap<Sprite, Map<number, HTMLCanvasElement>>();

  constructor({ context, viewport, onLoss }: SpriteCacheOptions) {
    this.#context = context;
    this.#viewport = viewport;
    this.#onLoss = onLoss;
  }

  /** The sprite that was first made under that key. */
  get(key: string, width: number, height: number, paint: Sprite['paint']): Sprite {
    if (!this.#named.has(key)) this.#named.set(key, { width, height, paint });
    return this.#named.get(key)!;
  }

  /** As {@link get}, for keys that have no end. */
  label(key: string, width: number, height: number, paint: Sprite['paint']): Sprite {
    if (!this.#named.has(key) && this.#labels.push(key) > MOST_LABELS)
      this.#named.delete(this.#labels.shift()!);
    return this.get(key, width, height, paint);
  }

  /**
   * Copies to whole pixels, which without a GPU costs a sixth as much as {@link pose}. It keeps a bitmap for
   * each angle and size, so it is for things that take few of them.
   */
  stamp(sprite: Sprite, x: number, y: number, angle = 0, size = 1, opacity = 1): void {
    const { scale, left, top } = this.#viewport;
    const context = this.#context;
    const turns = Math.round((angle / (2 * Math.PI)) * ANGLE_STEPS) & (ANGLE_STEPS - 1);
    const bitmap = this.#bitmapOf(sprite, turns, Math.round(size * SIZE_STEPS) || 1);
    if (opacity < 1) context.globalAlpha = opacity;
    context.drawImage(
      bitmap,
      Math.round((x - left) * scale - bitmap.width / 2),
      Math.round((y - top) * scale - bitmap.height / 2),
    );
    if (opacity < 1) context.globalAlpha = 1;
  }

  /** Copies at any place, angle and size, for what moves smoothly through them. */
  pose(sprite: Sprite, x: number, y: number, angle: number, size = 1, opacity = 1): void {
    const { scale, left, top } = this.#viewport;
    const context = this.#context;
    const bitmap = this.#bitmapOf(sprite);
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    context.setTransform(cos, sin, -sin, cos, (x - left) * scale, (y - top) * scale);
    context.globalAlpha = opacity;
    context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
    context.globalAlpha = 1;
    context.resetTransform();
  }

  #bitmapOf(sprite: Sprite, angleSteps = 0, sizeSteps = SIZE_STEPS): HTMLCanvasElement {
    let bitmaps = this.#bitmaps.get(sprite);
    if (!bitmaps) this.#bitmaps.set(sprite, (bitmaps = new Map()));
    const key = sizeSteps * ANGLE_STEPS + angleSteps;
    let bitmap = bitmaps.get(key);
    if (!bitmap) {
      bitmap = this.#paint(sprite, (angleSteps / ANGLE_STEPS) * 2 * Math.PI, sizeSteps / SIZE_STEPS);
      bitmaps.set(key, bitmap);
    }
    return bitmap;
  }

  #paint({ width, height, paint }: Sprite, angle: number, size: number): HTMLCanvasElement {
    const scale = this.#viewport.scale * size;
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    const bitmap = document.createElement('canvas');
    bitmap.width = Math.ceil(Math.abs(width * cos) + Math.abs(height * sin));
    bitmap.height = Math.ceil(Math.abs(width * sin) + Math.abs(height * cos));
    bitmap.addEventListener('contextrestored', this.#onLoss);
    const context = bitmap.getContext('2d');
    context?.setTransform(cos, sin, -sin, cos, bitmap.width / 2, bitmap.height / 2);
    if (context) paint(context);
    return bitmap;
  }
}
