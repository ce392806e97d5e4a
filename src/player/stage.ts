import type { Size } from '../core/maths.js';
import type { Context2D } from '../graphics/drawing.js';
import { until } from '../element/observe.js';
import { measureViewport, useFieldUnits, watchPixelRatio, type Viewport } from '../graphics/viewport.js';
import type { Painter, Theme as ThemeValues } from '../graphics/frame.js';
import type { Shell } from './shell.js';
import { Skins } from './skins.js';
import { Theme } from '../graphics/theme.js';

/** The two canvases: a backdrop that is painted only when the look changes, and the action above it. */
export class Stage {
  readonly backdrop = document.createElement('canvas');
  readonly action = document.createElement('canvas');
  readonly theme: Theme;
  readonly skins: Skins;
  look?: { viewport: Viewport; theme: ThemeValues };
  context?: Context2D;
  readonly #shell: Shell;
  #painted = '';

  constructor(shell: Shell) {
    this.#shell = shell;
    this.theme = new Theme(shell.game.colors, () => this.paint());
    this.skins = new Skins(shell);
    this.action.addEventListener('contextrestored', this.repaint);
  }

  /** The size inside the element's border and padding, or the natural size while it has none. */
  get box(): Size {
    const { clientWidth: width, clientHeight: height } = this.#frame ?? this.#shell.host;
    return width && height ? { width, height } : this.#shell.game.naturalSize;
  }

  get #frame(): HTMLElement | null | undefined {
    return this.#shell.host.shadowRoot?.querySelector('.root');
  }

  connect(signal: AbortSignal): void {
    const paint = () => this.paint();
    const frame = this.#frame!;
    const observer = until(signal, new ResizeObserver(paint));
    try {
      // This box also changes under CSS zoom. Safari does not have it.
      observer.observe(frame, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(frame);
    }
    watchPixelRatio(paint, signal);
    document.fonts.addEventListener('loadingdone', this.repaint, { signal });
  }

  /** Paints everything afresh, cached sprites included. */
  readonly repaint = (): void => {
    this.#painted = '';
    this.paint();
  };

  /** Brings both canvases up to date with the element's size, theme and phase. */
  paint(): void {
    const { game, flow, config } = this.#shell;
    const frame = this.#frame;
    if (!frame?.clientWidth || !frame.clientHeight) return;
    void this.skins.follow();
    const { field } = game.emptyScene((flow.session?.resolved ?? config.resolve()).settings);
    frame.style.setProperty('--aspect', String(field.width / field.height));
    const viewport = measureViewport(
      this.box,
      frame.querySelector('.field')!,
      field,
      devicePixelRatio * (frame.currentCSSZoom ?? 1),
    );
    const look = { viewport, theme: { ...this.theme.read(), skin: this.skins.current } };
    const painted = JSON.stringify(look);
    if (painted !== this.#painted || look.theme.skin !== this.look?.theme.skin) {
      this.#painted = painted;
      this.look = look;
      this.context = Object.assign(this.action, viewport.bitmap).getContext('2d') ?? undefined;
      this.#paintBackdrop(viewport.bitmap);
    }
    if (flow.session) flow.session.draw();
    else this.#paintWith(this.context, game.paintPoster);
  }

  /** Shown as a finished bitmap, because without a GPU Chromium copies even an unchanged 2D canvas every frame. */
  #paintBackdrop(size: Size): void {
    // Kept off the GPU, where it could be lost, and where WebKitGTK shows it as blank once a run begins.
    const context = new OffscreenCanvas(size.width, size.height).getContext('2d', {
      willReadFrequently: true,
    });
    if (!context) return;
    this.#paintWith(context, this.#shell.game.paintBackdrop);
    Object.assign(this.backdrop, size)
      .getContext('bitmaprenderer')
      ?.transferFromImageBitmap(context.canvas.transferToImageBitmap());
  }

  #paintWith(context: Context2D | undefined, painter: Painter): void {
    if (!context || !this.look) return;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    useFieldUnits(context, this.look.viewport);
    painter(context, this.look.viewport, this.look.theme);
    context.restore();
  }
}
