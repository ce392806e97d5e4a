import type { Size } from '../core/maths.js';
import type { Context2D } from './drawing.js';

/** Past these, more pixels cost memory and time and show no more. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 3840 * 2160;

/** How a field lies on a bitmap. */
export interface Viewport {
  bitmap: Size;
  field: Size;
  /** Bitmap pixels per field unit. */
  scale: number;
  /** The bitmap's edges, in field units. What lies beyond the field is scenery. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where CSS has put the field's box in its frame, and the CSS pixels per field unit. Transforms do not count. */
export function placementOf(fieldBox: Element, field: Size) {
  const { left, top, width } = getComputedStyle(fieldBox);
  return { x: parseFloat(left), y: parseFloat(top), scale: parseFloat(width) / field.width || 1 };
}

export function measureViewport(box: Size, fieldBox: Element, field: Size, pixelRatio: number): Viewport {
  const ratio = Math.min(pixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (box.width * box.height)));
  const pixels = (side: number) => Math.max(1, Math.round(side * ratio));
  const { x, y, scale } = placementOf(fieldBox, field);
  return {
    bitmap: { width: pixels(box.width), height: pixels(box.height) },
    field,
    scale: scale * ratio,
    left: -x / scale,
    top: -y / scale,
    right: (box.width - x) / scale,
    bottom: (box.height - y) / scale,
  };
}

/** Makes the context draw in field units. */
export function useFieldUnits(context: Context2D, { scale, left, top }: Viewport): void {
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
}

/** Calls back whenever page zoom or another monitor changes the pixel ratio. */
export function watchPixelRatio(onChange: () => void, signal: AbortSignal): void {
  const changed = () => {
    watchPixelRatio(onChange, signal);
    onChange();
  };
  matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    once: true,
    signal,
  });
}
