// Draws sprites during a run. Each is painted to a bitmap when it is first needed, and copied from then on.
import { INK, place, type Context2D, type Placement, type Theme } from './drawing.js';
import { paintSprite, type Sprite } from './sprite-table.js';
import { useFieldUnits, type Viewport } from './viewport.js';

/** Score labels keep coming, so only this many of the latest texts are kept. */
const MOST_TEXTS = 24;

/** A blit's angle is rounded to this many steps in a turn. It must be a power of two. */
const ANGLE_STEPS = 128;
/** A blit's scale is rounded to this many steps in the full size. */
const SCALE_STEPS = 16;

/** A text takes its direction from its letters, so that a score or an English word reads the same on any page. */
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}]/u;

/** A blank canvas stands in where the browser refuses a context. */
type Bitmap = ImageBitmap | OffscreenCanvas;

export interface DrawOptions extends Placement {
  opacity?: number;
  /** For {@link SpriteCache.draw} alone. They multiply `scale`, along the sprite's own axes. */
  scaleX?: number;
  scaleY?: number;
}

export interface TextStyle {
  /** The font size, in field units. */
  size: number;
  /** The name of one of the game's colours. Without, the text is white. */
  color?: string;
  /** Text that is wider than this is set smaller. By default it is the field's width. */
  room?: number;
}

export interface SpriteCacheOptions {
  /** Its transform must be the identity whenever a sprite is drawn. */
  context: Context2D;
  viewport: Viewport;
  theme: Theme;
  /** That of its texts. Chinese and Japanese draw some of the same characters differently. */
  language: string;
}

/** Its bitmaps are for one viewport and one theme. When either changes, make a new cache. */
export class SpriteCache {
  readonly #context: Context2D;
  readonly #viewport: Viewport;
  readonly #theme: Theme;
  readonly #language: string;
  readonly #keyed = new Map<string, Sprite>();
  /** Oldest first. */
  readonly #texts = new Map<string, Sprite>();
  readonly #bitmaps = new WeakMap<Sprite, Map<number, Bitmap>>();

  constructor({ context, viewport, theme, language }: SpriteCacheOptions) {
    this.#context = context;
    this.#viewport = viewport;
    this.#theme = theme;
    this.#language = language;
  }

  /** Copies a sprite at any place, angle and scale, for what moves smoothly through them. */
  draw(
    sprite: Sprite,
    { x, y, angle = 0, scale = 1, scaleX = 1, scaleY = 1, opacity = 1 }: DrawOptions,
  ): void {
    const context = this.#context;
    const bitmap = this.#bitmapOf(sprite, 0, SCALE_STEPS);
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    context.setTransform(
      cos * scaleX,
      sin * scaleX,
      -sin * scaleY,
      cos * scaleY,
      this.#pixelX(x),
      this.#pixelY(y),
    );
    context.globalAlpha = opacity;
    context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
    context.globalAlpha = 1;
    context.resetTransform();
  }

