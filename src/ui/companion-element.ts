// A companion is a HUD or an overlay. A game finds the ones that serve it, and hands each what it should show.
// The two may come from different releases of the package, so nothing that passes between them may change.
import { reflect } from '../element/attributes.js';
import { BaseElement } from '../element/base-element.js';
import { LINK } from '../element/tags.js';

export type CompanionTag = 'score-hud' | 'pause-overlay';

/** Fired on the document when a companion arrives, leaves or changes its `for`. */
export const COMPANIONS_CHANGED = 'sling-shooter:parts-changed';

/** All that passes from a game to a companion. The game supplies the content, so its code loads with the run's. */
export interface Link {
  game: Element;
  open: boolean;
  styles: string[];
  /** A Lit template, which is a plain object. It must use no directive, since the first release has none. */
  content: unknown;
}

/** A companion from any copy of the package. */
export type Companion = HTMLElement & { [LINK]?: Link };

/** A HUD outside the game holds its place while it is empty, so that the page does not jump when it fills. */
const HOST_STYLES = ':host(:not([hidden])){display:block}:host(score-hud[for]){min-height:60px}';

export abstract class CompanionElement extends BaseElement {
  #link?: Link;

  /** The `id` of the game to serve, in the same document or shadow root. A game's child needs none. */
  get for(): string {
    return this.getAttribute('for')?.trim() ?? '';
  }

  set for(id: string | null | undefined) {
    reflect(this, 'for', id);
  }

  /** @internal */
  override get [LINK](): Link | undefined {
    return this.#link;
  }

  /** @internal */
  override set [LINK](link: Link | undefined) {
    this.#link = link;
    // The game may move focus here in the same step.
    this.renderNow();
  }

  /** @internal */
  protected get styleTexts(): string[] {
    return [HOST_STYLES, ...(this.#link?.styles ?? [])];
  }

  override attributeChangedCallback(name: string): void {
    // The game watches the other attributes itself.
    if (name === 'for') this.#announce();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#announce();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#announce();
  }

  protected override render(): unknown {
    return this.#link?.content;
  }

  #announce(): void {
    this.ownerDocument.dispatchEvent(new CustomEvent(COMPANIONS_CHANGED));
  }
}
