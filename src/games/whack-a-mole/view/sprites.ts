// Every sprite of the game. Nothing is painted until it is first drawn.
import { paint, spritesFrom, tableOf, type Sprite } from '../../../kit/index.js';
import garden from '../art/garden.svg?drawings';
import type { Variant } from '../sim/types.js';
import { MOLE_IMAGE, MOODS, paintMole, type MoleLooks } from './art.js';

const VARIANTS: Variant[] = ['standard', 'fire', 'zombie'];
const WOUNDS = [0, 1, 2];

/** How far the middle of a mole's sprite is above its feet. */
export const MOLE_MIDDLE = 50;

/** The middle of the mallet, from the face that strikes. A sprite about the face would be three quarters empty. */
export const MALLET_MIDDLE = { x: 35, y: -29 };

const sprite = spritesFrom(garden);

const moleSprite = (mole: MoleLooks): Sprite => ({
  width: 102,
  height: 148,
  skinned: { image: `${mole.variant}_mole`, width: MOLE_IMAGE.size, height: 148 },
  paint(context, theme) {
    context.translate(0, MOLE_MIDDLE);
    paintMole(context, theme, mole);
  },
});

const malletSprite = (isStunned: boolean): Sprite => ({
  width: 124,
  height: 68,
  paint(context, { colors }) {
    context.translate(-MALLET_MIDDLE.x, -MALLET_MIDDLE.y);
    paint(context, garden, 'mallet', isStunned ? '#a9a4c0' : colors.accent);
  },
});

export const SPRITES = {
  moles: tableOf(VARIANTS, (variant) =>
    tableOf(MOODS, (mood) => WOUNDS.map((wounds) => moleSprite({ variant, mood, wounds }))),
  ),
  /** The near edge of a hole, which hides a mole's feet. */
  lip: sprite('lip', { width: 140, height: 66 }),
  mallet: { ready: malletSprite(false), stunned: malletSprite(true) },
  star: sprite('star', { width: 28, color: 'accent' }),
  clod: sprite('clod', { width: 16, color: '#9a6648' }),
  fur: tableOf(VARIANTS, (color) => sprite('clod', { width: 16, color })),
};
