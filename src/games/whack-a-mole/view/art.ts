// Paints the figures that both the title screen and a run show, from the host's pictures or the built-in drawings.
import {
  FLASH,
  paint,
  place,
  spritesFrom,
  type Context2D,
  type Point,
  type Sprite,
  type Theme,
} from '../../../kit/index.js';
import garden from '../art/garden.svg?drawings';
import moles from '../art/moles.svg?drawings';
import type { Variant } from '../sim/types.js';

/** How far a hole lies below the middle of its square, to leave room for its mole. */
export const HOLE_DROP = 44;

/** Where a skin's image lies, from the middle of the hole. */
const MOLE_IMAGE = { left: -64, top: -120, size: 128 };

/** How far the middle of a mole's sprite is above its feet. */
export const MOLE_MIDDLE = 50;
export const MOLE_HEIGHT = 140;

export const MOODS = ['left', 'right', 'blink', 'flinch', 'dazed'] as const;
export type Mood = (typeof MOODS)[number];

export interface MoleLooks {
  variant: Variant;
  mood: Mood;
  /** How many hits it has survived. The first puts out a flame. */
  wounds: number;
}

export function paintEyes(context: Context2D, { variant, mood }: MoleLooks): void {
  if (mood !== 'left' && mood !== 'right') {
    paint(context, moles, mood);
  } else if (variant === 'zombie') {
    paint(context, moles, 'stare');
  } else {
    paint(context, moles, 'eyes');
    place(context, { x: mood === 'left' ? -2.5 : 2.5, y: 0 }, () => paint(context, moles, 'pupils'));
  }
}

/** Standing on the origin. */
function paintMole(context: Context2D, { skin, colors }: Theme, mole: MoleLooks): void {
  const { variant, wounds } = mole;
  const image = skin[`${variant}_mole`];
  if (image) {
    context.drawImage(image, MOLE_IMAGE.left, MOLE_IMAGE.top, MOLE_IMAGE.size, MOLE_IMAGE.size);
  } else {
    paint(context, moles, 'body', colors[variant]);
    paintEyes(context, mole);
    if (variant === 'fire' && wounds === 0) paint(context, moles, 'flame');
    paint(context, moles, variant);
  }
}

export const moleSprite = (mole: MoleLooks): Sprite => ({
  width: 102,
  height: 148,
  image: `mole-${mole.variant}`,
  wash: mole.mood === 'flinch' ? FLASH : undefined,
  skinned: { image: `${mole.variant}_mole`, width: MOLE_IMAGE.size, height: 148 },
  paint(context, theme) {
    context.translate(0, MOLE_MIDDLE);
    paintMole(context, theme, mole);
  },
});

export const gardenSprite = spritesFrom(garden);

export const HOLE = gardenSprite(['hole', 'lip'], { width: 150, height: 78, image: 'hole' });
/** The near edge of a hole, which hides a mole's feet. */
export const LIP = gardenSprite('lip', { width: 140, height: 66, partOf: 'hole' });

/** Hides whatever is drawn below the near edge of the hole at that point. */
export function clipToHole(context: Context2D, { x, y }: Point): void {
  context.beginPath();
  context.ellipse(x, y, 56, 18, 0, 0, Math.PI);
  context.rect(x - 80, y - MOLE_HEIGHT, 160, MOLE_HEIGHT);
  context.clip();
}
