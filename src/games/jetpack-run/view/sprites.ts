// Every sprite of the game. Nothing is painted until it is first drawn.
import { powerUpDrawings, spritesFrom, strokeOutlined, tableOf, type Sprite } from '../../../kit/index.js';
import things from '../art/cave-things.svg?drawings';
import cave from '../art/cave.svg?drawings';
import { COURSE } from '../sim/tuning.js';

const RED = '#f5455c';

const sprite = spritesFrom({ ...cave, ...things, ...powerUpDrawings });
const puff = (color: string) => sprite('puff', { width: 20, color });

const pilotSprites = (mirrored: boolean) => ({
  body: sprite('pilot', { width: 60, color: 'pilot', mirrored }),
  hurt: sprite(['pilot', 'ouch'], { width: 60, color: 'pilot', mirrored }),
  foot: sprite('foot', { width: 18, mirrored }),
});

const coins: Record<number, Sprite> = {
  5: sprite(['coin', 'gold'], { width: 26, color: 'gold' }),
  10: sprite(['coin', 'emerald'], { width: 26, color: 'emerald' }),
  25: sprite(['coin', 'star'], { width: 26, color: 'ruby' }),
};

/** The upper half of a circle, whose centre is half a radius below the sprite's. */
const ring: Sprite = {
  width: 2 * COURSE.ring.radius + 60,
  height: COURSE.ring.radius + 70,
  paint(context) {
    const { radius } = COURSE.ring;
    context.beginPath();
    context.arc(0, radius / 2, radius, Math.PI, 0);
    context.globalAlpha = 0.55;
    strokeOutlined(context, { color: '#a5f5e0', width: 44, outline: 3 });
  },
};

export const SPRITES = {
  scenery: {
    pillar: sprite('pillar', { width: 130, height: 420 }),
    spire: sprite('spire', { width: 110, height: 142 }),
    crystal: sprite('crystal', { width: 80 }),
    rock: sprite('rock', { width: 124, height: 66 }),
  },

  pilot: { right: pilotSprites(false), left: pilotSprites(true) },
  shield: sprite('aura', { width: 68 }),
  hintArrow: sprite('arrow', { width: 26, color: 'accent' }),

  coins,
  powerUps: tableOf(['points', 'health', 'shield'], (variant) => sprite(['bubble', variant], { width: 52 })),
  ring,
  ringArrow: sprite('arrow', { width: 26 }),

  flame: sprite('flame', { width: 36, color: 'fire' }),
  emitter: {
    lit: sprite('emitter', { width: 26, color: 'fire' }),
    doused: sprite('emitter', { width: 26, color: 'water' }),
  },
  magnet: {
    live: sprite('magnet', { width: 54, color: RED }),
    spent: sprite('magnet', { width: 54, color: '#7f8db5' }),
  },
  magnetRing: sprite('pull', { width: 190 }),
  warning: sprite('warning', { width: 46 }),
  dragon: {
    wing: sprite('wing', { width: 116 }),
    grinning: sprite(['dragon', 'grin'], { width: 196, height: 108, color: 'dragon' }),
    roaring: sprite(['dragon', 'roar'], { width: 196, height: 108, color: 'dragon' }),
  },
  thrown: tableOf(['boomerang', 'ice-ball', 'balloon'], (kind) =>
    sprite(kind, { width: 46, color: 'water' }),
  ),

  star: sprite('star', { width: 16 }),
  puffs: {
    exhaust: puff('#ffffff77'),
    water: puff('water'),
    feathers: puff('pilot'),
    sparks: puff('#ffb3d9'),
    points: puff('accent'),
    health: puff(RED),
  },
};
