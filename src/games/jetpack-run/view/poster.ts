import cave from '../art/cave.svg?drawings';
import { paint, place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import { forEachProp } from './scenery.js';

/** The pilot in flight, and the dragon that is waiting. */
export function paintPoster(context: Context2D, viewport: Viewport, { colors }: Theme): void {
  forEachProp(viewport, 0, (name, x, y, hangs, size) =>
    place(context, x, y, size, hangs ? Math.PI : 0, () => paint(context, cave, name)),
  );
  place(context, 130, 215, 2.8, 0.15, () => {
    place(context, -20, 25, 1, Math.PI, () => paint(context, cave, 'flame', colors.fire));
    for (const x of [-4, 4]) place(context, x, 18, 1, 0.5, () => paint(context, cave, 'foot'));
    paint(context, cave, 'pilot', colors.pilot);
  });
  place(context, 500, 225, 1.45, -0.1, () => {
    place(context, 14, -4, 1.1, 0.1, () => paint(context, cave, 'wing'));
    for (const name of ['dragon', 'roar']) paint(context, cave, name, colors.dragon);
  });
}
