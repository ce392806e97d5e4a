import type { Pen } from './drawing.js';
import type { Viewport } from './viewport.js';

/** Score labels keep coming, so the store is emptied when it reaches this size. */
const MOST_NAMED = 160;

/** Something to paint once and copy often. It is painted about its centre, in field units. */
export interface Sprite {
  width: number;
  height: number;
  paint(pen: Pen): void;
}

/** Copies sprites to a canvas whose transform is the identity, painting each when first needed. */
export class SpriteCache {
  readonly #pen: Pen;
  readonly #viewport: Viewport;
  readonly #onLoss: () => void;
  readonly #named = new Map<string, Sprite>();
  readonly #bitmaps = new WeakMap<Sprite, HTMLCanvasElement>();

  /** `onLoss` is called when a bitmap has been wiped, and the cache should be replaced. */
  constructor(pen: Pen, viewport: Viewport, onLoss: () => void) {
    this.#pen = pen;
    this.#viewport = viewport;
    this.#onLoss = onLoss;
  }

  /** The sprite that was first made under that key. */
  get(key: string, width: number, height: number, paint: Sprite['paint']): Sprite {
    if (this.#named.size > MOST_NAMED) this.#named.clear();
    if (!this.#named.has(key)) this.#named.set(key, { width, height, paint });
    return this.#named.get(key)!;
  }

  /** Copies at whole pixels without scaling, which is much the cheapest way. */
  stamp(sprite: Sprite, x: number, y: number): void {
    const { scale, left, top } = this.#viewport;
    const bitmap = this.#bitmapOf(sprite);
    this.#pen.drawImage(
      bitmap,
      Math.round((x - left) * scale - bitmap.width / 2),
      Math.round((y - top) * scale - bitmap.height / 2),
    );
  }

  /** Copies turned, resized and faded. */
  pose(sprite: Sprite, x: number, y: number, angle: number, size = 1, opacity = 1): void {
    const { scale, left, top } = this.#viewport;
    const pen = this.#pen;
    const bitmap = this.#bitmapOf(sprite);
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    pen.setTransform(cos, sin, -sin, cos, (x - left) * scale, (y - top) * scale);
    pen.globalAlpha = opacity;
    pen.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
    pen.globalAlpha = 1;
    pen.resetTransform();
  }

  #bitmapOf(sprite: Sprite): HTMLCanvasElement {
    let bitmap = this.#bitmaps.get(sprite);
    if (bitmap) return bitmap;
    const { scale } = this.#viewport;
    bitmap = document.createElement('canvas');
    bitmap.width = Math.ceil(sprite.width * scale);
    bitmap.height = Math.ceil(sprite.height * scale);
    bitmap.addEventListener('contextrestored', this.#onLoss);
    const pen = bitmap.getContext('2d');
    pen?.setTransform(scale, 0, 0, scale, bitmap.width / 2, bitmap.height / 2);
    if (pen) sprite.paint(pen);
    this.#bitmaps.set(sprite, bitmap);
    return bitmap;
  }
}
