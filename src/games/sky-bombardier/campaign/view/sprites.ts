// Every sprite of the campaign but its buildings. Nothing is painted until it is first drawn.
import { fillCircle, FLASH, INK, spritesFrom, tableOf, type Sprite } from '../../../../kit/index.js';
import { FIGURES, sprite as shared, VARIANTS } from '../../view/art.js';
import { DRAWINGS } from './art.js';
import { STEEL } from './facades.js';
import { LOOKS } from './looks.js';

const sprite = spritesFrom(DRAWINGS);

const SHIRTS = ['#2fbf71', '#4fb3ff'];

/** Facing as it is drawn, and the other way. */
const bothWays = (one: Sprite): [Sprite, Sprite] => [one, { ...one, mirrored: true }];

const billow = (color: string) => sprite('billow', { width: 52, color, image: 'particle' });
const star = (color: string) => sprite('star', { width: 18, color, image: 'particle' });
const brick = (color: string) => shared('brick', { width: 14, color, image: 'particle' });

const dot = (color: string): Sprite => ({
  width: 8,
  height: 8,
  image: 'guide',
  paint(context, { colors }) {
    fillCircle(context, { x: 0, y: 0, radius: 3.2 }, INK);
    fillCircle(context, { x: 0, y: 0, radius: 2.1 }, colors[color] ?? color);
  },
});

/** Seen from the side, turning blades only seem to grow and shrink. */
const rotor = (span: number): Sprite => ({
  width: 76,
  height: 8,
  partOf: 'hero',
  paint(context) {
    const oval = (color: string, radiusX: number, radiusY: number) => {
      context.fillStyle = color;
      context.beginPath();
      context.ellipse(0, 0, radiusX, radiusY, 0, 0, 2 * Math.PI);
      context.fill();
    };
    oval('#ffffff70', 37, 3.4);
    oval(INK, 37 * span, 2.1);
    oval('#fff8ea', 34 * span, 0.9);
    oval(INK, 3, 2.6);
  },
});

export const SPRITES = {
  helicopter: tableOf(['calm', 'glad', 'hurt'] as const, (face) =>
    bothWays(
      sprite(['body', face], {
        width: 80,
        height: 46,
        color: 'accent',
        image: 'hero',
        wash: face === 'hurt' ? FLASH : undefined,
      }),
    ),
  ),
  rotors: [1, 0.7, 0.3, 0.7].map(rotor),
  ladder: sprite('ladder', { width: 22, height: 78, partOf: 'hero' }),
  monsters: tableOf(VARIANTS, (variant) => FIGURES.monsters[variant].map(bothWays)),
  bomb: shared('bomb', { width: 28, image: 'bomb' }),
  shot: shared('missile', { width: 56, height: 28, image: 'missile' }),

  /** By shirt, and then by pose. */
  people: SHIRTS.map((color) =>
    [0, 1].map((pose) =>
      sprite([`arms-${pose}`, 'person'], { width: 34, height: 44, color, image: 'person' }),
    ),
  ),
  parachutes: SHIRTS.map((color) => sprite('parachute', { width: 50, color, partOf: 'person' })),
  plea: sprite('plea', { width: 34, partOf: 'person' }),
  lair: sprite('lair', { width: 58, color: 'wasp', image: 'lair' }),
  crane: sprite('crane', { width: 58, image: 'crane' }),
  warning: shared('warning', { width: 44, color: '#f5455c', image: 'warning' }),

  sights: {
    plain: { mark: sprite('reticle', { width: 30, image: 'sight' }), dot: dot('#fff') },
    direct: { mark: sprite('reticle', { width: 30, color: 'accent', image: 'sight' }), dot: dot('accent') },
    forbidden: {
      mark: sprite('forbidden', { width: 30, image: 'sight', wash: '#f5455ccc' }),
      dot: dot('#f5455c'),
    },
  },

  blast: sprite('blast', { width: 96, image: 'particle' }),
  dust: billow('#f1e6dc'),
  smoke: billow('#6b5f85'),
  fire: billow('#ff8a3c'),
  spark: star('#fff3b0'),
  confetti: ['#ffc933', '#f5789a', '#6ff7ee'].map(star),
  remains: tableOf(VARIANTS, billow),
  wreckage: brick('accent'),
  bricks: tableOf([STEEL, ...LOOKS.flatMap(({ walls }) => walls)], brick),
};
