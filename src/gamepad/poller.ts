import { whileConnected, type Host } from '../element/base-element.js';
import { outsideZone } from '../element/zone.js';
import type { GamepadButtonName } from '../input/inputs.js';
import type { ReadPads } from './arrival.js';
import { AT_REST, heldIn, readingOf, type Reading } from './reading.js';

/** Shows the focus ring, which a browser keeps for keyboards. */
const RING = 'data-gamepad';

export interface Poll extends Reading {
  /** What has gone down since the last poll, a stick's directions included. */
  pressed: GamepadButtonName[];
  /** The frame's timestamp. */
  time: number;
  /** The element that has focus, inside any shadow roots. */
  focused: HTMLElement;
}

export interface PollerOptions {
  host: Host;
  readPads: ReadPads;
  /** Whether focus is where this element should listen. */
  hasFocus(): boolean;
  onPoll(poll: Poll): void;
  /** Called when focus or the last pad has gone. */
  onStop?(): void;
  /** Called when a pad is lost while this element is listening. */
  onLost?(): void;
}

function focusedIn(root: Document | ShadowRoot): HTMLElement {
  const active = root.activeElement as HTMLElement;
  return active.shadowRoot?.activeElement ? focusedIn(active.shadowRoot) : active;
}

/** Whether an element covers the middle of the window, or has its own middle in it. */
function isInFront(element: Element, { innerWidth, innerHeight }: Window): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  const isNear = (start: number, size: number, room: number) =>
    size > 0 && Math.abs(start + size / 2 - room / 2) <= Math.max(size, room) / 2;
  return isNear(left, width, innerWidth) && isNear(top, height, innerHeight);
}

/** Reads the pads in each frame, but only while one is connected and the element has focus. */
export class Poller {
  /** Whether the player's last press was on a pad. A browser tells of a pad only once it has been pressed. */
  isInUse = true;
  readonly #options: PollerOptions;
  #last = AT_REST;
  #ringed?: Element;
  /** Set while it is polling. */
  #cancel?: () => void;

  constructor(options: PollerOptions) {
    this.#options = options;
    whileConnected(options.host, (signal) => outsideZone(() => this.#connect(signal)));
    this.#takeSpareFocus();
  }

  #connect(signal: AbortSignal): void {
    const { host, hasFocus, onLost } = this.#options;
    const view = host.ownerDocument.defaultView;
    if (!view) return;
    const on = (target: EventTarget, type: string, listener: (event: Event) => void) =>
      target.addEventListener(type, listener, { signal, capture: true });
    // A move within a shadow root is not heard outside it.
    for (const root of [host.getRootNode(), host.shadowRoot!]) on(root, 'focusin', () => this.#follow());
    on(view, 'focus', () => this.#follow());
    for (const type of ['keydown', 'pointerdown']) on(view, type, () => this.#setInUse(false));
    on(view, 'gamepadconnected', () => {
      this.#setInUse(true);
      this.#takeSpareFocus();
      this.#follow();
    });
    on(view, 'gamepaddisconnected', (event) => {
      if ((event as GamepadEvent).gamepad.mapping === 'standard' && hasFocus()) onLost?.();
      this.#follow();
    });
    signal.addEventListener('abort', () => this.#stop());
    this.#follow();
  }

  /** A pad cannot Tab to the element. So it takes focus when one arrives, but never from anything else. */
  #takeSpareFocus(): void {
    const { host, readPads } = this.#options;
    const page = host.ownerDocument;
    const isSpare = page.hasFocus() && page.activeElement === page.body;
    if (isSpare && readPads().length && isInFront(host, page.defaultView!)) host.focus();
  }

  /** Starts or stops polling, as focus and the pads now stand. */
  #follow(): void {
    const { readPads, hasFocus } = this.#options;
    const pads = readPads();
    if (!pads.length) this.#setInUse(false);
    if (!pads.length || !hasFocus()) this.#stop();
    else if (!this.#cancel) this.#start(pads);
    this.#showRing();
  }

  #start(pads: Gamepad[]): void {
    const view = this.#options.host.ownerDocument.defaultView!;
    const onFrame = (time: number) => {
      request = view.requestAnimationFrame(onFrame);
      this.#poll(time);
    };
    let request = outsideZone(() => view.requestAnimationFrame(onFrame));
    this.#cancel = () => view.cancelAnimationFrame(request);
    // What is down already was meant for something else, or only woke the pad.
    this.#last = readingOf(pads, AT_REST);
  }

  #stop(): void {
    if (!this.#cancel) return;
    this.#cancel();
    this.#cancel = undefined;
    this.#options.onStop?.();
  }

  #poll(time: number): void {
    const { host, readPads, hasFocus, onPoll } = this.#options;
    const pads = readPads();
    if (!pads.length || !hasFocus()) return this.#follow();
    const reading = readingOf(pads, this.#last);
    const before = heldIn(this.#last);
    const pressed = heldIn(reading).filter((name) => !before.includes(name));
    this.#last = reading;
    if (pressed.length) this.#setInUse(true);
    onPoll({ ...reading, pressed, time, focused: focusedIn(host.ownerDocument) });
    if (pressed.length || this.#ringed?.matches(':focus') === false) this.#showRing();
  }

  #setInUse(isInUse: boolean): void {
    if (isInUse === this.isInUse) return;
    this.isInUse = isInUse;
    this.#showRing();
    this.#options.host.requestUpdate();
  }

  /** Only on a control of our own. The page's slotted content is not ours to mark. */
  #showRing(): void {
    const { host } = this.#options;
    this.#ringed?.removeAttribute(RING);
    const focused = this.isInUse && this.#cancel ? focusedIn(host.ownerDocument) : undefined;
    const isOurs =
      focused?.matches('button, a, input, select') && focused.getRootNode() !== host.getRootNode();
    this.#ringed = isOurs ? focused : undefined;
    this.#ringed?.setAttribute(RING, '');
  }
}
