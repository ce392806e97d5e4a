import extras from '../art/extras.svg?drawings';
import arcade from '../art/arcade.svg?drawings';
import {
  paint,
  powerUpDrawings,
  type Context2D,
  type Frame,
  type Theme,
  type Sprite,
} from '../../../kit/index.js';
import { MAGNETS, POWER_UPS } from '../sim/arcade/tuning.js';
import type { Color, Shape } from '../sim/types.js';
import {
  COLORS,
  MOODS,
  paintBands,
  paintEnemy,
  paintProjectile,
  PIECE_SIZE,
  PROJECTILE_SIZE,
  SHAPES,
  type Mood,
} from './art.js';

const ARCADE = { ...arcade, ...powerUpDrawings, repair: powerUpDrawings.health! };

/** The built-in art does not fill a skin's cell, and a smaller bitmap is quicker to copy. */
const ENEMY_SIZES = { circle: { width: 42, height: 42 }, triangle: { width: 48, height: 54 } };

const square = (size: number, painter: Sprite['paint']): Sprite => ({
  width: size,
  height: size,
  paint: painter,
});

const tableOf = <Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

/** Every sprite of the game in one theme. Nothing is painted until it is first drawn. */
function spritesFor(theme: Theme) {
  const extra = (name: string, size: number, tint?: string) =>
    square(size, (context) => paint(context, extras, name, tint));
  const layered = (size: number, names: string[], tint?: string) =>
    square(size, (context) => names.forEach((name) => paint(context, ARCADE, name, tint)));
  const enemy = (shape: Shape, color: Color, mood: Mood) => ({
    ...square(PIECE_SIZE, (context) => paintEnemy(context, theme, shape, color, mood)),
    ...(!theme.skin.pieces && ENEMY_SIZES[shape]),
  });
  return {
    enemies: tableOf(SHAPES, (shape) =>
      tableOf(COLORS, (color) => tableOf(MOODS, (mood) => enemy(shape, color, mood))),
    ),
    projectile: square(PROJECTILE_SIZE, (context) => paintProjectile(context, theme)),
    loadedSling: {
      width: 64,
      height: 36,
      paint(context: Context2D) {
        paintBands(context, { x: 0, y: 0 }, 0);
        paintProjectile(context, theme);
      },
    },
    chips: tableOf([...COLORS, 'accent'], (color) => extra('chip', 16, theme.colors[color])),
    star: extra('star', 22, theme.colors.accent),
    ring: extra('ring', 84),
    puff: extra('puff', 24),
    dot: extra('dot', 10),
    reticle: extra('reticle', 24, theme.colors.accent),
    streak: { ...extra('streak', 16), height: 80 },
    shadow: { ...extra('shadow', 48), height: 12 },
    hand: extra('hand', 100),
    shard: extra('chip', 16, '#c3cde0'),
    armour: tableOf(SHAPES, (shape) => ({
      light: layered(64, [`${shape}-helmet`], '#c3cde0'),
      cracked: layered(64, [`${shape}-helmet`, `${shape}-cracks`], '#c3cde0'),
      heavy: layered(64, [`${shape}-guard`, `${shape}-helmet`], '#7f8db5'),
    })),
    powerUps: tableOf(POWER_UPS.order, (variant) => ({
      ...layered(70, ['wings', 'bubble', variant]),
      height: 44,
    })),
    badges: tableOf(POWER_UPS.order, (variant) => layered(48, ['bubble', variant])),
    magnet: { ...layered(42, ['magnet']), height: 46 },
    pull: layered(2 * MAGNETS.reach, ['pull']),
    bomb: layered(56, ['bomb']),
    boss: { angry: layered(150, ['boss', 'boss-angry']), hurt: layered(150, ['boss', 'boss-hurt']) },
  };
}

export type Sprites = ReturnType<typeof spritesFor>;

const spritesByTheme = new WeakMap<Theme, Sprites>();

/** Tables, not keys, since a crowded frame looks up hundreds of sprites. */
export function spritesOf({ theme }: Frame): Sprites {
  if (!spritesByTheme.has(theme)) spritesByTheme.set(theme, spritesFor(theme));
  return spritesByTheme.get(theme)!;
}
