// What a game needs to declare its sprites. They hold no theme and no bitmap, so one table serves every run.
import type { Size } from '../core/maths.js';
import { paint, type Context2D, type Drawings, type Theme } from './drawing.js';

/** Something to paint once and copy often. It is painted about its centre, in field units. */
export interface Sprite extends Size {
  /** Its size while the skin has that image, if that differs. */
  skinned?: Size & { image: string };
  paint(context: Context2D, theme: Theme): void;
}

interface DrawingOptions {
  width: number;
  /** The same as the width, unless it is given. */
  height?: number;
  /** Stands in for the SVG's `currentColor`: the name of one of the game's colours, or a CSS colour. */
  color?: string;
  mirrored?: boolean;
}

/** Returns what makes a sprite of one of these drawings, or of several, one over another. */
export function spritesFrom(drawings: Drawings) {
  return (
    names: string | string[],
    { width, height = width, color = '#fff', mirrored }: DrawingOptions,
  ): Sprite => ({
    width,
    height,
    paint(context, { colors }) {
      if (mirrored) context.scale(-1, 1);
      paint(context, drawings, names, colors[color] ?? color);
    },
  });
}

/** One entry for each key, for a sprite that has variants. */
export function tableOf<Key extends string | number, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}
