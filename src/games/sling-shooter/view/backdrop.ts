import bottom from '../../../../assets/source/bottom.svg?drawings';
import scenery from '../../../../assets/source/scenery.svg?drawings';
import {
  disc,
  paint,
  place,
  scatter,
  strokeOutlined,
  withStops,
  type Pen,
} from '../../../graphics/drawing.js';
import type { Look } from '../../../player/game.js';
import { GROUND_Y, layOut } from '../sim/layout.js';
import { paintFork } from './art.js';

const TILE = { width: 120, height: 48, top: GROUND_Y - 12 };

/** The scenery is laid out from the middle, so that a wider box only shows more of it. */
function paintLandscape(pen: Pen, reach: number, bottomEdge: number): void {
  const prop = (name: string, x: number, y: number, size: number) =>
    place(pen, x, y, size, 0, () => paint(pen, scenery, name));
  const every = (gap: number, draw: (x: number, chance: number, index: number) => void) => {
    const count = Math.ceil(reach / gap) + 1;
    for (let index = -count; index <= count; index++) draw(index * gap, scatter(index + gap), index);
  };
  const hill = (color: string, level: number, rise: number, wavelength: number, phase: number) => {
    const heightAt = (x: number) => level + rise * Math.sin(x / wavelength + phase);
    pen.beginPath();
    every(8, (x) => pen.lineTo(x, heightAt(x)));
    pen.lineTo(reach + 16, bottomEdge);
    pen.lineTo(-reach - 16, bottomEdge);
    pen.fillStyle = color;
    pen.fill();
    return heightAt;
  };

  for (const radius of [150, 104, 68]) disc(pen, -92, 392, radius, '#fff8dc38');
  disc(pen, -92, 392, 42, '#fffbe6');
  pen.globalAlpha = 0.5;
  every(190, (x, chance) => prop('cloud', x + 20, 270 + chance * 110, 0.45 + chance * 0.2));
  pen.globalAlpha = 0.85;
  every(250, (x, chance, index) =>
    prop('cloud', x + 125, (index % 2 ? 215 : 120) + chance * 40, 0.8 + chance * 0.4),
  );
  pen.globalAlpha = 1;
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

function paintGround(pen: Pen, { viewport, skin }: Look, reach: number): void {
  pen.fillStyle = '#8a5a44';
  pen.fillRect(-reach, GROUND_Y + 20, 2 * reach, viewport.bottom);
  for (let x = -Math.ceil(reach / TILE.width) * TILE.width; x < reach; x += TILE.width) {
    // A pixel of overlap hides the seam between tiles.
    const width = TILE.width + 1 / viewport.scale;
    if (skin.bottom) pen.drawImage(skin.bottom, x, TILE.top, width, TILE.height);
    else {
      place(pen, x, GROUND_Y, 1, 0, () => {
        pen.clip(new Path2D(`M0-12h${width + 1}v60H0`));
        paint(pen, bottom, 'ground');
      });
    }
  }
}

/** Where the box is wider than the field, poles show the walls that things bounce off. */
function paintWalls(pen: Pen, halfWidth: number, margin: number): void {
  for (const side of [-1, 1]) {
    pen.fillStyle = '#2b215026';
    pen.fillRect(side * halfWidth, 0, side * margin, GROUND_Y);
    for (let y = GROUND_Y; y > 0; y -= 76) {
      pen.beginPath();
      pen.moveTo(side * (halfWidth + 6), y);
      pen.lineTo(side * (halfWidth + 6), y - 70);
      strokeOutlined(pen, '#e3b56f', 8, 2);
    }
  }
}

/** Everything that stands still: sky, land, ground and the sling's fork. */
export function paintBackdrop(pen: Pen, look: Look): void {
  const { field, left, bottom: bottomEdge } = look.viewport;
  const margin = -left;
  const { sling } = layOut(field.width);
  const reach = field.width / 2 + margin;
  const haze = withStops(pen.createLinearGradient(0, 0, 0, 520), [
    [0, '#fff0'],
    [0.6, '#f2fbff70'],
    [1, '#fff1d0f0'],
  ]);
  pen.translate(sling.x, 0);
  for (const style of [look.colors.background!, haze]) {
    pen.fillStyle = style;
    pen.fillRect(-reach, 0, 2 * reach, bottomEdge);
  }
  paintLandscape(pen, reach, bottomEdge);
  if (margin > 2) paintWalls(pen, field.width / 2, margin);
  place(pen, 0, sling.y, 1, 0, () => paintFork(pen, look));
  paintGround(pen, look, reach);
}
