import { isShortcut } from '../platform/keys.js';

/** Whether a key press means "pause", or "resume". P is left to a field that is being typed in. */
export function isPauseKey(event: KeyboardEvent): boolean {
  if (event.repeat || event.defaultPrevented || isShortcut(event)) return false;
  const typing = (event.composedPath()[0] as Element).matches(':read-write,select');
  // On a keyboard without Latin letters, P is known by its place.
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return event.key === 'Escape' || (letter === 'KeyP' && !typing);
}

/** Keeps a key that was already down from pressing a button that has just taken focus. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && /^( |Enter)$/.test(event.key)) event.preventDefault();
}
