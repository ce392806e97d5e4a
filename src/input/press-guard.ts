import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isShortcut } from './presses.js';

/** Presses that are closer together than this, in milliseconds, are one burst. */
const QUIET_MS = 600;
/** A second tap lands within this many CSS pixels of the first. */
const SAME_SPOT = 24;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

const buttonOf = (event: Event) =>
  event.composedPath().find((node): node is HTMLElement => (node as Element).localName === 'button');

/** Keeps a press that was meant for one of an element's screens from acting on the next. */
export class PressGuard implements ReactiveController {
  /** The codes of the keys that went down in the element and are still down. */
  readonly heldKeys = new Set<string>();
  readonly #host: HTMLElement;
  #connection?: AbortController;
  #lastPress?: PointerEvent;
  /** Whether that press may be what changes the screen: no key or other screen has come since. */
  #isPressNew = false;
  /** Runs while a press may still be meant for the last screen. An animation, so that there is no timer to clear. */
  #caution?: Animation;
  /** Set when the screen came by itself, at the end of a run. */
  #ending?: { wasBusy: boolean };
  #isPressStale = false;
  #isSpaceStale = false;
  #lastSpace = -Infinity;
  #lastEnter = -Infinity;

  constructor(host: HTMLElement & ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    // An animation from another document may never finish.
    this.#caution?.cancel();
    this.#caution = undefined;
    this.#connection = new AbortController();
    const options = { signal: this.#connection.signal, capture: true };
    host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
    host.addEventListener('mousedown', (event) => this.#onMouse(event), options);
    host.addEventListener('click', (event) => this.#onMouse(event), options);
    host.addEventListener('keydown', (event) => this.#onKeyDown(event), options);
    view?.addEventListener('keyup', (event) => this.#onKeyUp(event), options);
    // Keys that are let go in another window are never heard of.
    view?.addEventListener('blur', () => this.heldKeys.clear(), { signal: options.signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.heldKeys.clear();
  }

  /**
   * Call this when a new screen shows. `ending` is for one that came by itself, and says whether the player was
   * still acting: then a tap anywhere is ignored, until they stop. Otherwise only the rest of a double tap is.
   */
  screenChanged(ending?: { wasBusy: boolean }): void {
    this.#ending = ending;
    // A finger that is down now came down on the last screen.
    this.#isPressStale = true;
    this.#isSpaceStale = ending !== undefined;
    const isCalledFor = ending ? ending.wasBusy : this.#isPressNew;
    this.#isPressNew = false;
    // One press may lead through two screens, so its caution runs on.
    if (!ending && !isCalledFor) return;
    this.#caution?.cancel();
    const box = this.#host.shadowRoot?.querySelector('.box');
    this.#caution = isCalledFor ? box?.animate(null, { id: 'press-guard', duration: QUIET_MS }) : undefined;
  }

  #onPointerDown(event: PointerEvent): void {
    const last = this.#lastPress;
    const caution = this.#caution?.playState === 'finished' ? undefined : this.#caution;
    const isSameSpot =
      last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT;
    this.#lastPress = event;
    this.#isPressNew = true;
    this.#isPressStale = !!caution && !!(this.#ending || isSameSpot);
    if (!this.#isPressStale) return;
    if (this.#ending) caution!.currentTime = 0;
    event.stopPropagation();
  }

  #onMouse(event: MouseEvent): void {
    const isFromPointer = event.detail > 0;
    const button = this.#ending && buttonOf(event);
    // A button that takes no pointer is still waiting to be shown, so it takes no key either.
    const isUnseen = button && getComputedStyle(button).pointerEvents === 'none';
    if (isFromPointer ? this.#isPressStale : isUnseen) swallow(event);
  }

  #onKeyDown(event: KeyboardEvent): void {
    this.#isPressNew = false;
    if (isShortcut(event)) {
      // macOS sends no keyup for a key that is let go while Command is down.
      this.heldKeys.clear();
      return;
    }
    this.heldKeys.add(event.code);
    if (event.key === 'Enter') this.#onEnter(event);
    if (event.key !== ' ') return;
    // Space plays and presses buttons too, so after a run it works only once the player has let up.
    const isHammered = event.repeat || event.timeStamp - this.#lastSpace <= QUIET_MS;
    this.#lastSpace = event.timeStamp;
    this.#isSpaceStale = !!this.#ending && isHammered && !!buttonOf(event);
    if (this.#isSpaceStale) event.preventDefault();
  }

  /** `key-map` can make Enter play too. */
  #onEnter(event: KeyboardEvent): void {
    const isPlayed = (event.composedPath()[0] as Element).matches('.surface');
    const isHammered = !!this.#ending && event.timeStamp - this.#lastEnter <= QUIET_MS;
    if (isPlayed || isHammered) this.#lastEnter = event.timeStamp;
    if (isHammered) event.preventDefault();
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (event.key === ' ' && this.#isSpaceStale && this.heldKeys.has(event.code)) event.preventDefault();
    this.heldKeys.delete(event.code);
  }
}
