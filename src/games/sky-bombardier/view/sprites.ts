// Every sprite of the game. Nothing is painted until it is first drawn.
import { fillCircle, tableOf, type Sprite } from '../../../kit/index.js';
import { ROW_HEIGHT } from '../sim/tuning.js';
import type { Building } from '../sim/types.js';
import { FIGURES, sprite, VARIANTS } from './art.js';
import { paintBuilding, WALL_COLORS } from './buildings.js';

/** Room around a building, for its outline and its roof. */
export const BUILDING_MARGIN = { side: 5, top: 20, bottom: 4 };

const puff = (color: string) => sprite('puff', { width: 24, color, image: 'particle' });
const brick = (color: string) => sprite('brick', { width: 12, color, image: 'particle' });

const dot: Sprite = {
  width: 4,
  height: 4,
  image: 'guide',
  paint: (context) => fillCircle(context, { x: 0, y: 0, radius: 1.6 }, '#fff'),
};

export const SPRITES = {
  ...FIGURES,
  bomb: sprite('bomb', { width: 28, image: 'bomb' }),
  missile: sprite('missile', { width: 56, height: 28, image: 'missile' }),

  sight: sprite('sight', { width: 28, color: 'accent', image: 'sight' }),
  warning: sprite('warning', { width: 44, color: '#f5455c', image: 'warning' }),
  dot,

  smoke: puff('#cdb8e0'),
  flash: puff('#ffc933'),
  fire: puff('#f5573f'),
  remains: tableOf(VARIANTS, puff),
  wreckage: brick('accent'),
  bricks: tableOf(WALL_COLORS, brick),
};

/** A building as it stands now. Each city has its own, so these are in no table. */
export function buildingSprite(building: Building): Sprite {
  const { side, top, bottom } = BUILDING_MARGIN;
  const height = building.blocks * ROW_HEIGHT + top + bottom;
  return {
    width: building.width + 2 * side,
    height,
    paint(context, theme) {
      context.translate(0, height / 2 - bottom);
      paintBuilding(context, theme, building);
    },
  };
}
