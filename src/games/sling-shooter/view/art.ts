// Paints the figures that both the title screen and a run show, from the host's pictures or the built-in drawings.
import {
  FLASH,
  length,
  mix,
  paint,
  paintImage,
  paintSprite,
  place,
  strokeOutlined,
  type Context2D,
  type HostImage,
  type Point,
  type Sprite,
  type Theme,
} from '../../../kit/index.js';
import pieces from '../art/pieces.svg?drawings';
import projectile from '../art/projectile.svg?drawings';
import sling from '../art/sling.svg?drawings';
import type { Color, Shape } from '../sim/types.js';

const PIECE_SIZE = 64;
const PROJECTILE_SIZE = 32;
/** The built-in art does not fill a skin's cell, and a smaller bitmap is quicker to copy. */
const ENEMY_SIZES = { circle: { width: 42, height: 42 }, triangle: { width: 48, height: 54 } };

/** How far the middle of the fork is below the rest point. */
export const FORK_DROP = 44;

/** In the order of a skin's columns and rows. */
export const COLORS: Color[] = ['green', 'orange', 'red'];
export const SHAPES: Shape[] = ['circle', 'triangle'];

export const MOODS = ['left', 'down', 'right', 'blink', 'fright'] as const;
export type Mood = (typeof MOODS)[number];

export interface EnemyLooks {
  shape: Shape;
  color: Color;
  mood: Mood;
}

/** How far the pupils are from the middle of the eyes. */
const GAZES: Partial<Record<Mood, Point>> = {
  left: { x: -1.7, y: 1.2 },
  down: { x: 0, y: 1.8 },
  right: { x: 1.7, y: 1.2 },
};

/** Where the right band is tied, from the rest point. */
const FORK_TIP = { x: 27, y: -1 };
/** The right end of the pouch, from its middle. */
const POUCH_END = { x: 12, y: 3 };
/** From the middle of a projectile to that of the pouch. */
const POUCH_DROP = 8;
/** The bands sag until the pouch is pulled this far. */
const SLACK_LENGTH = 30;

function paintEnemy(context: Context2D, { skin, colors }: Theme, { shape, color, mood }: EnemyLooks): void {
  if (skin.pieces) {
    // The whole sheet is drawn through a window, since an SVG with no width has no pixels to name a cell by.
    const size = PIECE_SIZE;
    const left = -(COLORS.indexOf(color) + 0.5) * size;
    const top = -(SHAPES.indexOf(shape) + 0.5) * size;
    context.save();
    context.beginPath();
    context.rect(-size / 2, -size / 2, size, size);
    context.clip();
    context.drawImage(skin.pieces, left, top, COLORS.length * size, SHAPES.length * size);
    context.restore();
    return;
  }
  const gaze = GAZES[mood];
  paint(context, pieces, [shape, `${shape}-${color}`, `${shape}-finish`], colors[color]);
  paint(context, pieces, mood === 'blink' ? 'blink' : 'eyes');
  if (gaze) place(context, gaze, () => paint(context, pieces, 'pupils'));
  paint(context, pieces, mood === 'fright' ? 'fright' : `face-${color}`);
}

export const enemySprite = (enemy: EnemyLooks): Sprite => ({
  ...ENEMY_SIZES[enemy.shape],
  image: `enemy-${enemy.color}-${enemy.shape}`,
  // A picture lights up where ours would take fright.
  wash: enemy.mood === 'fright' ? FLASH : undefined,
  skinned: { image: 'pieces', width: PIECE_SIZE, height: PIECE_SIZE },
  paint: (context, theme) => paintEnemy(context, theme, enemy),
});

/** Pointing up. */
export const PROJECTILE: Sprite = {
  width: PROJECTILE_SIZE,
  height: PROJECTILE_SIZE,
  image: 'projectile',
  paint(context, { skin }) {
    const size = PROJECTILE_SIZE;
    if (skin.projectile) context.drawImage(skin.projectile, -size / 2, -size / 2, size, size);
    else paint(context, projectile, 'acorn');
  },
};

export const FORK: Sprite = {
  width: 96,
  height: 128,
  image: 'sling',
  paint(context, { skin }) {
    if (skin.sling) context.drawImage(skin.sling, -48, -64, 96, 128);
    else place(context, { x: 0, y: -FORK_DROP }, () => paint(context, sling, 'sling'));
  },
};

export const POUCH: Sprite = {
  width: 34,
  height: 20,
  image: 'pouch',
  paint(context) {
    context.beginPath();
    context.moveTo(-POUCH_END.x, POUCH_END.y - POUCH_DROP);
    context.quadraticCurveTo(0, 21 - POUCH_DROP, POUCH_END.x, POUCH_END.y - POUCH_DROP);
    strokeOutlined(context, { color: '#8f4f2a', width: 5.5 });
  },
};

function paintChain(context: Context2D, link: HostImage, from: Point, to: Point): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  // The links overlap, so that a plain dot makes a cord.
  const count = Math.ceil(length(to.x - from.x, to.y - from.y) / (0.6 * link.box.width));
  for (let index = 0; index <= count; index++) {
    const along = index / Math.max(1, count);
    const at = { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along), angle };
    place(context, at, () => paintImage(context, link));
  }
}

/** The two bands and the pouch, about the rest point. `angle` is the way that the pouch faces, from straight up. */
export function paintBands(context: Context2D, theme: Theme, pouch: Point, angle: number): void {
  const sag = 4 * Math.max(0, 1 - Math.hypot(pouch.x, pouch.y) / SLACK_LENGTH);
  for (const side of [-1, 1]) {
    const tip = { x: side * FORK_TIP.x, y: FORK_TIP.y };
    const x = pouch.x + side * POUCH_END.x * Math.cos(angle) - POUCH_END.y * Math.sin(angle);
    const y = pouch.y + side * POUCH_END.x * Math.sin(angle) + POUCH_END.y * Math.cos(angle);
    if (theme.images.band) {
      paintChain(context, theme.images.band, tip, { x, y });
      continue;
    }
    // A band thins as it stretches.
    const width = Math.max(1.8, 4.2 - Math.hypot(x - tip.x, y - tip.y) / 48);
    context.beginPath();
    context.moveTo(tip.x, tip.y);
    context.quadraticCurveTo((tip.x + x) / 2, (tip.y + y) / 2 + sag, x, y);
    strokeOutlined(context, { color: '#e8506a', width });
  }
  place(context, { ...pouch, angle }, () => {
    context.translate(0, POUCH_DROP);
    paintSprite(context, theme, POUCH);
  });
}
