import { isShortcut } from '../../input/keyboard.js';
import { request } from '../requests.js';
import type { Shell } from '../shell.js';

function isPauseKey(event: KeyboardEvent): boolean {
  if (event.repeat || event.isComposing || event.defaultPrevented || isShortcut(event)) return false;
  const typing = (event.composedPath()[0] as Element).matches(':read-write,select');
  // On a keyboard without Latin letters, P is known by its place.
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return event.key === 'Escape' || (letter === 'KeyP' && !typing);
}

const isInDialog = (event: Event) =>
  event.composedPath().some((node) => (node as Element).matches?.('dialog,[popover]'));

/** A keydown listener that makes Escape and P pause a run, and resume a paused one. */
export const pauseOnKey = (shell: Shell, from: Element) => (event: KeyboardEvent) => {
  const { phase } = shell.flow;
  // In a dialog or a popover, the first Escape pauses. The second must be free to close it.
  const resumes = phase === 'paused' && !(event.key === 'Escape' && isInDialog(event));
  if (!(resumes || phase === 'playing') || !isPauseKey(event)) return;
  event.preventDefault();
  request(shell, from, resumes ? 'resume-request' : 'pause-request');
};
