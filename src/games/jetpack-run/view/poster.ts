import cave from '../../../../assets/source/cave.svg?drawings';
import { paint, place, type Pen } from '../../../graphics/drawing.js';
import type { Look } from '../../../player/game.js';
import { forEachProp } from './scenery.js';

/** The pilot in flight, and the dragon that is waiting. */
export function paintPoster(pen: Pen, { viewport, colors }: Look): void {
  forEachProp(viewport, 0, (name, x, y, hangs, size) =>
    place(pen, x, y, size, hangs ? Math.PI : 0, () => paint(pen, cave, name)),
  );
  place(pen, 130, 215, 2.8, 0.15, () => {
    place(pen, -20, 25, 1, Math.PI, () => paint(pen, cave, 'flame', colors.fire));
    for (const x of [-4, 4]) place(pen, x, 18, 1, 0.5, () => paint(pen, cave, 'foot'));
    paint(pen, cave, 'pilot', colors.pilot);
  });
  place(pen, 500, 225, 1.45, -0.1, () => {
    place(pen, 14, -4, 1.1, 0.1, () => paint(pen, cave, 'wing'));
    for (const name of ['dragon', 'roar']) paint(pen, cave, name, colors.dragon);
  });
}
