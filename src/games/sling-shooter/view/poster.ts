import {
  paintSprite,
  place,
  type Context2D,
  type Placement,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { layOut } from '../sim/layout.js';
import { enemySprite, paintBands, PROJECTILE, type EnemyLooks } from './art.js';

/** Half the width of the widest enemy, at a scale of 1. */
const ENEMY_REACH = 28;

/** From the middle. The first three fit a phone; the others come into a wider box. */
const CAST: (Required<Placement> & EnemyLooks)[] = [
  { x: -92, y: 222, scale: 1.45, angle: -0.2, shape: 'circle', color: 'green', mood: 'right' },
  { x: 0, y: 216, scale: 1.75, angle: 0.06, shape: 'triangle', color: 'red', mood: 'down' },
  { x: 94, y: 226, scale: 1.35, angle: 0.25, shape: 'circle', color: 'orange', mood: 'fright' },
  { x: -340, y: 330, scale: 2.3, angle: -0.25, shape: 'triangle', color: 'orange', mood: 'right' },
  { x: 345, y: 300, scale: 2.2, angle: 0.2, shape: 'circle', color: 'red', mood: 'left' },
  { x: -480, y: 170, scale: 1.4, angle: 0.15, shape: 'circle', color: 'orange', mood: 'blink' },
  { x: 490, y: 170, scale: 1.5, angle: -0.2, shape: 'triangle', color: 'green', mood: 'left' },
];

const POUCH = { x: -38, y: 62, angle: 0.55 };

/** The title screen's picture: the cast, over a drawn sling. */
export function paintPoster(context: Context2D, { field, left }: Viewport, theme: Theme): void {
  const { sling } = layOut(field.width);
  for (const enemy of CAST) {
    const fits = Math.abs(enemy.x) + ENEMY_REACH * enemy.scale < field.width / 2 - left;
    if (fits) {
      place(context, { ...enemy, x: sling.x + enemy.x }, () =>
        paintSprite(context, theme, enemySprite(enemy)),
      );
    }
  }
  context.translate(sling.x, sling.y);
  paintBands(context, theme, POUCH, POUCH.angle);
  place(context, { ...POUCH, scale: 1.15 }, () => paintSprite(context, theme, PROJECTILE));
}
