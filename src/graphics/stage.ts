import type { Size } from '../core/maths.js';
import { painterOf, type Backdrop } from './backdrop.js';
import type { Context2D } from './drawing.js';
import type { Painter, Theme } from './frame.js';
import { ThemeProbes } from './theme-probes.js';
import { measureViewport, useFieldUnits, watchPixelRatio, type Viewport } from './viewport.js';

/** Somewhere to paint. A new one is made whenever its size or theme changes, or its pixels are lost. */
export interface Canvas {
  context: Context2D;
  viewport: Viewport;
  theme: Theme;
}

export interface StageOptions {
  /** The default of each custom property `--game-<name>`. */
  colors: Record<string, string>;
  backdrop: Backdrop;
  /** Called when the picture is out of date, and the owner should call {@link Stage.update} and paint again. */
  onStale(): void;
}

/** Clears a canvas, and runs a painter on it in field units. */
export function paintOn({ context, viewport, theme }: Canvas, painter: Painter): void {
  context.clearRect(0, 0, viewport.bitmap.width, viewport.bitmap.height);
  context.save();
  useFieldUnits(context, viewport);
  painter(context, viewport, theme);
  context.restore();
}

function resize(canvas: HTMLCanvasElement, { width, height }: Size): HTMLCanvasElement {
  canvas.width = width;
  canvas.height = height;
  return canvas;
}

/** The two canvases: a backdrop that is painted only when its size or theme changes, and the action above it. */
export class Stage {
  /** Holds the canvases, and fills the element. */
  readonly element = document.createElement('div');
  /** CSS places this box, and the field is drawn to match it. */
  readonly fieldBox = document.createElement('div');
  /** The upper canvas, once the stage has had a size. */
  canvas?: Canvas;
  /** Bitmap pixels to a CSS pixel, when the picture is at its sharpest. */
  pixelRatio = 1;
  readonly #options: StageOptions;
  readonly #backdrop = document.createElement('canvas');
  readonly #action = document.createElement('canvas');
  readonly #probes: ThemeProbes;
  /** What the canvases were last prepared for. */
  #prepared = '';
  #backdropViewport?: Viewport;
  #ratioLimit = Infinity;
  #override?: Backdrop;

  constructor(options: StageOptions) {
    this.#options = options;
    this.#probes = new ThemeProbes(options.colors, options.onStale);
    this.element.className = 'scene';
    this.element.setAttribute('aria-hidden', 'true');
    this.element.append(this.#backdrop, this.#action, this.#probes.element);
    this.fieldBox.className = 'field';
    this.fieldBox.setAttribute('part', 'field');
    this.#action.addEventListener('contextrestored', this.invalidate);
  }

  /** In CSS pixels. Nothing while it is not shown. Reading this forces a layout. */
  get size(): Size | undefined {
    const { clientWidth: width, clientHeight: height } = this.element;
    return width && height ? { width, height } : undefined;
  }

  connect(signal: AbortSignal): void {
    const { onStale } = this.#options;
    const observer = new ResizeObserver(onStale);
    try {
      // This box also changes under CSS zoom. Safari does not have it.
      observer.observe(this.element, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(this.element);
    }
    signal.addEventListener('abort', () => observer.disconnect());
    watchPixelRatio(onStale, signal);
    document.fonts.addEventListener('loadingdone', this.invalidate, { signal });
  }

  /** Has everything painted afresh, cached sprites included. */
  readonly invalidate = (): void => {
    this.#prepared = '';
    this.#options.onStale();
  };

  /** Gives a run's action fewer pixels than the screen has. The backdrop costs a frame nothing, and stays sharp. */
  limitPixelRatio(limit: number): void {
    this.#ratioLimit = limit;
    this.#options.onStale();
  }

  /** Brings the canvases up to date with the stage's size and theme, for a field of that size. */
  update(field: Size, { skin, images }: Pick<Theme, 'skin' | 'images'>, isStill: boolean): void {
    const { size } = this;
    if (!size) return;
    this.fieldBox.style.setProperty('--aspect', String(field.width / field.height));
    const pixelRatio = devicePixelRatio * (this.element.currentCSSZoom ?? 1);
    const sharpest = measureViewport(size, this.fieldBox, field, pixelRatio);
    const limit = isStill ? Infinity : this.#ratioLimit;
    const viewport = limit < pixelRatio ? measureViewport(size, this.fieldBox, field, limit) : sharpest;
    const styles = this.#probes.read();
    const prepared = JSON.stringify([sharpest, styles]);
    const last = this.canvas;
    const looksSame =
      prepared === this.#prepared && skin === last?.theme.skin && images === last.theme.images;
    if (looksSame && viewport.scale === last.viewport.scale) return;
    const theme = { ...styles, skin, images };
    this.#prepared = prepared;
    this.pixelRatio = sharpest.bitmap.width / size.width;
    const context = resize(this.#action, viewport.bitmap).getContext('2d');
    this.canvas = context ? { context, viewport, theme } : undefined;
    this.#backdropViewport = sharpest;
    if (!looksSame) this.#paintBackdrop(sharpest, theme);
  }

  /** Shows another backdrop from now on, or with nothing the usual one. */
  useBackdrop(backdrop: Backdrop | undefined): void {
    if (backdrop === this.#override) return;
    this.#override = backdrop;
    if (this.canvas) this.#paintBackdrop(this.#backdropViewport!, this.canvas.theme);
  }

  /** Shown as a finished bitmap, because without a GPU Chromium copies even an unchanged 2D canvas every frame. */
  #paintBackdrop(viewport: Viewport, theme: Theme): void {
    const offscreen = new OffscreenCanvas(viewport.bitmap.width, viewport.bitmap.height);
    // Kept off the GPU, where it could be lost, and where WebKitGTK shows it as blank once a run begins.
    const context = offscreen.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    paintOn({ context, viewport, theme }, painterOf(this.#override ?? this.#options.backdrop));
    resize(this.#backdrop, viewport.bitmap)
      .getContext('bitmaprenderer')
      ?.transferFromImageBitmap(offscreen.transferToImageBitmap());
  }
}
