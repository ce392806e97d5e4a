// Rush's own sprites. Nothing is painted until it is first drawn.
import {
  FLASH,
  paint,
  SPENT,
  spritesFrom,
  tableOf,
  type Context2D,
  type Sprite,
} from '../../../../kit/index.js';
import moles from '../../art/moles.svg?drawings';
import { MOLE_MIDDLE, moleSprite, paintEyes, type Mood } from '../../view/art.js';
import cast from '../art/cast.svg?drawings';

export const GOLD = '#ffcb2e';
export const PARTY_COLORS = ['#ff5fa2', '#2fc6e0', '#ffd85a', '#9b7bff'];

/** A mole's variant, or a guest at a frenzy. */
export type Costume = 'standard' | 'fire' | 'zombie' | 'golden' | 'guest';
export type Pose = Mood | 'laugh' | 'flat';

const COSTUMES: Costume[] = ['standard', 'fire', 'zombie', 'golden', 'guest'];
const POSES: Pose[] = ['left', 'right', 'blink', 'flinch', 'dazed', 'laugh', 'flat'];
/** How a blow spreads a mole. */
const FLAT = { x: 1.2, y: 0.72 };

const castSprite = spritesFrom(cast);
const particle = (name: string, width: number, color: string) =>
  castSprite(name, { width, color, image: 'particle' });

function paintDressed(context: Context2D, mood: Mood, fur: string, hat: string): void {
  context.translate(0, MOLE_MIDDLE);
  paint(context, moles, 'body', fur);
  paintEyes(context, { variant: 'standard', mood, wounds: 0 });
  paint(context, cast, ['teeth', hat], PARTY_COLORS[0]);
}

function dressed(costume: Costume, mood: Mood, wounds: number): Sprite {
  if (costume === 'golden') {
    return {
      width: 102,
      height: 148,
      image: 'mole-golden',
      wash: mood === 'flinch' ? FLASH : undefined,
      paint: (context) => paintDressed(context, mood, GOLD, 'crown'),
    };
  }
  if (costume !== 'guest') return moleSprite({ variant: costume, mood, wounds });
  const standard = moleSprite({ variant: 'standard', mood, wounds });
  return {
    ...standard,
    paint(context, theme) {
      if (theme.skin.standard_mole) standard.paint(context, theme);
      else paintDressed(context, mood, theme.colors.standard!, 'party-hat');
    },
  };
}

function flattened(sprite: Sprite): Sprite {
  const { width, skinned } = sprite;
  return {
    ...sprite,
    width: width * FLAT.x,
    skinned: skinned && { ...skinned, width: skinned.width * FLAT.x },
    paint(context, theme) {
      context.translate(0, MOLE_MIDDLE * (1 - FLAT.y));
      context.scale(FLAT.x, FLAT.y);
      sprite.paint(context, theme);
    },
  };
}

const laughing = (sprite: Sprite): Sprite => ({
  ...sprite,
  paint(context, theme) {
    // This leaves the origin at the mole's feet. A skin's face is not ours to draw on.
    sprite.paint(context, theme);
    if (!theme.skin[sprite.skinned?.image ?? '']) paint(context, cast, 'laugh');
  },
});

function posed(costume: Costume, pose: Pose, wounds: number): Sprite {
  if (pose === 'flat') return flattened(dressed(costume, 'flinch', wounds));
  if (pose === 'laugh') return laughing(dressed(costume, 'blink', wounds));
  if (pose === 'dazed') return { ...dressed(costume, pose, wounds), wash: SPENT };
  return dressed(costume, pose, wounds);
}

const decoy: Sprite = {
  width: 106,
  height: 148,
  image: 'decoy',
  paint(context) {
    context.translate(0, MOLE_MIDDLE);
    paint(context, cast, 'bomb');
  },
};

export const RUSH_SPRITES = {
  /** The last index is 1 once a mole is wounded. */
  moles: tableOf(COSTUMES, (costume) =>
    tableOf(POSES, (pose) => [0, 1].map((wounds) => posed(costume, pose, wounds))),
  ),
  decoy,
  spark: castSprite('spark', { width: 30, partOf: 'decoy' }),
  watch: castSprite('watch', { width: 52, image: 'clock' }),
  rays: castSprite('rays', { width: 158, partOf: 'clock' }),
  halo: castSprite('halo', { width: 148, height: 80, partOf: 'hole' }),
  pow: particle('pow', 90, '#fffbe6'),
  blast: particle('pow', 90, '#ff8a2e'),
  smoke: particle('puff', 44, '#4a4468'),
  dust: particle('puff', 44, '#f0dcc0'),
  confetti: PARTY_COLORS.map((color) => particle('confetti', 20, color)),
};
