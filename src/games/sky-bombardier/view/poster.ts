import { paintSprite, place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import { GROUND_Y } from '../sim/tuning.js';
import type { Building } from '../sim/types.js';
import { FIGURES } from './art.js';
import { paintBuilding } from './buildings.js';

const CITY = [7, 9, 5, 3, 4, 2, 3, 5, 8, 6].map((blocks, index): Building => {
  const isBombed = index % 4 === 2;
  return { id: index + 1, x: 63 + index * 66, width: 58, blocks, built: isBombed ? blocks + 1 : blocks };
});

/** Their y is from the level of the flight. */
const SWARM = [
  { variant: 'bat', x: 480, y: -10 },
  { variant: 'wasp', x: 570, y: 34 },
  { variant: 'ghost', x: 640, y: -28 },
] as const;

/** The helicopter meets the monsters, over a city. */
export function paintPoster(context: Context2D, { top, bitmap }: Viewport, theme: Theme): void {
  // A tall box has sky to spare above the field, and a wide one has it beside the menu.
  const level = bitmap.height > bitmap.width ? Math.min(170, top / 4 + 190) : 170;
  for (const building of CITY) {
    place(context, { x: building.x, y: GROUND_Y }, () => paintBuilding(context, theme, building));
  }
  place(context, { x: 110, y: level + 16, scale: 2.6, angle: 0.12 }, () => {
    paintSprite(context, theme, FIGURES.helicopter);
    context.translate(2, -17);
    paintSprite(context, theme, FIGURES.rotorBlur);
    paintSprite(context, theme, FIGURES.blades);
  });
  for (const { variant, x, y } of SWARM) {
    place(context, { x, y: level + y, scale: 1.9, angle: -0.1 }, () => {
      paintSprite(context, theme, FIGURES.monsters[variant][0]!);
    });
  }
}
