import type { ReactiveController } from 'lit';
import type { Size } from '../core/maths.js';
import type { Host } from './base-element.js';
import { adoptedSheetsOf, makeSheet } from './styles.js';

/** A number of CSS pixels, or a CSS length. */
type Length = number | string | undefined;

interface Lengths {
  width: Length;
  height: Length;
}

const asCss = (length: Length) => (typeof length === 'number' ? `${length}px` : length);

function applySize(style: CSSStyleDeclaration, natural: Size, { width, height }: Lengths): void {
  style.cssText = `aspect-ratio:${natural.width}/${natural.height};contain-intrinsic-width:${natural.width}px`;
  // A wide game keeps its height in a narrow container, where its natural shape would be too small to play.
  const isWide = width === undefined && natural.width > natural.height;
  style.height = asCss(height ?? (isWide ? natural.height : undefined)) ?? '';
  const wanted = asCss(width ?? (height === undefined ? natural.width : undefined));
  if (!wanted) return;
  // Or a parent that fits its content would take its width from the height.
  if (style.height) style.aspectRatio = '';
  // With no shape left, this is what a page's `height: auto` gets.
  style.containIntrinsicHeight = style.height;
  // The percentage lets it shrink in a grid track. The intrinsic width is for parents that fit their content.
  // Safari 16 has none, and there a percentage would leave such a parent no width at all.
  style.width = `min(${wanted},${CSS.supports('contain-intrinsic-width:0') ? '100%' : '100vw'})`;
  style.containIntrinsicWidth = wanted;
}

/**
 * Has the natural height give way to a low screen, less a page's usual margins. A `max-height` would beat the page's
 * own height. A tall game is also kept to its shape on a narrow screen.
 */
function lowScreenRule({ width, height }: Size): string {
  const tallest = width > height ? '' : `,${(100 * height) / width}vw`;
  return `@media(height<${height}px){:host{aspect-ratio:auto;height:max(200px,min(100svh - 16px${tallest}))}}`;
}

/** Applies `width` and `height` through a `:host` rule, so that any CSS of the page's own wins. */
export class Sizing implements ReactiveController {
  readonly #host: Host;
  readonly #natural: Size;
  readonly #lengths: () => Lengths;
  #sheet?: CSSStyleSheet;
  #applied?: Lengths;

  constructor(host: Host, natural: Size, lengths: () => Lengths) {
    this.#host = host;
    this.#natural = natural;
    this.#lengths = lengths;
    host.addController(this);
  }

  hostUpdate(): void {
    this.apply();
  }

  /** Call this when an attribute changes, so that the page can measure the element straight after setting one. */
  apply(): void {
    const adopted = adoptedSheetsOf(this.#host);
    if (!adopted) return;
    if (!this.#sheet || !adopted.includes(this.#sheet)) {
      this.#sheet = makeSheet(this.#host, '');
      this.#applied = undefined;
      adopted.push(this.#sheet);
    }
    const { width, height } = this.#lengths();
    if (this.#applied && width === this.#applied.width && height === this.#applied.height) return;
    this.#applied = { width, height };
    // A frame may grow to fit its content, and then each would follow the other.
    const view = this.#host.ownerDocument.defaultView!;
    const followsScreen = (width ?? height) === undefined && view === view.top;
    // A fresh rule each time, since Safari does not notice a change to this one.
    this.#sheet.replaceSync(`:host{}${followsScreen ? lowScreenRule(this.#natural) : ''}`);
    applySize((this.#sheet.cssRules[0] as CSSStyleRule).style, this.#natural, this.#applied);
  }
}
