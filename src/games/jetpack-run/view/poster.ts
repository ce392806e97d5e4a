import {
  paintSprite,
  place,
  type Context2D,
  type Placement,
  type Sprite,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { FIGURES } from './art.js';
import { forEachProp } from './scenery.js';

/** The pilot in flight, and the dragon that is waiting. */
export function paintPoster(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { scenery, jet, pilot, dragon } = FIGURES;
  const paintAt = (sprite: Sprite, at: Placement) =>
    place(context, at, () => paintSprite(context, theme, sprite));
  forEachProp({ viewport, theme }, 0, (name, at) => paintAt(scenery[name], at));
  // A logo is twice as tall as the lettering, so the figures make way for it.
  const room = theme.images.logo ? 22 : 0;
  place(context, { x: 130 - room, y: 215 + room, scale: 2.8, angle: 0.15 }, () => {
    paintAt(jet, { x: -20, y: 25, angle: Math.PI });
    for (const x of [-4, 4]) paintAt(pilot.right.foot, { x, y: 18, angle: 0.5 });
    paintSprite(context, theme, pilot.right.body);
  });
  place(context, { x: 500 + room / 2, y: 225 + room / 2, scale: 1.45, angle: -0.1 }, () => {
    paintAt(dragon.wing, { x: 14, y: -4, scale: 1.1, angle: 0.1 });
    paintSprite(context, theme, dragon.roaring);
  });
}
