import { zoomOf } from '../../input/pointer.js';

/** A press that strays further than this, in CSS pixels, is a drag and not a click. */
const SLOP = 8;

export interface SwipeListener {
  /** How far the pointer has gone, as a share of the way from the first marker to the second. */
  move(share: number): void;
  end(dragged: boolean): void;
}

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  // Safari leaves CSS zoom out of rectangles, but not out of pointer positions.
  const zoom = element.currentCSSZoom ? 1 : zoomOf(element);
  return [(x + width / 2) * zoom, (y + height / 2) * zoom];
}

/**
 * Follows one pointer from its press until it lifts or the signal aborts. Measuring along two markers
 * makes it right under any zoom, scale or rotation.
 */
export function followSwipe(
  press: PointerEvent,
  markers: [Element, Element],
  listener: SwipeListener,
  signal: AbortSignal,
): void {
  const [[left, top], [right, bottom]] = [centreOf(markers[0]), centreOf(markers[1])];
  const [across, down] = [right - left, bottom - top];
  let dragged = false;
  const onPointer = ({ type, pointerId, clientX, clientY }: PointerEvent) => {
    if (pointerId !== press.pointerId) return;
    if (type !== 'pointermove') return listener.end(dragged);
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    dragged ||= Math.hypot(x, y) > SLOP;
    if (dragged) listener.move((x * across + y * down) / (across * across + down * down || 1));
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    markers[0].ownerDocument.addEventListener(type, onPointer, { signal, capture: true });
}
