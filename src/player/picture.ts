import type { ResolvedSettings } from '../core/settings.js';
import type { ErrorReporter } from '../element/events.js';
import { SkinLoader } from '../graphics/skin.js';
import { paintOn, Stage } from '../graphics/stage.js';
import type { GameDefinition } from './definition.js';

export interface PictureOptions {
  game: GameDefinition;
  errors: ErrorReporter;
  skinFolder(): string;
  /** What to show: the rules that shape the field, and a run that draws itself. Without one, the poster shows. */
  subject(): { rules: ResolvedSettings; draw?(): void };
}

/** Keeps a game's stage painted, in the host's skin, whenever its size, theme or phase changes. */
export class Picture {
  readonly stage: Stage;
  readonly #options: PictureOptions;
  readonly #skin: SkinLoader;

  constructor(options: PictureOptions) {
    const { colors, paintBackdrop, skinImages = [] } = options.game;
    this.#options = options;
    this.stage = new Stage({ colors, paintBackdrop, onStale: () => this.paint() });
    this.#skin = new SkinLoader(skinImages, (folder, missing) => this.#onSkin(folder, missing));
  }

  paint(): void {
    if (!this.stage.size) return;
    const { game, skinFolder } = this.#options;
    const subject = this.#options.subject();
    void this.#skin.load(skinFolder());
    this.stage.update(game.emptyScene(subject.rules.settings).field, this.#skin.current);
    if (subject.draw) subject.draw();
    else if (this.stage.canvas) paintOn(this.stage.canvas, game.paintPoster);
  }

  #onSkin(folder: string, missing: string[]): void {
    this.paint();
    if (!missing.length) return;
    const message = `skin="${folder}" has no readable ${missing.join(', ')}. The built-in art is used instead.`;
    this.#options.errors.fail({ kind: 'skin', attribute: 'skin', value: folder, message });
  }
}
