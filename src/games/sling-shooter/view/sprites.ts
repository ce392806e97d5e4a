// Every sprite of the game. Nothing is painted until it is first drawn.
import { powerUpDrawings, spritesFrom, tableOf, type Sprite } from '../../../kit/index.js';
import arcade from '../art/arcade.svg?drawings';
import extras from '../art/extras.svg?drawings';
import { MAGNETS, POWER_UPS } from '../sim/arcade/tuning.js';
import {
  COLORS,
  MOODS,
  paintBands,
  paintEnemy,
  paintProjectile,
  PIECE_SIZE,
  PROJECTILE_SIZE,
  SHAPES,
  type EnemyLooks,
} from './art.js';

const LIGHT_STEEL = '#c3cde0';
const DARK_STEEL = '#7f8db5';

/** The built-in art does not fill a skin's cell, and a smaller bitmap is quicker to copy. */
const ENEMY_SIZES = { circle: { width: 42, height: 42 }, triangle: { width: 48, height: 54 } };

const sprite = spritesFrom({ ...extras, ...arcade, ...powerUpDrawings, repair: powerUpDrawings.health! });

const enemySprite = (enemy: EnemyLooks): Sprite => ({
  ...ENEMY_SIZES[enemy.shape],
  skinned: { image: 'pieces', width: PIECE_SIZE, height: PIECE_SIZE },
  paint: (context, theme) => paintEnemy(context, theme, enemy),
});

const projectile: Sprite = { width: PROJECTILE_SIZE, height: PROJECTILE_SIZE, paint: paintProjectile };

const loadedSling: Sprite = {
  width: 64,
  height: 36,
  paint(context, theme) {
    paintBands(context, { x: 0, y: 0 }, 0);
    paintProjectile(context, theme);
  },
};

export const SPRITES = {
  enemies: tableOf(SHAPES, (shape) =>
    tableOf(COLORS, (color) => tableOf(MOODS, (mood) => enemySprite({ shape, color, mood }))),
  ),
  armour: tableOf(SHAPES, (shape) => ({
    light: sprite(`${shape}-helmet`, { width: 64, color: LIGHT_STEEL }),
    cracked: sprite([`${shape}-helmet`, `${shape}-cracks`], { width: 64, color: LIGHT_STEEL }),
    heavy: sprite([`${shape}-guard`, `${shape}-helmet`], { width: 64, color: DARK_STEEL }),
  })),
  boss: {
    angry: sprite(['boss', 'boss-angry'], { width: 150 }),
    hurt: sprite(['boss', 'boss-hurt'], { width: 150 }),
  },
  bomb: sprite('bomb', { width: 56 }),
  shadow: sprite('shadow', { width: 48, height: 12 }),

  powerUps: tableOf(POWER_UPS.order, (variant) =>
    sprite(['wings', 'bubble', variant], { width: 70, height: 44 }),
  ),
  badges: tableOf(POWER_UPS.order, (variant) => sprite(['bubble', variant], { width: 48 })),
  magnet: sprite('magnet', { width: 42, height: 46 }),
  magnetRing: sprite('pull', { width: 2 * MAGNETS.reach }),

  loadedSling,
  projectile,
  streak: sprite('streak', { width: 16, height: 80 }),
  dot: sprite('dot', { width: 10 }),
  reticle: sprite('reticle', { width: 24, color: 'accent' }),
  hand: sprite('hand', { width: 100 }),

  chips: tableOf([...COLORS, 'accent'], (color) => sprite('chip', { width: 16, color })),
  shard: sprite('chip', { width: 16, color: LIGHT_STEEL }),
  star: sprite('star', { width: 22, color: 'accent' }),
  ring: sprite('ring', { width: 84 }),
  puff: sprite('puff', { width: 24 }),
};
