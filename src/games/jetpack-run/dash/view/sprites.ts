// Every sprite of dash but its scenery. Most are the classic game's, drawn larger.
import { spritesFrom, strokeOutlined, type Sprite } from '../../../../kit/index.js';
import { SPRITES as CLASSIC } from '../../view/sprites.js';
import things from '../../art/cave-things.svg?drawings';
import cast from '../art/cast.svg?drawings';
import { RING } from '../sim/tuning.js';

/** How much larger than in the classic game things are drawn. */
export const LARGE = 1.25;

const RING_BANDS = [
  ['#5fe08a', 46],
  ['#a5f5e0', 32],
  ['#e2fbff', 12],
] as const;

const sprite = spritesFrom(cast);
const spark = (color: string) => sprite('spark', { width: 20, color, image: 'particle' });

/** The classic arch's shape, so that a host's picture fits both. */
const ring: Sprite = {
  ...CLASSIC.ring,
  paint(context) {
    const radius = RING.radius / LARGE;
    context.beginPath();
    context.arc(0, radius / 2, radius, Math.PI, 0);
    for (const [index, [color, width]] of RING_BANDS.entries()) {
      if (index) {
        context.strokeStyle = color;
        context.lineWidth = width;
        context.stroke();
      } else {
        strokeOutlined(context, { color, width, outline: 2.5 });
      }
    }
  },
};

export const SPRITES = {
  ...CLASSIC,
  ring,
  ringArrow: spritesFrom(things)('arrow', { width: 26, color: '#2f9f7a', image: 'arrow' }),
  frost: sprite('frost', { width: 110, height: 40, partOf: 'ice-ball' }),
  bee: sprite('bee', { width: 84, height: 64, image: 'mount' }),
  beeWing: sprite('bee-wing', { width: 64, partOf: 'mount' }),
  nest: sprite('nest', { width: 220, height: 110, image: 'nest' }),
  chick: sprite('chick', { width: 46, partOf: 'nest' }),
  glow: sprite('glow', { width: 84, partOf: 'fire' }),
  halo: sprite('halo', { width: 90, image: 'shield' }),
  laneDot: sprite('dot', { width: 12, color: '#ff6f7d', image: 'particle' }),
  finger: sprite('finger', { width: 64, height: 104, partOf: 'arrow' }),
  press: sprite('press', { width: 54, partOf: 'arrow' }),
  feather: sprite('feather', { width: 24, color: 'pilot', image: 'particle' }),
  sparks: {
    white: spark('#fff'),
    gold: spark('gold'),
    emerald: spark('emerald'),
    ruby: spark('ruby'),
    ice: spark('water'),
  },
};
