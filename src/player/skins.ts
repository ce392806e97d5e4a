import { loadSkin, type Skin } from '../graphics/skin.js';
import type { Shell } from './shell.js';

/** Keeps the host's skin loaded, at the density of the screen. */
export class Skins {
  current: Skin = {};
  readonly #shell: Shell;
  #wanted = '';

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async follow(): Promise<void> {
    const shell = this.#shell;
    const folder = shell.config.options.skin ?? '';
    const dense = devicePixelRatio > 1;
    const wanted = folder && `${dense} ${folder}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const { skin, missing } = await loadSkin(folder, folder ? shell.game.skinImages : [], dense);
    if (wanted !== this.#wanted) return;
    this.current = skin;
    shell.stage.paint();
    if (!missing.length) return;
    const message = `skin="${folder}" has no readable ${missing.join(', ')}. The built-in art is used instead.`;
    shell.fail({ kind: 'skin', attribute: 'skin', value: folder, message });
  }
}
