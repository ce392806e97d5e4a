import type { Size } from '../core/maths.js';
import type { Pen } from './drawing.js';

/** Past these, more pixels cost memory and time and show no more. */
const MAX_PIXEL_RATIO = 3;
const MAX_PIXELS = 3840 * 2160;

/** How a field lies on a bitmap: as large as fits, centred sideways and against the top. */
export interface Viewport {
  bitmap: Size;
  field: Size;
  /** Bitmap pixels per field unit. */
  scale: number;
  /** Field units of scenery on each side of the field. */
  margin: number;
  /** The bitmap's bottom edge, in field units. */
  bottom: number;
}

export function fitField(box: Size, field: Size, pixelRatio: number): Viewport {
  const ratio = Math.min(pixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (box.width * box.height)));
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * ratio))) as [
    number,
    number,
  ];
  const scale = Math.min(width / field.width, height / field.height);
  return {
    bitmap: { width, height },
    field,
    scale,
    margin: (width / scale - field.width) / 2,
    bottom: height / scale,
  };
}

/** Makes the pen draw in field units. */
export function useFieldUnits(pen: Pen, { scale, margin }: Viewport): void {
  pen.setTransform(scale, 0, 0, scale, margin * scale, 0);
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
