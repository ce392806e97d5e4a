import type { Size } from '../../core/maths.js';
import { INK, type Context2D } from '../../graphics/drawing.js';
import type { SpriteDefinition } from './game-definition.js';

/** Fills SVG path data in a colour, with the outline that all our art has. An `outline` of 0 leaves that out. */
export function fillPath(context: Context2D, path: string, color: string, outline = 2.5): void {
  // A canvas would pass over a misspelt one in silence.
  if (!CSS.supports('color', color)) throw new TypeError(`"${color}" is not a colour.`);
  const shape = new Path2D(path);
  context.fillStyle = color;
  context.fill(shape);
  if (!outline) return;
  Object.assign(context, { strokeStyle: INK, lineWidth: outline, lineCap: 'round', lineJoin: 'round' });
  context.stroke(shape);
}

/**
 * A sprite made of SVG paths about the origin, the lowest first. A colour is the name of one of the game's, or any
 * CSS colour.
 */
export const pathSprite = (
  size: number | Size,
  ...layers: [path: string, color: string, outline?: number][]
): SpriteDefinition<never> => ({
  ...(typeof size === 'number' ? { width: size, height: size } : size),
  paint({ context, colors }) {
    for (const [path, color, outline] of layers) {
      fillPath(context, path, colors[color as never] ?? color, outline);
    }
  },
});
