import { shorten, type ResolvedSettings, type SettingTable } from '../core/settings.js';
import { toAttribute, toProperty } from '../element/attributes.js';
import { faultOf, type ErrorReporter } from '../element/events.js';
import { ImageLoader } from '../graphics/image-loader.js';
import type { ImageBox, Images, ImageSetting } from '../graphics/images.js';
import { SkinLoader } from '../graphics/skin.js';
import { paintOn, Stage } from '../graphics/stage.js';
import type { Options } from './attributes.js';
import type { GameDefinition } from './definition.js';

const PREFIX = 'image-';

export interface PictureOptions {
  game: GameDefinition;
  errors: ErrorReporter;
  /** The attributes that are not rules, as they are now. */
  options(): Options;
  /** What to show: the rules that shape the field, and a run that draws itself. Without one, the poster shows. */
  subject(): { rules: ResolvedSettings; draw?(): void };
  /** Called when the host's images change, since the screens show some of them. */
  requestUpdate(): void;
}

/** A game's art table, by name. */
function boxesOf(attributes: SettingTable): Record<string, ImageBox> {
  const images = Object.entries(attributes).filter(([, { kind }]) => kind === 'image');
  return Object.fromEntries(
    images.map(([property, box]) => [toAttribute(property).slice(PREFIX.length), box as ImageSetting]),
  );
}

/** Keeps a game's stage painted, in the host's skin and images, whenever its size, theme or phase changes. */
export class Picture {
  readonly stage: Stage;
  readonly #options: PictureOptions;
  readonly #skin: SkinLoader;
  readonly #images: ImageLoader;
  #hasFailed = false;

  constructor(options: PictureOptions) {
    const { game, requestUpdate } = options;
    this.#options = options;
    this.stage = new Stage({
      colors: game.colors,
      backdrop: game,
      onStale: () => this.paint(),
    });
    this.#skin = new SkinLoader(game.skinImages ?? [], (folder, missing) => this.#onSkin(folder, missing));
    this.#images = new ImageLoader({
      boxes: boxesOf(game.attributes),
      onChange: () => {
        requestUpdate();
        this.paint();
      },
      onFailure: (name, url, reason) => this.#onImageFailure(name, url, reason),
    });
  }

  /** The host's images, as they were at the last {@link loadImages}. */
  get images(): Images {
    return this.#images.current;
  }

  /** Starts on any image that the host has newly named. Returns whether some are on their way. */
  loadImages(): boolean {
    const options = this.#options.options();
    this.#images.load((name) => options[toProperty(PREFIX + name)] as string);
    return this.#images.isLoading;
  }

  /** Resolves when the host's images have arrived, failed or taken too long. */
  waitForImages(): Promise<void> {
    return this.#images.settle();
  }

  paint(): void {
    if (!this.stage.size) return;
    try {
      this.#paint();
    } catch (error) {
      // Once, since a listener that changes the page has it painted again.
      const isFirst = !this.#hasFailed;
      this.#hasFailed = true;
      if (isFirst) this.#options.errors.fail(faultOf(error));
    }
  }

  #paint(): void {
    const { game, options } = this.#options;
    const subject = this.#options.subject();
    void this.#skin.load(options().skin ?? '');
    this.loadImages();
    // An image that is named in mid-run must not leave its enemies unseen for long.
    if (subject.draw) void this.waitForImages();
    const art = { skin: this.#skin.current, images: this.images };
    // There is one poster, on the classic field, whichever mode is chosen.
    const settings = { ...subject.rules.settings, ...(!subject.draw && { mode: 'classic' }) };
    if (!subject.draw) this.stage.useBackdrop(undefined);
    this.stage.update(game.emptyScene(settings).field, art, !subject.draw);
    if (subject.draw) subject.draw();
    else if (this.stage.canvas) paintOn(this.stage.canvas, game.paintPoster);
  }

  #onSkin(folder: string, missing: string[]): void {
    this.paint();
    if (!missing.length) return;
    const message = `skin="${folder}" has no readable ${missing.join(', ')}. The built-in art is used instead.`;
    this.#options.errors.fail({ kind: 'skin', attribute: 'skin', value: folder, message });
  }

  #onImageFailure(name: string, url: string, reason: string): void {
    const attribute = PREFIX + name;
    const standIn = this.images[name] ? 'The more general image' : 'The built-in art';
    const message = `${attribute}="${shorten(url, 200)}" ${reason}. ${standIn} is used instead.`;
    this.#options.errors.fail({ kind: 'skin', attribute, value: url, message });
  }
}
