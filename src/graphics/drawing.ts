// Paints vector art on a canvas. Title screens use this too, so it holds nothing that only a run needs.
import type { Point } from '../core/maths.js';
import type { Context2D, Images } from './images.js';
import type { Skin } from './skin.js';

export type { Context2D };

/** How the host wants a game to look. A new one is made whenever any of it changes. */
export interface Theme {
  /** CSS colours, by the names that the game declares. */
  colors: Record<string, string>;
  font: string;
  skin: Skin;
  images: Images;
}

type ColorStops = [offset: number, color: string][];

export interface RadialGradient {
  at: [x: number, y: number, radius: number];
  stops: ColorStops;
}

type Layer = [path: string, fill: string | RadialGradient, stroke?: string, strokeWidth?: number];

/** The named groups of one SVG file in an `art` folder, as the build compiles them. */
export type Drawings = Record<string, Layer[]>;

/** Where something stands, in field units, and how it is scaled and turned about that point. */
export interface Placement extends Point {
  scale?: number;
  /** In radians, clockwise. */
  angle?: number;
}

/** The outline colour that all the art shares. */
export const INK = '#2b2150';

const paths: Record<string, Path2D> = {};

function withStops(gradient: CanvasGradient, stops: ColorStops): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

/** Paints a drawing at the origin, or several, one over another. `tint` stands in for the SVG's `currentColor`. */
export function paint(context: Context2D, drawings: Drawings, names: string | string[], tint = INK): void {
  const styleOf = (style: string | RadialGradient) => {
    if (typeof style === 'string') return style === 'currentColor' ? tint : style;
    const [x, y, radius] = style.at;
    return withStops(context.createRadialGradient(x, y, 0, x, y, radius), style.stops);
  };
  const layers = [names].flat().flatMap((name) => drawings[name]!);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const [outline, fill, stroke, strokeWidth = 1] of layers) {
    paths[outline] ??= new Path2D(outline);
    if (fill) {
      context.fillStyle = styleOf(fill);
      context.fill(paths[outline]);
    }
    if (stroke) {
      context.strokeStyle = styleOf(stroke);
      context.lineWidth = strokeWidth;
      context.stroke(paths[outline]);
    }
  }
}

/** Runs `draw` with the origin moved, scaled and turned. */
export function place(context: Context2D, { x, y, scale = 1, angle = 0 }: Placement, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate(angle);
  draw();
  context.restore();
}

export function fillCircle(
  context: Context2D,
  { x, y, radius }: Point & { radius: number },
  color: string,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Strokes the current path in a colour, with the shared outline around it. */
export function strokeOutlined(
  context: Context2D,
  { color, width, outline = 1.5 }: { color: string; width: number; outline?: number },
): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.strokeStyle = INK;
  context.lineWidth = width + 2 * outline;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

export function verticalGradient(
  context: Context2D,
  { top, bottom, stops }: { top: number; bottom: number; stops: ColorStops },
): CanvasGradient {
  return withStops(context.createLinearGradient(0, top, 0, bottom), stops);
}

/** From 0 to 1, and always the same for one seed, so that scenery stands in the same place at every size. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 437.585) % 1;

/** Steps from one edge to just past the other, on a grid that is the same at every size. `chance` is that step's noise. */
export function repeatAcross(
  { left, right }: { left: number; right: number },
  gap: number,
  draw: (x: number, chance: number) => void,
): void {
  for (let x = Math.floor(left / gap) * gap; x < right + gap; x += gap) draw(x, noise(x + gap));
}
