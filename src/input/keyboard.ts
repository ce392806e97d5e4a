import type { InputListener, InputTable } from './inputs.js';
import { isShortcut } from './presses.js';

export interface KeyboardOptions {
  inputs: InputTable;
  listener: InputListener;
  /** Called within each press of a game key, before the listener. */
  onGesture(): void;
  signal: AbortSignal;
}

/** Takes the game's keys while the surface has focus, and leaves every other key alone. */
export function watchKeys(
  surface: HTMLElement,
  { inputs, listener, onGesture, signal }: KeyboardOptions,
): void {
  /** The input that each held key stands for, by code. */
  const held = new Map<string, string>();

  function release(code: string): void {
    const name = held.get(code);
    if (name === undefined) return;
    held.delete(code);
    listener.release?.(name);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event)) {
      // macOS sends no keyup for a key that is let go while Command is down.
      releaseAll();
      return;
    }
    const name = Object.keys(inputs).find((each) => inputs[each]!.keys.includes(event.code));
    if (name === undefined) return;
    event.preventDefault();
    onGesture();
    if (event.repeat) return;
    release(event.code);
    held.set(event.code, name);
    listener.press(name);
  }

  surface.addEventListener('keydown', onKeyDown, { signal });
  // On the window, since a page may stop the event on its way down, and focus can go without a blur.
  const view = surface.ownerDocument.defaultView;
  view?.addEventListener('keyup', (event) => release(event.code), { signal, capture: true });
  surface.addEventListener('blur', releaseAll, { signal });
  signal.addEventListener('abort', releaseAll);
}

/** Escape, or P unless the player is typing. */
export function isPauseKey(event: KeyboardEvent): boolean {
  if (event.repeat || event.isComposing || event.defaultPrevented || isShortcut(event)) return false;
  const isTyping = (event.composedPath()[0] as Element).matches(':read-write,select');
  // On a keyboard without Latin letters, P is known by its place.
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return event.key === 'Escape' || (letter === 'KeyP' && !isTyping);
}

const QUIET_MS = 600;

/**
 * Keeps a player who is still holding or hammering Space from skipping the game-over screen. Space
 * works again after a short quiet; Enter always does. It listens on the field and on the button.
 */
export class MashGuard {
  #lastPress = -Infinity;
  #isFresh = false;

  handleEvent(event: KeyboardEvent): void {
    if (event.key !== ' ' || isShortcut(event)) return;
    if (event.type === 'keydown') {
      const isOnButton = (event.target as Element).matches('button');
      this.#isFresh = isOnButton && !event.repeat && event.timeStamp - this.#lastPress > QUIET_MS;
      this.#lastPress = event.timeStamp;
    }
    if (!this.#isFresh) event.preventDefault();
  }
}
