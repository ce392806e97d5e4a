import type { Size } from '../core/maths.js';
import { makeSheet } from './styles.js';

type Length = number | string | undefined;

const asCss = (length: Length) => (typeof length === 'number' ? `${length}px` : length);

/** Applies `width` and `height` through a `:host` rule, so that any CSS of the page's own wins. */
export class Sizing {
  readonly #host: HTMLElement;
  readonly #natural: Size;
  #sheet?: CSSStyleSheet;
  #applied = '';

  constructor(host: HTMLElement, natural: Size) {
    this.#host = host;
    this.#natural = natural;
  }

  apply(width: Length, height: Length): void {
    const host = this.#host;
    const adopted = host.shadowRoot?.adoptedStyleSheets;
    if (!adopted || !host.isConnected || !host.ownerDocument.defaultView) return;
    if (!this.#sheet || !adopted.includes(this.#sheet)) {
      adopted.push((this.#sheet = makeSheet(host, '')));
      this.#applied = '';
    }
    if (this.#applied === (this.#applied = `${width} ${height}`)) return;

    const natural = this.#natural;
    const wanted = asCss(width ?? (height === undefined ? natural.width : undefined));
    // A fresh rule each time, since Safari does not notice a change to this one.
    this.#sheet.replaceSync(':host{}');
    const { style } = this.#sheet.cssRules[0] as CSSStyleRule;
    style.cssText = `aspect-ratio:${natural.width}/${natural.height};contain-intrinsic-width:${natural.width}px`;
    // A wide game keeps its height in a narrow container, where its natural shape would be too small to play.
    const isWide = width === undefined && natural.width > natural.height;
    style.height = asCss(height ?? (isWide ? natural.height : undefined)) ?? '';
    if (!wanted) return;
    // Or a parent that fits its content would take its width from the height.
    if (style.height) style.aspectRatio = '';
    // With no shape left, this is what a page's `height: auto` gets.
    style.containIntrinsicHeight = style.height;
    // The percentage lets it shrink in a grid track. The intrinsic width is for parents that fit their content.
    style.width = `min(${wanted},100%)`;
    style.containIntrinsicWidth = wanted;
  }
}
