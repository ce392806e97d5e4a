import type { Point } from '../../core/maths.js';
import { zoomOf } from '../../input/pointer.js';

/** A press that strays further than this, in CSS pixels, is a drag and not a click. */
const SLOP = 8;

export interface SwipeListener {
  /** How far the pointer has gone, as a share of the way from the first marker to the second. */
  move(share: number): void;
  end(dragged: boolean): void;
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  // Safari leaves CSS zoom out of rectangles, but not out of pointer positions.
  const zoom = element.currentCSSZoom ? 1 : zoomOf(element);
  return { x: (x + width / 2) * zoom, y: (y + height / 2) * zoom };
}

/**
 * Follows one pointer from its press until it lifts or the signal aborts. Measuring along two markers
 * makes it right under any zoom, scale or rotation.
 */
export function followSwipe(
  press: PointerEvent,
  [first, second]: [Element, Element],
  listener: SwipeListener,
  signal: AbortSignal,
): void {
  const from = centreOf(first);
  const to = centreOf(second);
  const across = to.x - from.x;
  const down = to.y - from.y;
  let dragged = false;

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    const x = clientX - press.clientX;
    const y = clientY - press.clientY;
    dragged ||= Math.hypot(x, y) > SLOP;
    if (dragged) listener.move((x * across + y * down) / (across * across + down * down || 1));
  }

  function onEnd({ pointerId }: PointerEvent): void {
    if (pointerId === press.pointerId) listener.end(dragged);
  }

  const page = first.ownerDocument;
  const options = { signal, capture: true };
  page.addEventListener('pointermove', onMove, options);
  page.addEventListener('pointerup', onEnd, options);
  page.addEventListener('pointercancel', onEnd, options);
}
