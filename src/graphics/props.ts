import { paint, type Drawings } from './drawing.js';
import type { Sprite } from './sprites.js';
import type { Frame } from './frame.js';

/**
 * Returns what finds a sprite of these drawings. `names` lists them, one over another. `color` is one of the
 * game's colours or a fixed one, and a `facing` of -1 mirrors them.
 */
export const propsFrom =
  (drawings: Drawings) =>
  (
    { sprites, theme }: Frame,
    names: string,
    width: number,
    color = '#fff',
    height = width,
    facing = 1,
  ): Sprite =>
    sprites.get(`${names} ${color} ${facing}`, width, height, (context) => {
      context.scale(facing, 1);
      for (const name of names.split(' ')) paint(context, drawings, name, theme.colors[color] ?? color);
    });
