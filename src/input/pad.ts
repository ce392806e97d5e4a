import { html, nothing } from 'lit';
import { tickAt } from '../core/time.js';
import { icon } from '../graphics/icons.js';
import type { Translator } from '../text/translator.js';
import type { InputListener, InputTable } from './inputs.js';
import { claim } from './presses.js';

/** A screen reader's click has no pointer, so it is given this id. */
const CLICK_ID = -1;
/** It has no length either, so it is held this long. */
const CLICK_TICKS = tickAt(0.3);

/** A game's touch buttons: one group under each thumb. Several can be held at once. */
export class Pad {
  readonly #inputs: InputTable;
  readonly #listener: InputListener;
  readonly #onGesture: () => void;
  /** The input that each pointer is holding. */
  readonly #held = new Map<number, string>();
  #clickAge = 0;

  /** `onGesture` is called within each press and release. */
  constructor(inputs: InputTable, listener: InputListener, onGesture: () => void) {
    this.#inputs = inputs;
    this.#listener = listener;
    this.#onGesture = onGesture;
  }

  tick(): void {
    if (this.#clickAge === CLICK_TICKS) this.#release(CLICK_ID);
    this.#clickAge++;
  }

  releaseAll(): void {
    for (const id of this.#held.keys()) this.#release(id);
  }

  render(translator: Translator) {
    const inputs = Object.entries(this.#inputs);
    if (!inputs.some(([, { button }]) => button)) return nothing;
    const group = (side: string) =>
      inputs
        .filter(([, { button }]) => button?.side === side)
        .map(([name, { button }]) =>
          this.#renderButton(
            name,
            button!.icon,
            translator.find(`pad.${name}`) ?? translator.text(`input.${name}`),
          ),
        );
    // Focus stays on the field, and a long press opens no menu.
    return html`<div
      class="pad"
      @pointerdown=${claim}
      @mousedown=${claim}
      @touchstart=${claim}
      @contextmenu=${claim}
      @pointermove=${this.#onMove}
    >
      <div>${group('left')}</div>
      <div>${group('right')}</div>
    </div>`;
  }

  #renderButton(name: string, outline: string, label: string) {
    // A press acts at once. A click would come too late, and never for a second finger.
    const onPress = (event: PointerEvent) => {
      if (event.button) return;
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#onGesture();
      this.#hold(event.pointerId, name);
    };
    const onRelease = ({ pointerId }: PointerEvent) => {
      if (!this.#held.has(pointerId)) return;
      this.#release(pointerId);
      this.#onGesture();
    };
    const onClick = (event: PointerEvent) => {
      const isFromPointer = event.detail || event.pointerType;
      if (isFromPointer) return;
      this.#release(CLICK_ID);
      this.#clickAge = 0;
      this.#hold(CLICK_ID, name);
    };
    return html`<button
      part="button pad-button"
      tabindex="-1"
      name=${name}
      aria-label=${label}
      @pointerdown=${onPress}
      @pointerup=${onRelease}
      @lostpointercapture=${onRelease}
      @click=${onClick}
    >
      ${icon(outline)}
    </button>`;
  }

  /** A thumb that slides onto a button whose input lasts, as from Left to Right, holds that one instead. */
  readonly #onMove = ({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void => {
    if (!this.#held.has(pointerId)) return;
    const root = (currentTarget as Element).getRootNode() as ShadowRoot;
    const name = root.elementFromPoint(clientX, clientY)?.closest<HTMLButtonElement>('.pad button')?.name;
    if (!name || !this.#inputs[name]?.lasts || name === this.#held.get(pointerId)) return;
    this.#release(pointerId);
    this.#hold(pointerId, name);
  };

  #hold(id: number, name: string): void {
    this.#held.set(id, name);
    this.#listener.press(name);
  }

  #release(id: number): void {
    const name = this.#held.get(id);
    this.#held.delete(id);
    if (name) this.#listener.release?.(name);
  }
}
