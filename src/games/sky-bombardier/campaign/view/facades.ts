// Paints the parts that a building is stacked from. Their width follows the field's, so they are in no table.
import {
  fillCircle,
  INK,
  noise,
  paint,
  paintImage,
  place,
  range,
  type Context2D,
  type HostImage,
  type Sprite,
  type Theme,
} from '../../../../kit/index.js';
import { STOREY, TANK } from '../sim/tuning.js';
import type { Building } from '../sim/types.js';
import { DRAWINGS } from './art.js';
import { wallOf, type Look } from './looks.js';

export const STEEL = '#7f8aa3';
const FUEL = '#f5455c';
const WINDOW_SPACING = 26;
/** Room around a part, for its outline and its eaves. */
const MARGIN = 14;
/** How many different upper storeys a building has. */
const PATTERNS = 3;

export interface Facade {
  /** The storey at that height, from 0 on the street. */
  storey(index: number): Sprite;
  cornice: Sprite;
  broken: Sprite;
  rubble: Sprite;
  tank: Sprite;
  /** Plain, and with the sight on it. */
  targets: [Sprite, Sprite];
}

interface Plot extends Pick<Building, 'id' | 'variant' | 'width' | 'targetWidth'> {
  look: Look;
}

function outlined(context: Context2D, color: string, outline: string): void {
  const path = new Path2D(outline);
  context.fillStyle = color;
  context.strokeStyle = INK;
  context.lineWidth = 2.2;
  context.lineJoin = 'round';
  context.fill(path);
  context.stroke(path);
}

function band(
  context: Context2D,
  color: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  context.fillStyle = color;
  context.fillRect(...box);
}

/** The x of each of as many things as fit across. */
function spreadAcross(width: number, spacing: number): number[] {
  const count = Math.max(1, Math.round(width / spacing));
  return range(count).map((index) => ((index + 0.5) / count - 0.5) * width);
}

function paintRooms(context: Context2D, { colors }: Theme, { id, width, look }: Plot, pattern: number): void {
  const columns = spreadAcross(width - 6, WINDOW_SPACING + width / 22);
  band(context, look.trim, -width / 2, -STOREY / 2, width, 4);
  for (const [column, x] of columns.entries()) {
    const light = noise(id * 71 + pattern * 13 + column);
    const isDoor = pattern === PATTERNS && column === Math.floor(columns.length / 2);
    place(context, { x, y: isDoor ? 0 : 3 }, () => {
      paint(context, DRAWINGS, isDoor ? 'door' : look.window, light > 0.35 ? colors.window : INK);
      // The monsters hold these buildings.
      if (!isDoor && light < 0.25) paint(context, DRAWINGS, 'eyes', colors.ghost);
    });
  }
}

function paintArmour(context: Context2D, { colors }: Theme, { width }: Plot): void {
  band(context, '#ffc933', -width / 2, -STOREY / 2, width, 8);
  for (const x of spreadAcross(width - 4, 13)) {
    context.fillStyle = INK;
    context.fill(new Path2D(`M${x} ${-STOREY / 2}h6l-6 8h-6z`));
    fillCircle(context, { x, y: 17, radius: 1.7 }, '#cdd5e6');
  }
  for (const x of spreadAcross(width, 55)) {
    outlined(context, INK, `M${x - 14} -5h28v9h-28z`);
    place(context, { x, y: 1 }, () => paint(context, DRAWINGS, 'eyes', colors.wasp));
  }
}

function paintStorey(context: Context2D, theme: Theme, plot: Plot, color: string, pattern: number): void {
  const { width, variant } = plot;
  const [left, top] = [-width / 2, -STOREY / 2];
  band(context, color, left, top, width, STOREY + 1);
  if (variant === 'bunker') paintArmour(context, theme, plot);
  else paintRooms(context, theme, plot, pattern);
  band(context, '#2b215026', left, top + 4, width, 3);
  band(context, '#ffffff38', left, top, width * 0.07, STOREY + 1);
  band(context, '#2b215033', -left - width * 0.1, top, width * 0.1, STOREY + 1);
  for (const x of [left, -left]) band(context, INK, x - 1.1, top, 2.2, STOREY + 1);
  band(context, INK, left, top - 0.6, width, 1.2);
}

