import { LitElement } from 'lit';
import { reflect, upgradeProperties } from '../element/attributes.js';
import { adoptStyles } from '../element/styles.js';
import { LINK, PARTS_CHANGED, type Link } from './link.js';

/** A HUD outside the game holds its place while it is empty, so that the page does not jump when it fills. */
const HOST_STYLES = ':host(:not([hidden])){display:block}:host(score-hud[for]){min-height:60px}';

/** What the HUD and the overlay have in common: a game finds them, and hands them its state. */
export abstract class PartElement extends LitElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'for'];
  }

  readonly #properties: string[];
  #link?: Link;

  constructor(properties: string[]) {
    super();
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

  override attributeChangedCallback(): void {
    this.#announce();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    upgradeProperties(this, this.#properties);
    this.requestUpdate();
    this.#announce();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#announce();
  }

  protected override render(): unknown {
    adoptStyles(this, HOST_STYLES, ...(this.#link?.styles ?? []));
    return this.#link?.content;
  }

  #announce(): void {
    this.ownerDocument.dispatchEvent(new Event(PARTS_CHANGED));
  }
}
