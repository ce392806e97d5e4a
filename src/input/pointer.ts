import type { Point, Size } from '../core/maths.js';
import { placementOf } from '../graphics/viewport.js';
import { claim } from './presses.js';

/** Receives presses in field units. Each press ends with exactly one `up` or `cancel`. */
export interface PointerListener {
  down(id: number, at: Point): void;
  /** Also called for a pointer that only hovers. */
  move?(id: number, at: Point): void;
  up?(id: number, at: Point): void;
  cancel?(id: number): void;
}

export interface PointerOptions {
  field: Size;
  /** The element that covers exactly the field. */
  fieldBox: Element;
  listener: PointerListener;
  /** Whether a press belongs to the game. One that does not is left to the page. */
  claims(event: PointerEvent): boolean;
  signal: AbortSignal;
}

/** The CSS zoom in force on an element. Safari has no `currentCSSZoom`, so there it is worked out. */
export function zoomOf(element: Element | undefined): number {
  if (!element) return 1;
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return element.currentCSSZoom ?? (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}

/** Follows presses on a surface that covers the field and its scenery. */
export function watchPointers(surface: HTMLElement, options: PointerOptions): void {
  const { field, fieldBox, listener, claims, signal } = options;
  const pressed = new Set<number>();

  // Offsets are in the surface's own frame, whatever transforms and scrolling lie above it.
  function locate({ offsetX, offsetY }: PointerEvent): Point {
    const zoom = zoomOf(surface);
    const { x, y, scale } = placementOf(fieldBox, field);
    return { x: (offsetX / zoom - x) / scale, y: (offsetY / zoom - y) / scale };
  }

  function cancel(id: number): void {
    if (!pressed.has(id)) return;
    pressed.delete(id);
    listener.cancel?.(id);
  }

  function onDown(event: PointerEvent): void {
    if (event.button || !claims(event)) return;
    claim(event);
    // A press whose end never arrived must not block this one.
    for (const id of pressed) if (event.isPrimary && !surface.hasPointerCapture(id)) cancel(id);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    pressed.add(event.pointerId);
    listener.down(event.pointerId, locate(event));
  }

  function onUp(event: PointerEvent): void {
    if (!pressed.has(event.pointerId)) return;
    pressed.delete(event.pointerId);
    listener.up?.(event.pointerId, locate(event));
  }

  // A carousel around the game may have captured the pointer, and then its end never comes to the surface.
  function onEndAnywhere({ pointerId, isTrusted }: PointerEvent): void {
    if (isTrusted && !surface.hasPointerCapture(pointerId)) cancel(pointerId);
  }

  function onStart(event: Event): void {
    if (pressed.size) claim(event);
  }

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, handle, { signal });

  on('pointerdown', onDown);
  on('pointermove', (event) => listener.move?.(event.pointerId, locate(event)));
  on('pointerup', onUp);
  on('pointercancel', (event) => cancel(event.pointerId));
  on('lostpointercapture', (event) => cancel(event.pointerId));
  on('mousedown', onStart);
  on('touchstart', onStart);
  on('contextmenu', (event) => event.preventDefault());
  for (const type of ['pointerup', 'pointercancel'] as const) {
    surface.ownerDocument.defaultView?.addEventListener(type, onEndAnywhere, { signal, capture: true });
  }
  signal.addEventListener('abort', () => pressed.forEach(cancel));
}
