import things from '../../../../assets/source/cave-things.svg?drawings';
import { paint } from '../../../platform/drawing.js';
import type { Sprite } from '../../../platform/sprites.js';
import type { Frame } from '../../../shell/play/engine.js';
import { paintCave } from './backdrop.js';

/** Drawings one over another, tinted with one of the game's colours or a fixed one. `facing` mirrors them. */
export function spriteOf(
  { sprites, look }: Frame,
  names: string,
  size: number,
  color = '#fff',
  facing = 1,
  height = size,
): Sprite {
  return sprites.get(`${names} ${color} ${facing}`, size, height, (pen) => {
    const tint = look.colors[color] ?? color;
    pen.scale(facing, 1);
    for (const name of names.split(' ')) {
      if (name in things) paint(pen, things, name, tint);
      else paintCave(pen, name, tint);
    }
  });
}
