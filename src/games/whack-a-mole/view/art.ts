import garden from '../art/garden.svg?drawings';
import moles from '../art/moles.svg?drawings';
import { paint, place, type Context2D, type Theme } from '../../../kit/index.js';
import { VARIANTS } from '../sim/tuning.js';
import type { Variant } from '../sim/types.js';

/** How far a hole lies below the middle of its square, to leave room for its mole. */
export const HOLE_DROP = 44;

export type Mood = 'left' | 'right' | 'blink' | 'flinch' | 'dazed';

export const paintProp = (context: Context2D, name: string, x = 0, y = 0, tint?: string): void =>
  place(context, x, y, 1, 0, () => paint(context, garden, name, tint));

/** Standing on the origin. Each hit that it has survived leaves a plaster, and the first puts out a flame. */
export function paintMole(
  context: Context2D,
  { skin, colors }: Theme,
  variant: Variant,
  mood: Mood,
  hitsLeft = VARIANTS[variant].hits,
): void {
  const image = skin[`${variant}_mole`];
  const wounds = VARIANTS[variant].hits - Math.max(1, hitsLeft);
  const layer = (name: string) => paint(context, moles, name, colors[variant]);
  if (image) context.drawImage(image, -64, -120, 128, 128);
  else {
    layer('body');
    if (mood !== 'left' && mood !== 'right') layer(mood);
    else if (variant === 'zombie') layer('stare');
    else {
      layer('eyes');
      place(context, mood === 'left' ? -2.5 : 2.5, 0, 1, 0, () => layer('pupils'));
    }
    if (variant === 'fire' && !wounds) layer('flame');
    layer(variant);
  }
  if (wounds) paintProp(context, 'plaster', 20, -80);
  if (wounds > 1) paintProp(context, 'plaster', -27, -40);
}
