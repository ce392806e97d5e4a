import extras from '../../../../assets/source/extras.svg?drawings';
import { paint } from '../../../platform/drawing.js';
import type { Sprite } from '../../../platform/sprites.js';
import type { Look } from '../../../shell/game.js';
import type { Color, Shape } from '../sim/types.js';
import {
  COLORS,
  MOODS,
  paintEnemy,
  paintProjectile,
  PIECE_SIZE,
  PROJECTILE_SIZE,
  SHAPES,
  type Mood,
} from './art.js';

const square = (size: number, painter: Sprite['paint']): Sprite => ({
  width: size,
  height: size,
  paint: painter,
});

const tableOf = <Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

/** Every sprite of the game in one look. Nothing is painted until it is first drawn. */
export function spritesFor(look: Look) {
  const extra = (name: string, size: number, tint?: string) =>
    square(size, (pen) => paint(pen, extras, name, tint));
  // The built-in art does not fill its cell, and a smaller bitmap is quicker to copy.
  const enemySize = look.skin.pieces ? PIECE_SIZE : 54;
  const enemy = (shape: Shape, color: Color, mood: Mood) =>
    square(enemySize, (pen) => paintEnemy(pen, look, shape, color, mood));
  return {
    enemies: tableOf(SHAPES, (shape) =>
      tableOf(COLORS, (color) => tableOf(MOODS, (mood) => enemy(shape, color, mood))),
    ),
    projectile: square(PROJECTILE_SIZE, (pen) => paintProjectile(pen, look)),
    chips: tableOf([...COLORS, 'accent'], (color) => extra('chip', 16, look.colors[color])),
    star: extra('star', 22, look.colors.accent),
    ring: extra('ring', 84),
    puff: extra('puff', 26),
    dot: extra('dot', 10),
    reticle: extra('reticle', 24, look.colors.accent),
    streak: { ...extra('streak', 16), height: 80 },
    shadow: { ...extra('shadow', 48), height: 12 },
    hand: extra('hand', 100),
  };
}

export type Sprites = ReturnType<typeof spritesFor>;
