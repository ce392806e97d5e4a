interface Gradient {
  at: [x: number, y: number, radius: number];
  stops: [offset: number, color: string][];
}

type Layer = [path: string, fill: string | Gradient, stroke?: string, strokeWidth?: number];

/** The named groups of one SVG file in `assets/source`, as the build compiles them. */
export type Drawings = Record<string, Layer[]>;

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** The outline colour that all the art shares. */
export const INK = '#2b2150';

export function withStops(gradient: CanvasGradient, stops: Gradient['stops']): CanvasGradient {
  for (const stop of stops) gradient.addColorStop(...stop);
  return gradient;
}

const paths: Record<string, Path2D> = {};

/** Paints a drawing at the origin. `tint` stands in for the SVG's `currentColor`. */
export function paint(pen: Pen, drawings: Drawings, name: string, tint = INK): void {
  const styleOf = (style: Layer[1]) => {
    if (typeof style === 'string') return style === 'currentColor' ? tint : style;
    const [x, y, radius] = style.at;
    return withStops(pen.createRadialGradient(x, y, 0, x, y, radius), style.stops);
  };
  pen.lineCap = pen.lineJoin = 'round';
  for (const [outline, fill, stroke, strokeWidth = 1] of drawings[name]!) {
    const path = (paths[outline] ??= new Path2D(outline));
    if (fill) {
      pen.fillStyle = styleOf(fill);
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = styleOf(stroke);
      pen.lineWidth = strokeWidth;
      pen.stroke(path);
    }
  }
}

/** Runs `draw` with the origin moved, scaled and turned. */
export function place(pen: Pen, x: number, y: number, scale: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.rotate(angle);
  draw();
  pen.restore();
}

export function disc(pen: Pen, x: number, y: number, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Strokes the current path in a colour, with the shared outline around it. */
export function strokeOutlined(pen: Pen, color: string, width: number, outline = 1.5): void {
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = INK;
  pen.lineWidth = width + 2 * outline;
  pen.stroke();
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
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
