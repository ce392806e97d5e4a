// Works any screen with a gamepad. It knows only buttons and fields, and where they lie.
import { clamp, tidy } from '../core/maths.js';
import type { Direction } from '../input/inputs.js';
import type { Poll } from './poller.js';
import { DIRECTIONS, heldIn, isDirection } from './reading.js';

/** A held direction acts again after this many milliseconds, and then at that interval. */
const REPEAT = { delay: 420, interval: 180 };
/** A slider is crossed in this many steps. */
const SLIDER_STEPS = 20;
/** How much a sideways offset counts, beside the gap ahead, in finding the nearest control. */
const OFFSET_WEIGHT = 0.05;
/** Controls that overlap by no more than this many CSS pixels still count as apart. */
const SLACK = 4;
/** In CSS pixels. */
const SCROLL_STEP = 60;

export interface MenusOptions {
  host: HTMLElement;
  /** Elements elsewhere on the page whose controls belong to the screen. */
  alsoInside?(): Element[];
  /** What B does. */
  goBack(): void;
}

/** Those that Tab would stop at, through shadow roots and slots. */
function controlsIn(element: Element): HTMLElement[] {
  if (element.matches('[inert]')) return [];
  if (element.matches('button, a[href], input, select')) {
    const isShown = element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
    return isShown && element.matches(':not([tabindex="-1"], :disabled)') ? [element as HTMLElement] : [];
  }
  const slotted = (element as HTMLSlotElement).assignedElements?.({ flatten: true });
  return (slotted ?? [...(element.shadowRoot ?? element).children]).flatMap(controlsIn);
}

/** How far a box lies from another in a direction. Left and right keep to the row. */
function distanceTo(to: DOMRect, from: DOMRect, direction: Direction): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  const isInRow = Math.max(gaps.up, gaps.down) < -SLACK;
  const across = (to.left + to.right - from.left - from.right) / 2;
  // By their middles, since the lobby's buttons lie over its cabinets.
  const { x } = DIRECTIONS[direction];
  if (x) return isInRow && across * x > SLACK ? Math.abs(across) : Infinity;
  return gaps[direction] < -SLACK ? Infinity : gaps[direction] + Math.abs(across) * OFFSET_WEIGHT;
}

function neighbourOf(from: HTMLElement, controls: HTMLElement[], direction: Direction) {
  // In the viewer's bar left and right seek, so up and down go along it.
  const bar = controls.filter((control) => control.closest('.viewer'));
  const along = bar.includes(from) && bar[bar.indexOf(from) + DIRECTIONS[direction].y];
  if (along) return along;
  const box = from.getBoundingClientRect();
  return controls
    .map((control) => ({ control, distance: distanceTo(control.getBoundingClientRect(), box, direction) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)[0]?.control;
}

/** Offers an arrow key to a screen that has a use for it, such as the carousel. It never leaves the shadow root. */
function takesArrow(focused: HTMLElement, direction: Direction): boolean {
  const key = `Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}`;
  const root = focused.getRootNode();
  const send = (type: string, target: EventTarget) =>
    target.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }));
  const isTaken = !send('keydown', focused);
  send('keyup', root);
  return isTaken;
}

/** Moves a list, a slider or a number on by a step. Returns whether it was one of those. */
function adjust(field: HTMLElement, steps: number): boolean {
  if (field.matches('select')) {
    const list = field as HTMLSelectElement;
    list.selectedIndex = (list.selectedIndex + steps + list.length) % list.length;
  } else if (field.matches('[type=range], [type=number]')) {
    const input = field as HTMLInputElement;
    const min = Number(input.min || 0);
    const max = Number(input.max || (input.type === 'range' ? 100 : Infinity));
    const step = input.type === 'range' ? Math.ceil((max - min) / SLIDER_STEPS) : 1;
    input.value = String(tidy(clamp(Number(input.value) + steps * step, min, max)));
  } else {
    return false;
  }
  for (const type of ['input', 'change']) field.dispatchEvent(new CustomEvent(type, { bubbles: true }));
  return true;
}

/** The directions move focus, A presses what has it, Start presses the screen's main button, and B goes back. */
export class Menus {
  readonly #options: MenusOptions;
  #repeat?: { direction: Direction; at: number };

  constructor(options: MenusOptions) {
    this.#options = options;
  }

  steer(poll: Poll): void {
    const { host, goBack } = this.#options;
    const { pressed, focused } = poll;
    const direction = this.#directionIn(poll);
    if (pressed.includes('b')) goBack();
    else if (pressed.includes('start')) this.#pressMainButton();
    else if (!direction && !pressed.includes('a')) return;
    // A click on the scenery leaves focus on no control.
    else if (!this.#controls.includes(focused)) host.focus();
    else if (direction) this.#move(focused, direction);
    else if (focused.matches('select')) adjust(focused, 1);
    else focused.click();
  }

  get #controls(): HTMLElement[] {
    const { host, alsoInside } = this.#options;
    return [...new Set([host, ...(alsoInside?.() ?? [])].flatMap(controlsIn))];
  }

  /** One at a time, so that a stick that is pushed askew makes one move. */
  #directionIn(poll: Poll): Direction | undefined {
    const { pressed, time } = poll;
    const repeat = this.#repeat;
    if (repeat && heldIn(poll).includes(repeat.direction)) {
      if (time < repeat.at) return undefined;
      repeat.at = time + REPEAT.interval;
      return repeat.direction;
    }
    const direction = pressed.find(isDirection);
    this.#repeat = direction && { direction, at: time + REPEAT.delay };
    return direction;
  }

  #pressMainButton(): void {
    this.#options.host.focus();
    this.#controls.find((control) => control.matches(':focus'))?.click();
  }

  #move(focused: HTMLElement, direction: Direction): void {
    const { x, y } = DIRECTIONS[direction];
    const isOurs = focused.getRootNode() !== this.#options.host.getRootNode();
    if (x && isOurs && takesArrow(focused, direction)) return;
    if (x && adjust(focused, getComputedStyle(focused).direction === 'rtl' ? -x : x)) return;
    const next = neighbourOf(focused, this.#controls, direction);
    if (next) {
      next.focus({ preventScroll: true, focusVisible: true });
      next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else {
      // Past the last control, a panel may have more to read.
      focused
        .closest('.panel')
        ?.querySelector('.pages')
        ?.scrollBy(0, y * SCROLL_STEP);
    }
  }
}
