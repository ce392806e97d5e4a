import type { Point, Size } from '../core/maths.js';

/** Receives presses in field units. Each press ends with exactly one `up` or `cancel`. */
export interface PointerListener {
  down(id: number, at: Point): void;
  move(id: number, at: Point): void;
  up(id: number, at: Point): void;
  cancel(id: number): void;
}

export interface PointerOptions {
  field: Size;
  /** Whether a press belongs to the game. One that does not is left to the page. */
  claims(event: PointerEvent): boolean;
  signal: AbortSignal;
}

/** Follows presses on a surface that covers the field and its scenery. */
export function watchPointers(
  surface: HTMLElement,
  listener: PointerListener,
  options: PointerOptions,
): void {
  const { field, claims, signal } = options;
  const pressed = new Set<number>();

  // Offsets are in the surface's own frame, whatever transforms and scrolling lie above it.
  const locate = ({ offsetX, offsetY }: PointerEvent): Point => {
    const { clientWidth, clientHeight, currentCSSZoom = 1 } = surface;
    const scale = Math.min(clientWidth / field.width, clientHeight / field.height) || 1;
    return {
      x: (offsetX / currentCSSZoom - clientWidth / 2) / scale + field.width / 2,
      y: offsetY / currentCSSZoom / scale,
    };
  };
  const cancel = (id: number) => pressed.delete(id) && listener.cancel(id);
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, handle, { signal });

  on('pointerdown', (event) => {
    if (event.button || !claims(event)) return;
    // A press whose end never arrived, as when the element was moved, must not block this one.
    for (const id of pressed) if (event.isPrimary && !surface.hasPointerCapture(id)) cancel(id);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    pressed.add(event.pointerId);
    listener.down(event.pointerId, locate(event));
  });
  on('pointermove', (event) => pressed.has(event.pointerId) && listener.move(event.pointerId, locate(event)));
  on('pointerup', (event) => pressed.delete(event.pointerId) && listener.up(event.pointerId, locate(event)));
  on('pointercancel', (event) => cancel(event.pointerId));
  on('contextmenu', (event) => event.preventDefault());
  // When the surface is moved mid-press, the document is told of the lost capture in its place.
  for (const target of [surface, surface.ownerDocument]) {
    const lost = (event: Event) =>
      event.composedPath()[0] === target && cancel((event as PointerEvent).pointerId);
    target.addEventListener('lostpointercapture', lost, { signal });
  }
  signal.addEventListener('abort', () => pressed.forEach(cancel));
}
