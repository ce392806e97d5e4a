import pieces from '../art/pieces.svg?drawings';
import projectile from '../art/projectile.svg?drawings';
import sling from '../art/sling.svg?drawings';
import { paint, place, strokeOutlined, type Context2D, type Theme, type Point } from '../../../kit/index.js';
import type { Color, Shape } from '../sim/types.js';

export const PIECE_SIZE = 64;
export const PROJECTILE_SIZE = 32;

/** In the order of a skin's columns and rows. */
export const COLORS: Color[] = ['green', 'orange', 'red'];
export const SHAPES: Shape[] = ['circle', 'triangle'];

export const MOODS = ['left', 'down', 'right', 'blink', 'fright'] as const;
export type Mood = (typeof MOODS)[number];

const GAZES: Partial<Record<Mood, [number, number]>> = {
  left: [-1.7, 1.2],
  down: [0, 1.8],
  right: [1.7, 1.2],
};

export function paintEnemy(
  context: Context2D,
  { skin, colors }: Theme,
  shape: Shape,
  color: Color,
  mood: Mood,
): void {
  if (skin.pieces) {
    const [width, height] = [skin.pieces.naturalWidth / 3, skin.pieces.naturalHeight / 2];
    const [left, top] = [COLORS.indexOf(color) * width, SHAPES.indexOf(shape) * height];
    context.drawImage(
      skin.pieces,
      left,
      top,
      width,
      height,
      -PIECE_SIZE / 2,
      -PIECE_SIZE / 2,
      PIECE_SIZE,
      PIECE_SIZE,
    );
    return;
  }
  const layer = (name: string) => paint(context, pieces, name, colors[color]);
  const gaze = GAZES[mood];
  [shape, `${shape}-${color}`, `${shape}-finish`, mood === 'blink' ? 'blink' : 'eyes'].forEach(layer);
  if (gaze) place(context, ...gaze, 1, 0, () => layer('pupils'));
  layer(mood === 'fright' ? 'fright' : `face-${color}`);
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
  const slack = Math.max(0, 1 - Math.hypot(pouch.x, pouch.y) / 30);
  for (const side of [-1, 1]) {
    const [tipX, tipY] = [side * 27, -1];
    const x = pouch.x + side * 12 * Math.cos(angle) - 3 * Math.sin(angle);
    const y = pouch.y + side * 12 * Math.sin(angle) + 3 * Math.cos(angle);
    context.beginPath();
    context.moveTo(tipX, tipY);
    context.quadraticCurveTo((tipX + x) / 2, (tipY + y) / 2 + slack * 4, x, y);
    strokeOutlined(context, '#e8506a', Math.max(1.8, 4.2 - Math.hypot(x - tipX, y - tipY) / 48));
  }
  place(context, pouch.x, pouch.y, 1, angle, () => {
    context.beginPath();
    context.moveTo(-12, 3);
    context.quadraticCurveTo(0, 21, 12, 3);
    strokeOutlined(context, '#8f4f2a', 5.5);
  });
}
