import { place } from './drawing.js';
import type { Sprite } from './sprites.js';
import { useFieldUnits } from './viewport.js';
import type { Frame } from '../player/run/engine.js';

/** Paints a sprite afresh. For a large and simple shape, that costs less than resizing its bitmap. */
export function sketch(
  { context, look }: Frame,
  sprite: Sprite,
  x: number,
  y: number,
  size: number,
  opacity: number,
): void {
  useFieldUnits(context, look.viewport);
  place(context, x, y, size, 0, () => {
    context.globalAlpha = opacity;
    sprite.paint(context);
  });
  context.resetTransform();
}
