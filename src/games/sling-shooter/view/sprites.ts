// Every sprite of the game. Nothing is painted until it is first drawn.
import {
  FLASH,
  paintSprite,
  powerUpDrawings,
  spritesFrom,
  tableOf,
  type Sprite,
} from '../../../kit/index.js';
import arcade from '../art/arcade.svg?drawings';
import extras from '../art/extras.svg?drawings';
import { MAGNETS, POWER_UPS } from '../sim/arcade/tuning.js';
import { COLORS, enemySprite, MOODS, paintBands, PROJECTILE, SHAPES } from './art.js';

const LIGHT_STEEL = '#c3cde0';
const DARK_STEEL = '#7f8db5';

const sprite = spritesFrom({ ...extras, ...arcade, ...powerUpDrawings, repair: powerUpDrawings.health! });

const particle = (name: string, width: number, color?: string) =>
  sprite(name, { width, color, image: 'particle' });

const loadedSling: Sprite = {
  width: 64,
  height: 40,
  paint(context, theme) {
    paintBands(context, theme, { x: 0, y: 0 }, 0);
    paintSprite(context, theme, PROJECTILE);
  },
};

export const SPRITES = {
  enemies: tableOf(SHAPES, (shape) =>
    tableOf(COLORS, (color) => tableOf(MOODS, (mood) => enemySprite({ shape, color, mood }))),
  ),
  armour: tableOf(SHAPES, (shape) => ({
    light: sprite(`${shape}-helmet`, { width: 64, color: LIGHT_STEEL, image: 'armour' }),
    cracked: sprite([`${shape}-helmet`, `${shape}-cracks`], {
      width: 64,
      color: LIGHT_STEEL,
      image: 'armour',
    }),
    heavy: sprite([`${shape}-guard`, `${shape}-helmet`], {
      width: 64,
      color: DARK_STEEL,
      image: 'armour-heavy',
    }),
  })),
  boss: {
    angry: sprite(['boss', 'boss-angry'], { width: 150, image: 'boss' }),
    hurt: sprite(['boss', 'boss-hurt'], { width: 150, image: 'boss', wash: FLASH }),
  },
  bomb: sprite('bomb', { width: 56, image: 'bomb' }),
  shadow: sprite('shadow', { width: 48, height: 12, image: 'shadow' }),

  powerUps: tableOf(POWER_UPS.order, (variant) =>
    sprite(['wings', 'bubble', variant], { width: 70, height: 44, image: `power-up-${variant}` }),
  ),
  badges: tableOf(POWER_UPS.order, (variant) =>
    sprite(['bubble', variant], { width: 48, image: `power-up-${variant}` }),
  ),
  magnet: sprite('magnet', { width: 42, height: 46, image: 'magnet' }),
  magnetRing: sprite('pull', { width: 2 * MAGNETS.reach, image: 'ripple' }),

  loadedSling,
  projectile: PROJECTILE,
  streak: sprite('streak', { width: 16, height: 80, partOf: 'projectile' }),
  dot: sprite('dot', { width: 10, image: 'guide' }),
  reticle: sprite('reticle', { width: 24, color: 'accent', image: 'sight' }),
  hand: sprite('hand', { width: 100, image: 'hand' }),

  chips: tableOf([...COLORS, 'accent'], (color) => particle('chip', 16, color)),
  shard: particle('chip', 16, LIGHT_STEEL),
  star: particle('star', 22, 'accent'),
  ring: particle('ring', 84),
  puff: particle('puff', 24),
};
