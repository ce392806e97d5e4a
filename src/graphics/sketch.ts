import { place } from './drawing.js';
import type { Sprite } from './sprites.js';
import { useFieldUnits } from './viewport.js';
import type { Frame } from './frame.js';

/** Paints a sprite afresh. For a large and simple shape, that costs less than resizing its bitmap. */
export function sketch(
  { context, viewport }: Frame,
  sprite: Sprite,
  x: number,
  y: number,
  size: number,
  opacity: number,
): void {
  useFieldUnits(context, viewport);
  place(context, x, y, size, 0, () => {
    context.globalAlpha = opacity;
    sprite.paint(context);
  });
  context.resetTransform();
}
