// Listeners that the screens of a run share.
import type { Phase } from '../../core/simulation.js';
import { claimKey } from '../../element/contain.js';
import { isPauseKey } from '../../input/keyboard.js';
import type { Screen } from './buttons.js';

/** Room for the focus ring, in CSS pixels. */
const RING_ROOM = 24;

const isInDialog = (event: Event) =>
  event.composedPath().some((node) => (node as Element).matches?.('dialog,[popover]'));

/** A `keydown` listener that makes Escape and P pause a run, and resume a paused one. */
export const pauseOnKey = (screen: Screen, phase: Phase) => (event: KeyboardEvent) => {
  // In a dialog or a popover, the first Escape pauses. The second must be free to close it.
  const resumes = phase === 'paused' && !(event.key === 'Escape' && isInDialog(event));
  if (!(resumes || phase === 'playing') || !isPauseKey(event)) return;
  claimKey(event);
  screen.request({ type: resumes ? 'resume-request' : 'pause-request' });
};

/**
 * A `focusin` listener. Focus lands on the main button without scrolling, so as to leave the page still. If the
 * host's content has pushed that button out of a keyboard user's sight, this scrolls the screen alone.
 */
export function revealFocus(event: FocusEvent): void {
  const button = event.target as HTMLElement;
  const scroller = event.currentTarget as HTMLElement;
  if (!button.matches(':is(.primary, .locked):focus-visible')) return;
  // Offsets, since the panel is still scaled by its entrance.
  const hidden = button.offsetTop + button.offsetHeight + RING_ROOM - scroller.clientHeight;
  scroller.scrollTop = Math.max(scroller.scrollTop, hidden);
}

/** A `touchend` listener for buttons that are used in mid-play. Browsers send no click while another finger is down. */
export function clickBySecondFinger(event: TouchEvent): void {
  const button = (event.target as Element).closest('button');
  const { clientX, clientY } = event.changedTouches[0]!;
  const root = button?.getRootNode() as ShadowRoot | undefined;
  if (!event.touches.length || !button?.contains(root!.elementFromPoint(clientX, clientY))) return;
  if (event.cancelable) event.preventDefault();
  button.click();
}
