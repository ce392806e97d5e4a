import type { InputListener, InputTable } from './inputs.js';
import { isShortcut } from './presses.js';

export interface KeyboardOptions {
  /** Asked at each key, since `key-map` applies at once. */
  inputs(): InputTable;
  listener: InputListener;
  /** Called within each press of a game key, before the listener. */
  onGesture(): void;
  /** The codes of keys that are down already. */
  heldKeys: Iterable<string>;
  signal: AbortSignal;
}

/** Takes the game's keys while the surface has focus, and leaves every other key alone. */
export function watchKeys(surface: HTMLElement, options: KeyboardOptions): void {
  const { inputs, listener, onGesture, heldKeys, signal } = options;
  const inputFor = (code: string) =>
    Object.entries(inputs()).find(([, { keys }]) => keys.includes(code))?.[0];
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

  function press(code: string, name: string): void {
    release(code);
    held.set(code, name);
    listener.press(name);
  }

  /** For a key that went down before the game was listening. Only an input that lasts counts. */
  function takeUp(code: string): void {
    const name = inputFor(code);
    if (name !== undefined && inputs()[name]!.lasts && !held.has(code)) press(code, name);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event)) {
      // macOS sends no keyup for a key that is let go while Command is down.
      releaseAll();
      return;
    }
    const name = inputFor(event.code);
    if (name === undefined) return;
    event.preventDefault();
    onGesture();
    if (event.repeat) takeUp(event.code);
    else press(event.code, name);
  }

  for (const code of heldKeys) takeUp(code);
  // Ahead of the listener that pauses, which leaves P alone if an input has taken it.
  surface.addEventListener('keydown', onKeyDown, { signal, capture: true });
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
