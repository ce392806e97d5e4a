// Every sprite of the quest. Nothing is painted until it is first drawn.
import {
  FLASH,
  paint,
  paintSprite,
  place,
  spritesFrom,
  tableOf,
  type Context2D,
  type Sprite,
  type Theme,
} from '../../../../kit/index.js';
import arcade from '../../art/arcade.svg?drawings';
import extras from '../../art/extras.svg?drawings';
import pieces from '../../art/pieces.svg?drawings';
import { enemySprite, PROJECTILE } from '../../view/art.js';
import { SPRITES as SHARED } from '../../view/sprites.js';
import bosses from '../art/bosses.svg?drawings';
import cast from '../art/cast.svg?drawings';
import upgrades from '../art/upgrades.svg?drawings';
import { shotRadius } from '../sim/shots.js';
import { ENEMIES, SHOT } from '../sim/tuning.js';
import type { BossVariant, EnemyVariant, Levels, UpgradeVariant } from '../sim/types.js';
import { UPGRADES } from '../sim/upgrades.js';

/** The drawings are 19 in radius, and an enemy's outline is 21. */
const CAST_SCALE = 1.06;
/** An acorn is this much larger than in the other modes, to show what it carries. */
const SHOT_SCALE = 1.15;
const VARIANTS = Object.keys(ENEMIES) as EnemyVariant[];
const BOSSES: BossVariant[] = ['queen', 'serpent', 'owl'];
/** `up` and `down` are the two beats of a wing. */
const POSES = ['up', 'down', 'blink', 'fright', 'dizzy'] as const;
export type EnemyPose = (typeof POSES)[number];

const CHIP_COLORS: Record<EnemyVariant, string> = {
  sprout: 'green',
  bee: '#ffd23e',
  cactus: '#3ccf9e',
  keg: '#f5455c',
  hawk: '#9b63ef',
  coil: '#2fb6c9',
  penguin: '#5aa9ff',
  snowball: '#f4fbff',
  ghost: '#f9c4ff',
};

const UPGRADE_COLORS: Record<UpgradeVariant, string> = {
  pierce: '#9aa8cc',
  split: '#ffa02e',
  blast: '#f5455c',
  ricochet: '#ff7fb5',
  heavy: '#7f8db5',
  quick: '#4cc7f5',
  homing: '#ff6f61',
  lightning: '#ffe23e',
  frost: '#8fe0ff',
  rocket: '#ff8a2e',
  giant: '#9b63ef',
  gold: '#ffd23e',
  shield: '#4cc7f5',
  heart: '#f5455c',
};

const sprite = spritesFrom({ ...extras, ...cast });
const upgrade = spritesFrom(upgrades);
const boss = spritesFrom(bosses);
const particle = (name: string, width: number, color?: string) =>
  sprite(name, { width, color, image: 'particle' });

function paintEnemy(context: Context2D, { colors }: Theme, variant: EnemyVariant, pose: EnemyPose): void {
  const limbs = `${variant}-${pose === 'down' ? 'down' : 'up'}`;
  paint(context, cast, [...(limbs in cast ? [limbs] : []), variant, 'finish'], colors.green);
  if (variant === 'coil') return;
  if (pose === 'dizzy') return paint(context, cast, 'dizzy');
  paint(context, pieces, pose === 'blink' ? 'blink' : 'eyes');
  if (pose === 'fright') return paint(context, pieces, 'fright');
  if (pose !== 'blink') place(context, { x: 0, y: 1.8 }, () => paint(context, pieces, 'pupils'));
  paint(context, cast, `${variant}-face`);
}

function enemy(variant: EnemyVariant, pose: EnemyPose): Sprite {
  const isStartled = pose === 'fright' || pose === 'dizzy';
  const plain = enemySprite({
    shape: 'circle',
    color: ENEMIES[variant].color,
    mood: isStartled ? 'fright' : 'down',
  });
  return {
    ...plain,
    width: 68,
    height: 68,
    // A keg must not pass for a host's other enemies.
    ...(variant === 'keg' && { image: 'bomb' }),
    paint(context, theme) {
      if (theme.skin.pieces && variant !== 'keg') plain.paint(context, theme);
      else place(context, { x: 0, y: 0, scale: CAST_SCALE }, () => paintEnemy(context, theme, variant, pose));
    },
  };
}

/** What the upgrades that have been taken add to the sling or to its shots. */
function trimOf(levels: Levels, part: 'sling' | 'shot'): string[] {
  const taken = UPGRADES.filter((variant) => levels[variant]).map((variant) => `${variant}-${part}`);
  // Iron is the acorn's body, and so lies under the rest.
  return taken
    .filter((name) => name in upgrades)
    .sort((a, b) => +b.startsWith('heavy') - +a.startsWith('heavy'));
}

export const slingTrim = (levels: Levels): Sprite =>
  upgrade(trimOf(levels, 'sling'), { width: 140, height: 220, partOf: 'sling' });

/** Pointing up. */
export function shotSprite(levels: Levels): Sprite {
  const trim = upgrade(trimOf(levels, 'shot'), { width: 44, partOf: 'projectile' });
  const scale = (SHOT_SCALE * shotRadius(levels)) / SHOT.radius;
  // It names no image, so that a host's projectile is painted into it, and grows as ours does.
  return {
    width: trim.width * scale,
    height: trim.height * scale,
    paint(context, theme) {
      context.scale(scale, scale);
      paintSprite(context, theme, PROJECTILE);
      paintSprite(context, theme, trim);
    },
  };
}

export const SPRITES = {
  ...SHARED,
  enemies: tableOf(VARIANTS, (variant) => tableOf(POSES, (pose) => enemy(variant, pose))),
  helmet: spritesFrom(arcade)('circle-helmet', { width: 64, color: '#8f9cc2', image: 'armour' }),
  bosses: tableOf(BOSSES, (name) =>
    tableOf(['up', 'down', 'hurt'], (pose) => {
      const isHurt = pose === 'hurt';
      const layers = [
        `${name}-${isHurt ? 'up' : pose}`,
        name,
        'finish',
        `${name}-hat`,
        isHurt ? 'hurt' : `${name}-face`,
      ];
      return boss(layers, { width: 166, height: 154, image: 'boss', wash: isHurt ? FLASH : undefined });
    }),
  ),
  medals: tableOf(UPGRADES, (name) =>
    upgrade(['medal', name], { width: 76, color: UPGRADE_COLORS[name], image: 'upgrade' }),
  ),
  offers: tableOf(UPGRADES, (name) =>
    upgrade(['wings', 'medal', name], {
      width: 102,
      height: 76,
      color: UPGRADE_COLORS[name],
      image: 'upgrade',
    }),
  ),
  sparks: tableOf(UPGRADES, (name) => particle('star', 22, UPGRADE_COLORS[name])),

  lock: sprite('lock', { width: 60, color: 'accent', partOf: 'sight' }),
  arrow: sprite('arrow', { width: 20, color: 'accent', image: 'guide' }),
  alarm: sprite('alarm', { width: 10, height: 26, partOf: 'enemy-red-circle' }),
  ice: sprite('ice', { width: 54, partOf: 'enemy' }),

  chips: tableOf(VARIANTS, (variant) => particle('chip', 16, CHIP_COLORS[variant])),
  trails: tableOf(VARIANTS, (variant) => particle('glow', 22, CHIP_COLORS[variant])),
  pow: particle('pow', 68),
  fire: particle('fire', 30),
};
