import type { Absence } from './presence.js';

/** Measured now, since an observer's last report is stale right after a scroll or an opened dialog. */
export function absenceOf(element: Element, blurred: boolean): Absence | undefined {
  const page = element.ownerDocument;
  const view = page.defaultView;
  if (!element.isConnected || !view) return 'detached';
  if (page.hidden) return 'hidden';
  const { top, left, right, bottom } = element.getBoundingClientRect();
  const outside = bottom < 0 || right < 0 || top > view.innerHeight || left > view.innerWidth;
  if (outside || element.checkVisibility?.() === false) return 'offscreen';
  // A page still counts as focused while one of its frames is. A frame that never had focus has not
  // lost it, or no game in a frame could start by itself.
  const lostFocus = page.hasFocus()
    ? blurred && page.activeElement?.matches('iframe')
    : blurred || view === view.top;
  return lostFocus ? 'blur' : undefined;
}