function corniceOf({ width, look, variant }: Plot): string {
  const half = width / 2 + 2;
  const slab = `M${-half} -3H${half}v8H${-half}z`;
  const teeth = (tooth: string) =>
    spreadAcross(width, 17)
      .map((x) => `M${x} -3${tooth}`)
      .join('');
  if (variant === 'bunker') return slab;
  if (look.land === 'desert') return slab + teeth('h-4.5v-6h9v6z');
  if (look.land === 'volcano') return slab + teeth('h-5l5-10 5 10z');
  if (look.land === 'blossom') {
    return `M${-half - 5} -9q8 7 16 5H${half - 11}q8 2 16-5q0 15-10 16H${5 - half}q-10-1-10-16`;
  }
  if (look.land !== 'snow') return slab;
  const drifts = spreadAcross(width, 15);
  const drip = (index: number) =>
    `q${-half / drifts.length} ${index % 2 ? 6 : 14} ${(-2 * half) / drifts.length} 0`;
  return `M${-half} 3q0-8 8-8H${half - 8}q8 0 8 8${range(drifts.length).map(drip).join('')}`;
}

/** A jagged edge above the origin, `rise` high in the middle and `sides` high at the ends. */
function jagsOf({ id, width }: Plot, rise: number, sides: number): string {
  const points = spreadAcross(width, 10).map((x, index) => {
    const height = sides + (rise - sides) * (1 - Math.abs((2 * x) / width));
    return `L${x} ${-height * (index % 2 ? 0.45 : 0.8 + 0.2 * noise(id + index))}`;
  });
  return `M${-width / 2} 1${points.join('')}L${width / 2} 1z`;
}

function paintTank(context: Context2D, { width }: Plot): void {
  const half = width / 2;
  const top = (-TANK.storeys * STOREY) / 2;
  const body = `M${-half} ${top + 18}q0-18 22-18H${half - 22}q22 0 22 18V28q0 10-12 10H${12 - half}q-12 0-12-10z`;
  for (const x of spreadAcross(width, 30)) outlined(context, STEEL, `M${x - 4} 30h8V${-top}h-8z`);
  outlined(context, FUEL, body);
  band(context, '#fff8ea', 1 - half, -19, width - 2, 36);
  band(context, '#2b215030', half - width * 0.14, top + 10, width * 0.13, 68);
  band(context, '#ffffff66', 6 - half, top + 14, 4, 60);
  for (const x of spreadAcross(width, 60)) {
    place(context, { x, y: 0 }, () => paint(context, DRAWINGS, 'flame'));
  }
}

function paintTarget(context: Context2D, width: number, color: string): void {
  for (const [index, ring] of [1, 0.66, 0.32].entries()) {
    context.beginPath();
    context.ellipse(0, 0, (ring * width) / 2, ring * Math.min(13, width * 0.42), 0, 0, 2 * Math.PI);
    context.fillStyle = index === 1 ? '#fff' : color;
    context.fill();
    context.strokeStyle = INK;
    context.lineWidth = 2.2;
    if (!index) context.stroke();
  }
}

/** `width` and `targetWidth` are in field units. */
export function facadeOf(plot: Plot): Facade {
  const { width, targetWidth, variant, look } = plot;
  const color = variant === 'tower' ? wallOf(look, plot) : STEEL;
  const image = variant === 'tower' ? 'block' : variant;
  const sized = (picture: HostImage, size: object) => ({ ...picture, box: { ...picture.box, ...size } });
  const trimming = (outline: string, fill: string): Sprite => ({
    width: width + 2 * MARGIN,
    height: 48,
    partOf: image,
    paint: (context) => outlined(context, fill, outline),
  });
  const storeys = range(PATTERNS + 1).map((pattern): Sprite => ({
    width: width + 4,
    height: STOREY + 4,
    paint(context, theme) {
      const picture = theme.images[image];
      if (picture) paintImage(context, sized(picture, { width, height: STOREY + 1 }));
      else paintStorey(context, theme, plot, color, pattern);
    },
  }));
  const target = (fill: string): Sprite => ({
    width: targetWidth + 4,
    height: 30,
    paint(context, { images, colors }) {
      if (images.target) paintImage(context, sized(images.target, { width: targetWidth, height: 30 }));
      else paintTarget(context, targetWidth, colors[fill] ?? fill);
    },
  });
  return {
    storey: (index) => storeys[index ? index % PATTERNS : PATTERNS]!,
    cornice: trimming(corniceOf(plot), variant === 'bunker' ? STEEL : look.trim),
    broken: trimming(jagsOf(plot, 7, 14), color),
    rubble: trimming(jagsOf(plot, 21, 6), color),
    tank: {
      width: width + 4,
      height: TANK.storeys * STOREY + 4,
      image,
      paint: (context) => paintTank(context, plot),
    },
    targets: [target(FUEL), target('accent')],
  };
}
