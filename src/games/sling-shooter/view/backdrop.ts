import {
  fillCircle,
  noise,
  paint,
  paintImageRow,
  paintSprite,
  place,
  strokeOutlined,
  verticalGradient,
  type Context2D,
  type Placement,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import bottom from '../art/bottom.svg?drawings';
import scenery from '../art/scenery.svg?drawings';
import { GROUND_Y, layOut } from '../sim/layout.js';
import { FORK, FORK_DROP } from './art.js';

const TILE = { width: 120, height: 48, top: GROUND_Y - 12 };
const SUN = { x: -92, y: 392 };

/** Its ridge is a sine wave about `level`. */
interface Hill {
  color: string;
  level: number;
  rise: number;
  wavelength: number;
  phase: number;
}

const FAR_HILL: Hill = { color: '#7ccbb8', level: 508, rise: 14, wavelength: 70, phase: 1 };
const MIDDLE_HILL: Hill = { color: '#9bdc8c', level: 546, rise: 13, wavelength: 90, phase: 4.4 };
const NEAR_HILL: Hill = { color: '#7fd06e', level: 582, rise: 8, wavelength: 60, phase: 2 };

const ridgeOf = ({ level, rise, wavelength, phase }: Hill, x: number) =>
  level + rise * Math.sin(x / wavelength + phase);

/** The scenery is laid out from the middle, as far as `reach` to each side, so that a wider box only shows more of it. */
function paintLandscape(context: Context2D, reach: number, bottomEdge: number): void {
  const prop = (name: string, at: Placement) => place(context, at, () => paint(context, scenery, name));
  const every = (gap: number, draw: (x: number, chance: number, index: number) => void) => {
    const count = Math.ceil(reach / gap) + 1;
    for (let index = -count; index <= count; index++) draw(index * gap, noise(index + gap), index);
  };
  const fillHill = (hill: Hill) => {
    context.beginPath();
    every(8, (x) => context.lineTo(x, ridgeOf(hill, x)));
    context.lineTo(reach + 16, bottomEdge);
    context.lineTo(-reach - 16, bottomEdge);
    context.fillStyle = hill.color;
    context.fill();
  };

  for (const radius of [150, 104, 68]) fillCircle(context, { ...SUN, radius }, '#fff8dc38');
  fillCircle(context, { ...SUN, radius: 42 }, '#fffbe6');
  context.globalAlpha = 0.5;
  every(190, (x, chance) => prop('cloud', { x: x + 20, y: 270 + chance * 110, scale: 0.45 + chance * 0.2 }));
  context.globalAlpha = 0.85;
  every(250, (x, chance, index) => {
    const level = index % 2 ? 215 : 120;
    prop('cloud', { x: x + 125, y: level + chance * 40, scale: 0.8 + chance * 0.4 });
  });
  context.globalAlpha = 1;
  every(310, (x, chance) => prop('peak', { x: x + 125, y: 530, scale: 1 + chance * 0.3 }));
  every(230, (x, chance) => prop('peak', { x: x - 150, y: 540, scale: 0.7 + chance * 0.25 }));

  fillHill(FAR_HILL);
  every(23, (x, chance) => {
    const y = ridgeOf(FAR_HILL, x) + 7 + chance * 6;
    if (chance > 0.45) prop('pine', { x, y, scale: 0.35 + chance * 0.35 });
  });
  fillHill(MIDDLE_HILL);
  every(470, (x) => prop('windmill', { x: x + 112, y: ridgeOf(MIDDLE_HILL, x + 112) + 8, scale: 0.9 }));
  every(390, (x) => prop('cottage', { x: x - 98, y: ridgeOf(MIDDLE_HILL, x - 98) + 10, scale: 0.9 }));
  fillHill(NEAR_HILL);
  every(305, (x, chance) =>
    prop('tree', { x: x + 158, y: ridgeOf(NEAR_HILL, x + 158) + 16, scale: 0.85 + chance * 0.3 }),
  );
}

function paintGround(context: Context2D, viewport: Viewport, { skin }: Theme, reach: number): void {
  // A pixel of overlap hides the seam between tiles.
  const width = TILE.width + 1 / viewport.scale;
  for (let x = -Math.ceil(reach / TILE.width) * TILE.width; x < reach; x += TILE.width) {
    if (skin.bottom) {
      context.drawImage(skin.bottom, x, TILE.top, width, TILE.height);
    } else {
      place(context, { x, y: GROUND_Y }, () => {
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
      strokeOutlined(context, { color: '#e3b56f', width: 8, outline: 2 });
    }
  }
}

/** Sky, land and the earth beneath the ground. */
export function paintScenery(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { field } = viewport;
  const margin = -viewport.left;
  const { sling } = layOut(field.width);
  const reach = field.width / 2 + margin;
  const haze = verticalGradient(context, {
    top: 0,
    bottom: 520,
    stops: [
      [0, '#fff0'],
      [0.6, '#f2fbff70'],
      [1, '#fff1d0f0'],
    ],
  });
  context.translate(sling.x, 0);
  for (const style of [theme.colors.background!, haze]) {
    context.fillStyle = style;
    context.fillRect(-reach, 0, 2 * reach, viewport.bottom);
  }
  paintLandscape(context, reach, viewport.bottom);
  if (margin > 2) paintWalls(context, field.width / 2, margin);
  context.fillStyle = '#8a5a44';
  context.fillRect(-reach, GROUND_Y + 20, 2 * reach, viewport.bottom);
}

/** The sling's fork, and the ground in front of it. Our own ground is scenery, and goes with the rest of that. */
export function paintFixtures(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { ground, backdrop } = theme.images;
  const { sling } = layOut(viewport.field.width);
  const reach = sling.x - viewport.left;
  context.translate(sling.x, 0);
  place(context, { x: 0, y: sling.y + FORK_DROP }, () => paintSprite(context, theme, FORK));
  if (ground) paintImageRow(context, ground, { left: -reach, right: reach, y: TILE.top + TILE.height / 2 });
  else if (!backdrop || theme.skin.bottom) paintGround(context, viewport, theme, reach);
}
