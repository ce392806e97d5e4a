interface Gradient {
  at: [x: number, y: number, radius: number];
  stops: [offset: number, color: string][];
}

type Layer = [path: string, fill: string | Gradient, stroke?: string, strokeWidth?: number];

/** The named groups of one SVG file in an `art` folder, as the build compiles them. */
export type Drawings = Record<string, Layer[]>;

export type Context2D = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** The outline colour that all the art shares. */
export const INK = '#2b2150';

export function withStops(gradient: CanvasGradient, stops: Gradient['stops']): CanvasGradient {
  for (const stop of stops) gradient.addColorStop(...stop);
  return gradient;
}

const paths: Record<string, Path2D> = {};

/** Paints a drawing at the origin. `tint` stands in for the SVG's `currentColor`. */
export function paint(context: Context2D, drawings: Drawings, name: string, tint = INK): void {
  const styleOf = (style: Layer[1]) => {
    if (typeof style === 'string') return style === 'currentColor' ? tint : style;
    const [x, y, radius] = style.at;
    return withStops(context.createRadialGradient(x, y, 0, x, y, radius), style.stops);
  };
  context.lineCap = context.lineJoin = 'round';
  for (const [outline, fill, stroke, strokeWidth = 1] of drawings[name]!) {
    const path = (paths[outline] ??= new Path2D(outline));
    if (fill) {
      context.fillStyle = styleOf(fill);
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = styleOf(stroke);
      context.lineWidth = strokeWidth;
      context.stroke(path);
    }
  }
}

/** Runs `draw` with the origin moved, scaled and turned. */
export function place(
  context: Context2D,
  x: number,
  y: number,
  scale: number,
  angle: number,
  draw: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate(angle);
  draw();
  context.restore();
}

export function disc(context: Context2D, x: number, y: number, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Strokes the current path in a colour, with the shared outline around it. */
export function strokeOutlined(context: Context2D, color: string, width: number, outline = 1.5): void {
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = INK;
  context.lineWidth = width + 2 * outline;
  context.stroke();
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

/** Steady noise from 0 to 1, so that the same scenery stands in the same place at every size. */
export const scatter = (n: number): number => Math.abs(Math.sin(n * 12.9898) * 437.585) % 1;

/** Steps from one edge to just past the other, on a grid that is the same at every size, with steady noise. */
export function across(
  { left, right }: { left: number; right: number },
  gap: number,
  draw: (x: number, chance: number) => void,
): void {
  for (let x = Math.floor(left / gap) * gap; x < right + gap; x += gap) draw(x, scatter(x + gap));
}
