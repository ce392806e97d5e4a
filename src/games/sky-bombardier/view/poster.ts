import helicopter from '../art/helicopter.svg?drawings';
import raid from '../art/raid.svg?drawings';
import { paint, place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import { GROUND_Y } from '../sim/tuning.js';
import type { MonsterVariant } from '../sim/types.js';
import { paintBuilding } from './art.js';

const SWARM: [MonsterVariant, x: number, y: number][] = [
  ['bat', 480, 0],
  ['wasp', 570, 44],
  ['ghost', 640, -18],
];

/** The helicopter meets the monsters, over a city. */
export function paintPoster(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { top, bitmap } = viewport;
  // A tall box has sky to spare above the field, and a wide one has it beside the menu.
  const level = bitmap.height > bitmap.width ? Math.min(170, top / 4 + 190) : 170;
  [7, 9, 5, 3, 4, 2, 3, 5, 8, 6].forEach((blocks, index) =>
    place(context, 63 + index * 66, GROUND_Y, 1, 0, () =>
      paintBuilding(context, theme, index + 1, 58, blocks, index % 4 !== 2),
    ),
  );
  place(context, 110, level + 16, 2.6, 0.12, () => {
    paint(context, helicopter, 'body', theme.colors.accent);
    context.translate(2, -17);
    for (const name of ['blur', 'blades']) paint(context, helicopter, name, theme.colors.accent);
  });
  for (const [variant, x, y] of SWARM)
    place(context, x, level + y - 10, 1.9, -0.1, () => {
      for (const name of [`${variant}-0`, variant]) paint(context, raid, name, theme.colors[variant]);
    });
}
