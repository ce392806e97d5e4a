import { tickAt } from '../../core/time.js';

const BANNER_TICKS = tickAt(1.8);

/** What a run tells the player in words: banners, one at a time, and the live region's text. */
export class Notices {
  announcement = '';
  readonly #run: { readonly tick: number };
  readonly #onChange: () => void;
  readonly #banners: string[] = [];
  #shownFor = 0;
  #saidAt?: number;

  constructor(run: { readonly tick: number }, onChange: () => void) {
    this.#run = run;
    this.#onChange = onChange;
  }

  get banner(): string | undefined {
    return this.#banners[0];
  }

  /** Says something to a screen reader, after anything else from the same tick. Empty text clears the rest. */
  announce(text: string): void {
    const { tick } = this.#run;
    const adds = text && this.announcement && this.#saidAt === tick;
    this.announcement = adds ? `${this.announcement} ${text}` : text;
    this.#saidAt = tick;
    this.#onChange();
  }

  show(text: string): void {
    if (!this.#banners.includes(text)) this.#banners.push(text);
    this.announce(text);
  }

  /** Banners run on game time, so they need no timer and wait while the game does. */
  tick(): void {
    if (!this.#banners.length) return;
    this.#shownFor++;
    // One that has another waiting behind it shows for half as long.
    if (this.#shownFor < (this.#banners.length > 1 ? BANNER_TICKS / 2 : BANNER_TICKS)) return;
    this.#shownFor = 0;
    this.#banners.shift();
    this.#onChange();
  }
}
