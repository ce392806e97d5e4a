import { html, nothing } from 'lit';
import { tickAt } from '../../core/time.js';

const BANNER_TICKS = tickAt(1.8);

/** What a run tells the player in words: banners, one at a time, and the live region's text. */
export class Notices {
  announcement = '';
  readonly #onChange: () => void;
  readonly #banners: string[] = [];
  #shownFor = 0;
  #saidThisTick = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  announce(text: string): void {
    this.announcement = this.#saidThisTick && text ? `${this.announcement} ${text}` : text;
    this.#saidThisTick = !!text;
    this.#onChange();
  }

  show(text: string): void {
    if (!this.#banners.includes(text)) this.#banners.push(text);
    this.announce(text);
  }

  /** Banners run on game time, so they need no timer and wait while the game does. */
  tick(): void {
    this.#saidThisTick = false;
    if (!this.#banners.length || ++this.#shownFor < BANNER_TICKS / Math.min(2, this.#banners.length)) return;
    this.#shownFor = 0;
    this.#banners.shift();
    this.#onChange();
  }

  render() {
    const [text] = this.#banners;
    return text ? html`<p class="pill banner" part="banner" aria-hidden="true">${text}</p>` : nothing;
  }
}
