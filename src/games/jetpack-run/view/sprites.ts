// Every sprite of the game. Nothing is painted until it is first drawn.
import {
  powerUpDrawings,
  SPENT,
  spritesFrom,
  strokeOutlined,
  tableOf,
  type Sprite,
} from '../../../kit/index.js';
import things from '../art/cave-things.svg?drawings';
import cave from '../art/cave.svg?drawings';
import { COURSE } from '../sim/tuning.js';
import { FIGURES } from './art.js';

const RED = '#f5455c';

const sprite = spritesFrom({ ...cave, ...things, ...powerUpDrawings });
const puff = (color: string) => sprite('puff', { width: 20, color, image: 'particle' });

const coins: Record<number, Sprite> = {
  5: sprite(['coin', 'gold'], { width: 26, color: 'gold', image: 'coin-gold' }),
  10: sprite(['coin', 'emerald'], { width: 26, color: 'emerald', image: 'coin-emerald' }),
  25: sprite(['coin', 'star'], { width: 26, color: 'ruby', image: 'coin-ruby' }),
};

/** The upper half of a circle, whose centre is half a radius below the sprite's. */
const ring: Sprite = {
  width: 2 * COURSE.ring.radius + 60,
  height: COURSE.ring.radius + 70,
  image: 'ring',
  paint(context) {
    const { radius } = COURSE.ring;
    context.beginPath();
    context.arc(0, radius / 2, radius, Math.PI, 0);
    context.globalAlpha = 0.55;
    strokeOutlined(context, { color: '#a5f5e0', width: 44, outline: 3 });
  },
};

export const SPRITES = {
  ...FIGURES,
  shield: sprite('aura', { width: 68, image: 'shield' }),
  hintArrow: sprite('arrow', { width: 26, color: 'accent', image: 'arrow' }),

  coins,
  powerUps: tableOf(['points', 'health', 'shield'], (variant) =>
    sprite(['bubble', variant], { width: 52, image: `power-up-${variant}` }),
  ),
  ring,
  ringArrow: sprite('arrow', { width: 26, image: 'arrow' }),

  flame: sprite('flame', { width: 36, color: 'fire', image: 'fire' }),
  emitter: {
    lit: sprite('emitter', { width: 26, color: 'fire', image: 'emitter' }),
    doused: sprite('emitter', { width: 26, color: 'water', image: 'emitter', wash: SPENT }),
  },
  magnet: {
    live: sprite('magnet', { width: 54, color: RED, image: 'magnet' }),
    spent: sprite('magnet', { width: 54, color: '#7f8db5', image: 'magnet', wash: SPENT }),
  },
  magnetRing: sprite('pull', { width: 190, image: 'ripple' }),
  warning: sprite('warning', { width: 46, image: 'warning' }),
  thrown: tableOf(['boomerang', 'ice-ball', 'balloon'], (kind) =>
    sprite(kind, { width: 46, color: 'water', image: kind }),
  ),

  star: sprite('star', { width: 16, image: 'particle' }),
  puffs: {
    exhaust: puff('#ffffff77'),
    water: puff('water'),
    feathers: puff('pilot'),
    sparks: puff('#ffb3d9'),
    points: puff('accent'),
    health: puff(RED),
  },
};
