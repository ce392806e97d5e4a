// What a game needs to declare its sprites. They hold no theme and no bitmap, so one table serves every run.
import type { Size } from '../core/maths.js';
import { paint, type Context2D, type Drawings, type Theme } from './drawing.js';
import { paintImage } from './images.js';

/** A wash for a picture that has just been hit, and one for a picture that is out of action. */
export const FLASH = '#ffffff99';
export const SPENT = '#7f8db5b3';

/** How a sprite gives way to a host's picture. */
interface Replaceable {
  /** The name of the image that replaces it. */
  image?: string;
  /** The name of an image that takes its place without it: a wing goes with its dragon. */
  partOf?: string;
  /** A CSS colour to lay over that image, since a picture has no second face to show its state with. */
  wash?: string;
  mirrored?: boolean;
}

/** Something to paint once and copy often. It is painted about its centre, in field units. */
export interface Sprite extends Size, Replaceable {
  /** Its size while the skin has that image, if that differs. */
  skinned?: Size & { image: string };
  paint(context: Context2D, theme: Theme): void;
}

export interface DrawingOptions extends Replaceable {
  width: number;
  /** The same as the width, unless it is given. */
  height?: number;
  /** Stands in for the SVG's `currentColor`: the name of one of the game's colours, or a CSS colour. */
  color?: string;
}

/** Returns what makes a sprite of one of these drawings, or of several, one over another. */
export function spritesFrom(drawings: Drawings) {
  return (
    names: string | string[],
    { width, height = width, color = '#fff', ...replaceable }: DrawingOptions,
  ): Sprite => ({
    ...replaceable,
    width,
    height,
    paint: (context, { colors }) => paint(context, drawings, names, colors[color] ?? color),
  });
}

/** Paints a sprite about the origin, or the host's picture in its place. */
export function paintSprite(context: Context2D, theme: Theme, sprite: Sprite): void {
  if (theme.images[sprite.partOf ?? '']) return;
  const image = theme.images[sprite.image ?? ''];
  context.save();
  if (sprite.mirrored) context.scale(-1, 1);
  if (image) paintImage(context, image);
  else sprite.paint(context, theme);
  context.restore();
}

/** One entry for each key, for a sprite that has variants. */
export function tableOf<Key extends string | number, Value>(
  keys: readonly Key[],
  make: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}
