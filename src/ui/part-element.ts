import { LitElement } from 'lit';
import { reflect, upgradeProperties } from '../platform/attributes.js';
import { adoptStyles } from '../platform/styles.js';
import { LINK, PARTS_CHANGED, type Link } from './link.js';
import theme from './theme.css?inline';

/** What the HUD and the overlay have in common: a game finds them, and hands them its state. */
export abstract class PartElement extends LitElement {
  readonly #styles: string;
  readonly #properties: string[];
  #link?: Link;

  constructor(styles: string, properties: string[]) {
    super();
    this.#styles = styles;
    this.#properties = ['for', ...properties];
  }

  /** The `id` of the game to serve, in the same document or shadow root. A game's child needs none. */
  get for(): string {
    return this.getAttribute('for')?.trim() ?? '';
  }

  set for(id: string | null | undefined) {
    reflect(this, 'for', id);
  }

  /** @internal */
  get [LINK](): Link | undefined {
    return this.#link;
  }

  /** @internal */
  set [LINK](link: Link | undefined) {
    this.#link = link;
    // Drawn at once, so that the game can move focus here in the same step.
    this.requestUpdate();
    this.performUpdate();
  }

  override attributeChangedCallback(name: string): void {
    if (name === 'for') this.#announce();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this, theme, this.#styles);
    upgradeProperties(this, this.#properties);
    this.#announce();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#announce();
  }

  #announce(): void {
    this.ownerDocument.dispatchEvent(new Event(PARTS_CHANGED));
  }
}
