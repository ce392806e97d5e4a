// Every sprite of the game. Nothing is painted until it is first drawn.
import { paint, SPENT, tableOf, type Sprite } from '../../../kit/index.js';
import garden from '../art/garden.svg?drawings';
import type { Variant } from '../sim/types.js';
import { gardenSprite, moleSprite, MOODS } from './art.js';

const VARIANTS: Variant[] = ['standard', 'fire', 'zombie'];
const WOUNDS = [0, 1, 2];

/** The middle of the mallet, from the face that strikes. A sprite about the face would be three quarters empty. */
export const MALLET_MIDDLE = { x: 35, y: -29 };

const particle = (name: string, width: number, color: string) =>
  gardenSprite(name, { width, color, image: 'particle' });

const malletSprite = (isStunned: boolean): Sprite => ({
  width: 124,
  height: 68,
  image: 'mallet',
  wash: isStunned ? SPENT : undefined,
  paint(context, { colors }) {
    context.translate(-MALLET_MIDDLE.x, -MALLET_MIDDLE.y);
    paint(context, garden, 'mallet', isStunned ? '#a9a4c0' : colors.accent);
  },
});

export const SPRITES = {
  moles: tableOf(VARIANTS, (variant) =>
    tableOf(MOODS, (mood) => WOUNDS.map((wounds) => moleSprite({ variant, mood, wounds }))),
  ),
  plaster: gardenSprite('plaster', { width: 34, image: 'wound' }),
  mallet: { ready: malletSprite(false), stunned: malletSprite(true) },
  star: particle('star', 28, 'accent'),
  clod: particle('clod', 16, '#9a6648'),
  fur: tableOf(VARIANTS, (color) => particle('clod', 16, color)),
};
