// Paints the figures that both the title screen and a run show, from a skin's images or the built-in drawings.
import { paint, place, type Context2D, type Point, type Theme } from '../../../kit/index.js';
import garden from '../art/garden.svg?drawings';
import moles from '../art/moles.svg?drawings';
import type { Variant } from '../sim/types.js';

/** How far a hole lies below the middle of its square, to leave room for its mole. */
export const HOLE_DROP = 44;

/** Where a skin's image lies, from the middle of the hole. */
export const MOLE_IMAGE = { left: -64, top: -120, size: 128 };

/** One for each wound, in the order in which they go on. */
const PLASTERS: Point[] = [
  { x: 20, y: -80 },
  { x: -27, y: -40 },
];

export const MOODS = ['left', 'right', 'blink', 'flinch', 'dazed'] as const;
export type Mood = (typeof MOODS)[number];

export interface MoleLooks {
  variant: Variant;
  mood: Mood;
  /** How many hits it has survived. Each leaves a plaster, and the first puts out a flame. */
  wounds: number;
}

export function paintProp(context: Context2D, names: string | string[], at: Point): void {
  place(context, at, () => paint(context, garden, names));
}

function paintEyes(context: Context2D, { variant, mood }: MoleLooks): void {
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
export function paintMole(context: Context2D, { skin, colors }: Theme, mole: MoleLooks): void {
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
  for (const at of PLASTERS.slice(0, wounds)) paintProp(context, 'plaster', at);
}
