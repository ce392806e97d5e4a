import { across, type Viewport } from '../../../kit/index.js';
import { CEILING_Y, FIELD, FLOOR_Y } from '../sim/tuning.js';

export const SCENERY_SIZES = {
  pillar: [130, 420],
  spire: [110, 142],
  crystal: [80, 80],
  rock: [124, 66],
} as const;

export type Scenery = keyof typeof SCENERY_SIZES;

/** Lists the scenery in view, far to near. Far layers scroll more slowly. What hangs is turned over. */
export function forEachProp(
  { left, right }: Viewport,
  cameraX: number,
  draw: (name: Scenery, x: number, y: number, hangs: boolean, size: number) => void,
): void {
  const layer = (depth: number, gap: number, place: (x: number, chance: number) => void) => {
    const shift = cameraX * depth;
    across({ left: left + shift - gap, right: right + shift }, gap, (x, chance) => place(x - shift, chance));
  };
  layer(0.15, 210, (x, chance) => draw('pillar', x + chance * 80, FIELD.height / 2, chance > 0.5, 1));
  layer(0.4, 115, (x, chance) => {
    // Few sizes, since each has a bitmap of its own.
    const size = (4 + (Math.floor(chance * 70) % 5)) / 8;
    draw('spire', x, chance > 0.55 ? CEILING_Y + 66 * size : FLOOR_Y - 66 * size, chance > 0.55, size);
  });
  layer(0.7, 260, (x, chance) =>
    draw('crystal', x + chance * 150, chance > 0.7 ? CEILING_Y + 30 : FLOOR_Y - 30, chance > 0.7, 1),
  );
  layer(1, 120, (x) => {
    draw('rock', x, FLOOR_Y, false, 1);
    draw('rock', x, CEILING_Y, true, 1);
  });
}