  /**
   * Copies a sprite to whole pixels, which without a GPU costs a sixth as much as {@link draw}. It keeps a bitmap
   * for each angle and scale, so it is for things that take few of them.
   */
  blit(sprite: Sprite, { x, y, angle = 0, scale = 1, opacity = 1 }: DrawOptions): void {
    const context = this.#context;
    const angleSteps = Math.round((angle / (2 * Math.PI)) * ANGLE_STEPS) & (ANGLE_STEPS - 1);
    const scaleSteps = Math.max(1, Math.round(scale * SCALE_STEPS));
    const bitmap = this.#bitmapOf(sprite, angleSteps, scaleSteps);
    const left = Math.round(this.#pixelX(x) - bitmap.width / 2);
    const top = Math.round(this.#pixelY(y) - bitmap.height / 2);
    if (opacity < 1) context.globalAlpha = opacity;
    context.drawImage(bitmap, left, top);
    if (opacity < 1) context.globalAlpha = 1;
  }

  /** Paints a sprite afresh. For a large and simple shape, that costs less than scaling its bitmap. */
  drawUncached(sprite: Sprite, options: DrawOptions): void {
    if (this.#theme.images[sprite.image ?? '']) {
      this.draw(sprite, options);
      return;
    }
    const context = this.#context;
    useFieldUnits(context, this.#viewport);
    place(context, options, () => {
      context.globalAlpha = options.opacity ?? 1;
      paintSprite(context, this.#theme, sprite);
    });
    context.resetTransform();
  }

  /** The sprite that was first made under that key. It is for what depends on the run, and so is in no table. */
  keyed(key: string, create: () => Sprite): Sprite {
    if (!this.#keyed.has(key)) this.#keyed.set(key, create());
    return this.#keyed.get(key)!;
  }

  /** A sprite of outlined text in the theme's font. */
  text(text: string, style: TextStyle): Sprite {
    const texts = this.#texts;
    const key = `${style.size} ${style.color} ${style.room} ${text}`;
    if (!texts.has(key)) texts.set(key, this.#textSprite(text, style));
    if (texts.size > MOST_TEXTS) {
      const [oldest] = texts.keys();
      texts.delete(oldest!);
    }
    return texts.get(key)!;
  }

  #textSprite(text: string, { size: fullSize, color, room = this.#viewport.field.width }: TextStyle): Sprite {
    const useFont = (context: Context2D, size: number) =>
      Object.assign(context, { lang: this.#language, font: `900 ${size}px ${this.#theme.font}` });
    const outline = fullSize / 4;
    const fullWidth = useFont(this.#context, fullSize).measureText(text).width + outline;
    const scale = Math.min(1, room / fullWidth);
    const size = fullSize * scale;
    return {
      // A letter may reach a little past the width that it takes up.
      width: fullWidth * scale + size / 2,
      height: size * 1.7,
      paint(context, { colors }) {
        useFont(context, size);
        context.textAlign = 'center';
        context.textBaseline = 'middle';
        context.direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
        context.lineJoin = 'round';
        context.lineWidth = outline * scale;
        context.strokeStyle = INK;
        context.fillStyle = color ? colors[color]! : '#fff';
        context.strokeText(text, 0, 0);
        context.fillText(text, 0, 0);
      },
    };
  }

  #pixelX(x: number): number {
    return (x - this.#viewport.left) * this.#viewport.scale;
  }

  #pixelY(y: number): number {
    return (y - this.#viewport.top) * this.#viewport.scale;
  }

  #bitmapOf(sprite: Sprite, angleSteps: number, scaleSteps: number): Bitmap {
    let bitmaps = this.#bitmaps.get(sprite);
    if (!bitmaps) {
      bitmaps = new Map();
      this.#bitmaps.set(sprite, bitmaps);
    }
    // A number, since a crowded frame looks up hundreds of these.
    const key = scaleSteps * ANGLE_STEPS + angleSteps;
    let bitmap = bitmaps.get(key);
    if (!bitmap) {
      bitmap = this.#paintBitmap(sprite, (angleSteps / ANGLE_STEPS) * 2 * Math.PI, scaleSteps / SCALE_STEPS);
      bitmaps.set(key, bitmap);
    }
    return bitmap;
  }

  #paintBitmap(sprite: Sprite, angle: number, scale: number): Bitmap {
    const { skinned, wash } = sprite;
    const image = this.#theme.images[sprite.image ?? ''];
    const { width, height } = image?.box ?? (skinned && this.#theme.skin[skinned.image] ? skinned : sprite);
    const pixelsPerUnit = this.#viewport.scale * scale;
    const cos = Math.cos(angle) * pixelsPerUnit;
    const sin = Math.sin(angle) * pixelsPerUnit;
    const bitmap = new OffscreenCanvas(
      Math.ceil(Math.abs(width * cos) + Math.abs(height * sin)),
      Math.ceil(Math.abs(width * sin) + Math.abs(height * cos)),
    );
    // Kept off the GPU, where it could be lost.
    const context = bitmap.getContext('2d', { willReadFrequently: true });
    if (!context) return bitmap;
    context.setTransform(cos, sin, -sin, cos, bitmap.width / 2, bitmap.height / 2);
    paintSprite(context, this.#theme, sprite);
    if (image && wash) {
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = wash;
      context.fillRect(-width / 2, -height / 2, width, height);
    }
    // A finished bitmap costs less to copy than a canvas, and far less to keep.
    return bitmap.transferToImageBitmap();
  }
}
