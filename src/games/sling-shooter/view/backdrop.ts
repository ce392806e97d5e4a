import bottom from '../art/bottom.svg?drawings';
import scenery from '../art/scenery.svg?drawings';
import {
  disc,
  paint,
  place,
  scatter,
  strokeOutlined,
  withStops,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { GROUND_Y, layOut } from '../sim/layout.js';
import { paintFork } from './art.js';

const TILE = { width: 120, height: 48, top: GROUND_Y - 12 };

/** The scenery is laid out from the middle, so that a wider box only shows more of it. */
function paintLandscape(context: Context2D, reach: number, bottomEdge: number): void {
  const prop = (name: string, x: number, y: number, size: number) =>
    place(context, x, y, size, 0, () => paint(context, scenery, name));
  const every = (gap: number, draw: (x: number, chance: number, index: number) => void) => {
    const count = Math.ceil(reach / gap) + 1;
    for (let index = -count; index <= count; index++) draw(index * gap, scatter(index + gap), index);
  };
  const hill = (color: string, level: number, rise: number, wavelength: number, phase: number) => {
    const heightAt = (x: number) => level + rise * Math.sin(x / wavelength + phase);
    context.beginPath();
    every(8, (x) => context.lineTo(x, heightAt(x)));
    context.lineTo(reach + 16, bottomEdge);
    context.lineTo(-reach - 16, bottomEdge);
    context.fillStyle = color;
    context.fill();
    return heightAt;
  };

  for (const radius of [150, 104, 68]) disc(context, -92, 392, radius, '#fff8dc38');
  disc(context, -92, 392, 42, '#fffbe6');
  context.globalAlpha = 0.5;
  every(190, (x, chance) => prop('cloud', x + 20, 270 + chance * 110, 0.45 + chance * 0.2));
  context.globalAlpha = 0.85;
  every(250, (x, chance, index) =>
    prop('cloud', x + 125, (index % 2 ? 215 : 120) + chance * 40, 0.8 + chance * 0.4),
  );
  context.globalAlpha = 1;
  every(310, (x, chance) => prop('peak', x + 125, 530, 1 + chance * 0.3));
  every(230, (x, chance) => prop('peak', x - 150, 540, 0.7 + chance * 0.25));

  const far = hill('#7ccbb8', 508, 14, 70, 1);
  every(23, (x, chance) => chance > 0.45 && prop('pine', x, far(x) + 7 + chance * 6, 0.35 + chance * 0.35));
  const middle = hill('#9bdc8c', 546, 13, 90, 4.4);
  every(470, (x) => prop('windmill', x + 112, middle(x + 112) + 8, 0.9));
  every(390, (x) => prop('cottage', x - 98, middle(x - 98) + 10, 0.9));
  const near = hill('#7fd06e', 582, 8, 60, 2);
  every(305, (x, chance) => prop('tree', x + 158, near(x + 158) + 16, 0.85 + chance * 0.3));
}

function paintGround(context: Context2D, viewport: Viewport, { skin }: Theme, reach: number): void {
  context.fillStyle = '#8a5a44';
  context.fillRect(-reach, GROUND_Y + 20, 2 * reach, viewport.bottom);
  for (let x = -Math.ceil(reach / TILE.width) * TILE.width; x < reach; x += TILE.width) {
    // A pixel of overlap hides the seam between tiles.
    const width = TILE.width + 1 / viewport.scale;
    if (skin.bottom) context.drawImage(skin.bottom, x, TILE.top, width, TILE.height);
    else {
      place(context, x, GROUND_Y, 1, 0, () => {
        context.clip(new Path2D(`M0-12h${width + 1}v60H0`));
        paint(context, bottom, 'ground');
      });
    }
  }
}

/** Where the box is wider than the field, poles show the walls that things bounce off. */
function paintWalls(context: Context2D, halfWidth: number, margin: number): void {
  for (const side of [-1, 1]) {
    context.fillStyle = '#2b215026';
    context.fillRect(side * halfWidth, 0, side * margin, GROUND_Y);
    for (let y = GROUND_Y; y > 0; y -= 76) {
      context.beginPath();
      context.moveTo(side * (halfWidth + 6), y);
      context.lineTo(side * (halfWidth + 6), y - 70);
      strokeOutlined(context, '#e3b56f', 8, 2);
    }
  }
}

/** Everything that stands still: sky, land, ground and the sling's fork. */
export function paintBackdrop(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { field, left, bottom: bottomEdge } = viewport;
  const margin = -left;
  const { sling } = layOut(field.width);
  const reach = field.width / 2 + margin;
  const haze = withStops(context.createLinearGradient(0, 0, 0, 520), [
    [0, '#fff0'],
    [0.6, '#f2fbff70'],
    [1, '#fff1d0f0'],
  ]);
  context.translate(sling.x, 0);
  for (const style of [theme.colors.background!, haze]) {
    context.fillStyle = style;
    context.fillRect(-reach, 0, 2 * reach, bottomEdge);
  }
  paintLandscape(context, reach, bottomEdge);
  if (margin > 2) paintWalls(context, field.width / 2, margin);
  place(context, 0, sling.y, 1, 0, () => paintFork(context, theme));
  paintGround(context, viewport, theme, reach);
}
