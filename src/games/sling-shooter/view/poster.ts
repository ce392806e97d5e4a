import { place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import { layOut } from '../sim/layout.js';
import type { Color, Shape } from '../sim/types.js';
import { paintBands, paintEnemy, paintProjectile, type Mood } from './art.js';

type Pose = [x: number, y: number, size: number, angle: number, Shape, Color, Mood];

/** From the middle. The first three fit a phone; the others come into a wider box. */
const CAST: Pose[] = [
  [-92, 222, 1.45, -0.2, 'circle', 'green', 'right'],
  [0, 216, 1.75, 0.06, 'triangle', 'red', 'down'],
  [94, 226, 1.35, 0.25, 'circle', 'orange', 'fright'],
  [-340, 330, 2.3, -0.25, 'triangle', 'orange', 'right'],
  [345, 300, 2.2, 0.2, 'circle', 'red', 'left'],
  [-480, 170, 1.4, 0.15, 'circle', 'orange', 'blink'],
  [490, 170, 1.5, -0.2, 'triangle', 'green', 'left'],
];

/** The title screen's picture: the cast, over a drawn sling. */
export function paintPoster(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { field, left } = viewport;
  const { sling } = layOut(field.width);
  for (const [x, y, size, angle, ...enemy] of CAST) {
    const fits = Math.abs(x) + 28 * size < field.width / 2 - left;
    if (fits) place(context, sling.x + x, y, size, angle, () => paintEnemy(context, theme, ...enemy));
  }
  context.translate(sling.x, sling.y);
  const pouch = { x: -38, y: 62 };
  paintBands(context, pouch, 0.55);
  place(context, pouch.x, pouch.y, 1.15, 0.55, () => paintProjectile(context, theme));
}
