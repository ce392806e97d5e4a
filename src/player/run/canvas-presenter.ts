import type { Run } from '../../core/run.js';
import type { GameTypes } from '../../core/simulation.js';
import { TICK_RATE, tickAt } from '../../core/time.js';
import { Effects } from '../../graphics/effects.js';
import { SpriteCache } from '../../graphics/sprites.js';
import type { Canvas, Stage } from '../../graphics/stage.js';
import type { RunContext, View } from '../definition.js';
import type { Presenter } from './playback.js';

const SHAKE = { translate: ['-6px 4px', '5px -4px', '-4px -2px', '2px 2px', '0 0'], scale: [1.04, 1] };
const SHAKE_MS = 350;
/** The last picture stays on screen, so it is drawn this many seconds on, with its final burst in bloom. */
const AFTERGLOW = 0.2;

/** Safari never fires `loadingdone`, so the canvas asks for its font itself. */
function whenFontArrives(family: string, callback: () => void): void {
  const font = `900 16px ${family}`;
  if (document.fonts.check(font)) return;
  // A font that fails to load leaves the next of the family to stand in, as it has so far.
  void Promise.allSettled([document.fonts.load(font)]).then(() => {
    if (document.fonts.check(font)) callback();
  });
}

export interface PresenterOptions {
  run: Run;
  stage: Stage;
  /** Is given the things that the presenter supplies to a view. */
  createView(context: Pick<RunContext<GameTypes>, 'effects' | 'shake' | 'freeze'>): View<GameTypes>;
  language(): string;
  showsHint(): boolean;
  /** Called after each tick, with whether it raised any cue. */
  onTick(wasCued: boolean): void;
}

/** Presents a run on the stage, through the game's own view. */
export class CanvasPresenter implements Presenter {
  readonly #options: PresenterOptions;
  readonly #view: View<GameTypes>;
  readonly #effects = new Effects();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #cache?: { canvas: Canvas; sprites: SpriteCache };
  #wasCued = false;
  #frozenTicks = 0;

  constructor(options: PresenterOptions) {
    this.#options = options;
    this.#view = options.createView({
      effects: this.#effects,
      shake: () => this.#shake(),
      freeze: (seconds) => this.#freeze(seconds),
    });
  }

  show(cue: GameTypes['cue']): void {
    this.#wasCued = true;
    this.#view.show(cue);
  }

  holdsTick(): boolean {
    if (!this.#frozenTicks) return false;
    this.#frozenTicks--;
    return true;
  }

  tick(): void {
    this.#view.tick?.();
    this.#options.onTick(this.#wasCued);
    this.#wasCued = false;
  }

  draw(blend: number): void {
    const { run, stage, language, showsHint } = this.#options;
    const { canvas } = stage;
    if (!canvas) return;
    stage.useBackdrop(this.#view.backdrop);
    if (this.#cache?.canvas !== canvas) {
      const sprites = new SpriteCache({ ...canvas, language: language() });
      this.#cache = { canvas, sprites };
      whenFontArrives(canvas.theme.font, stage.invalidate);
    }
    const { context, viewport, theme } = canvas;
    const shown = this.#frozenTicks ? 1 : blend;
    const frame = {
      context,
      viewport,
      theme,
      sprites: this.#cache.sprites,
      blend: shown,
      time: (run.tick + shown) / TICK_RATE + (run.over ? AFTERGLOW : 0),
      reducedMotion: this.#reducedMotion.matches,
      showsHint: showsHint() && !run.over,
      over: run.over,
    };
    context.clearRect(0, 0, viewport.bitmap.width, viewport.bitmap.height);
    this.#view.draw(frame);
    this.#effects.draw(frame);
  }

  #freeze(seconds: number): void {
    if (!this.#reducedMotion.matches) this.#frozenTicks = Math.max(this.#frozenTicks, tickAt(seconds));
  }

  #shake(): void {
    if (!this.#reducedMotion.matches) this.#options.stage.element.animate(SHAKE, SHAKE_MS);
  }
}
