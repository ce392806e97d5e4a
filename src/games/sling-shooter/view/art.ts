// Paints the figures that both the title screen and a run show, from a skin's images or the built-in drawings.
import { paint, place, strokeOutlined, type Context2D, type Point, type Theme } from '../../../kit/index.js';
import pieces from '../art/pieces.svg?drawings';
import projectile from '../art/projectile.svg?drawings';
import sling from '../art/sling.svg?drawings';
import type { Color, Shape } from '../sim/types.js';

export const PIECE_SIZE = 64;
export const PROJECTILE_SIZE = 32;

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
/** The bands sag until the pouch is pulled this far. */
const SLACK_LENGTH = 30;

export function paintEnemy(
  context: Context2D,
  { skin, colors }: Theme,
  { shape, color, mood }: EnemyLooks,
): void {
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

/** Pointing up. */
export function paintProjectile(context: Context2D, { skin }: Theme): void {
  const size = PROJECTILE_SIZE;
  if (skin.projectile) context.drawImage(skin.projectile, -size / 2, -size / 2, size, size);
  else paint(context, projectile, 'acorn');
}

/** The wooden fork, about the rest point. */
export function paintFork(context: Context2D, { skin }: Theme): void {
  if (skin.sling) context.drawImage(skin.sling, -48, -20, 96, 128);
  else paint(context, sling, 'sling');
}

/** The two bands and the pouch, about the rest point. `angle` is the way that the pouch faces, from straight up. */
export function paintBands(context: Context2D, pouch: Point, angle: number): void {
  const sag = 4 * Math.max(0, 1 - Math.hypot(pouch.x, pouch.y) / SLACK_LENGTH);
  for (const side of [-1, 1]) {
    const tip = { x: side * FORK_TIP.x, y: FORK_TIP.y };
    const x = pouch.x + side * POUCH_END.x * Math.cos(angle) - POUCH_END.y * Math.sin(angle);
    const y = pouch.y + side * POUCH_END.x * Math.sin(angle) + POUCH_END.y * Math.cos(angle);
    // A band thins as it stretches.
    const width = Math.max(1.8, 4.2 - Math.hypot(x - tip.x, y - tip.y) / 48);
    context.beginPath();
    context.moveTo(tip.x, tip.y);
    context.quadraticCurveTo((tip.x + x) / 2, (tip.y + y) / 2 + sag, x, y);
    strokeOutlined(context, { color: '#e8506a', width });
  }
  place(context, { ...pouch, angle }, () => {
    context.beginPath();
    context.moveTo(-POUCH_END.x, POUCH_END.y);
    context.quadraticCurveTo(0, 21, POUCH_END.x, POUCH_END.y);
    strokeOutlined(context, { color: '#8f4f2a', width: 5.5 });
  });
}
