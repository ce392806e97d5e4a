// Every sprite of the game. Nothing is painted until it is first drawn.
import { spritesFrom, tableOf, type Sprite } from '../../../kit/index.js';
import helicopter from '../art/helicopter.svg?drawings';
import raid from '../art/raid.svg?drawings';
import { ROW_HEIGHT } from '../sim/tuning.js';
import type { Building, MonsterVariant } from '../sim/types.js';
import { paintBuilding, WALL_COLORS } from './buildings.js';

const VARIANTS: MonsterVariant[] = ['bat', 'ghost', 'wasp'];

/** Room around a building, for its outline and its roof. */
export const BUILDING_MARGIN = { side: 5, top: 20, bottom: 4 };

const sprite = spritesFrom({ ...helicopter, ...raid });
const puff = (color: string) => sprite('puff', { width: 24, color });
const brick = (color: string) => sprite('brick', { width: 12, color });

export const SPRITES = {
  helicopter: sprite('body', { width: 80, height: 40, color: 'accent' }),
  blades: sprite('blades', { width: 80, height: 40 }),
  rotorBlur: sprite('blur', { width: 80, height: 40 }),
  bomb: sprite('bomb', { width: 28 }),
  missile: sprite('missile', { width: 56, height: 28 }),
  /** Two pictures of each, for the beat of its wings. */
  monsters: tableOf(VARIANTS, (variant) =>
    [0, 1].map((beat) => sprite([`${variant}-${beat}`, variant], { width: 54, height: 46, color: variant })),
  ),

  sight: sprite('sight', { width: 28, color: 'accent' }),
  warning: sprite('warning', { width: 44, color: '#f5455c' }),
  dot: sprite('puff', { width: 28 }),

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
