import { html } from 'lit';
import { tickAt } from '../core/time.js';
import type { KeyListener } from './keyboard.js';
import { adoptStyles } from '../element/styles.js';
import { icon } from '../element/icons.js';
import type { Translator } from '../text/translator.js';
import styles from './pad.css?inline';

/** A screen reader's click has no pointer, and no length. It is given this id, and held this long. */
const [CLICK, CLICK_TICKS] = [-1, tickAt(0.3)];

/** Its message is `pad.<name>`, and it stands for the key with that code. */
type PadButton = [name: string, code: string, iconPath: string];

/** Touch buttons that stand for keys: one group under each thumb. Several can be held at once. */
export class Pad {
  readonly #keys: KeyListener;
  readonly #translator: Translator;
  readonly #groups: PadButton[][];
  /** The code that each pointer is holding. */
  readonly #held = new Map<number, string>();
  #clickAge = 0;

  constructor(keys: KeyListener, translator: Translator, groups: PadButton[][]) {
    this.#keys = keys;
    this.#translator = translator;
    this.#groups = groups;
  }

  tick(): void {
    if (this.#clickAge++ === CLICK_TICKS) this.#release(CLICK);
  }

  releaseAll(): void {
    for (const id of this.#held.keys()) this.#release(id);
  }

  /** `onGesture` is called within each press and release. */
  render(host: Element, onGesture: () => void) {
    adoptStyles(host, styles);
    const button = ([name, code, iconPath]: PadButton) => {
      // A press acts at once. A click would come too late, and never for a second finger.
      const press = (event: PointerEvent) => {
        if (event.button) return;
        if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
        onGesture();
        this.#hold(event.pointerId, code);
      };
      const release = (event: PointerEvent) => this.#release(event.pointerId) && onGesture();
      // A click without a pointer is a screen reader's.
      const click = (event: PointerEvent) => {
        event.preventDefault();
        if (event.detail || event.pointerType) return;
        this.#release(CLICK);
        this.#clickAge = 0;
        this.#hold(CLICK, code);
      };
      return html`<button
        part="button pad-button"
        tabindex="-1"
        aria-label=${this.#translator.text(`pad.${name}`)}
        @pointerdown=${press}
        @pointerup=${release}
        @lostpointercapture=${release}
        @click=${click}
      >
        ${icon(iconPath)}
      </button>`;
    };
    // Focus stays on the field, and a long press opens no menu.
    const suppress = (event: Event) => event.preventDefault();
    return html`<div class="pad" @mousedown=${suppress} @contextmenu=${suppress}>
      ${this.#groups.map((group) => html`<div>${group.map(button)}</div>`)}
    </div>`;
  }

  #hold(id: number, code: string): void {
    this.#held.set(id, code);
    this.#keys.down(code);
  }

  #release(id: number): boolean {
    const code = this.#held.get(id);
    if (code) this.#keys.up?.(code);
    return this.#held.delete(id);
  }
}
