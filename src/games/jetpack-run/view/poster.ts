import { paint, place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import cave from '../art/cave.svg?drawings';
import { forEachProp } from './scenery.js';

/** The pilot in flight, and the dragon that is waiting. */
export function paintPoster(context: Context2D, viewport: Viewport, { colors }: Theme): void {
  forEachProp(viewport, 0, (name, at) => place(context, at, () => paint(context, cave, name)));
  place(context, { x: 130, y: 215, scale: 2.8, angle: 0.15 }, () => {
    place(context, { x: -20, y: 25, angle: Math.PI }, () => paint(context, cave, 'flame', colors.fire));
    for (const x of [-4, 4]) place(context, { x, y: 18, angle: 0.5 }, () => paint(context, cave, 'foot'));
    paint(context, cave, 'pilot', colors.pilot);
  });
  place(context, { x: 500, y: 225, scale: 1.45, angle: -0.1 }, () => {
    place(context, { x: 14, y: -4, scale: 1.1, angle: 0.1 }, () => paint(context, cave, 'wing'));
    paint(context, cave, ['dragon', 'roar'], colors.dragon);
  });
}
