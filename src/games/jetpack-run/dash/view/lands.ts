// How each land looks: its still backdrop, and the sprites that scroll over it.
import {
  fillCircle,
  noise,
  spritesFrom,
  verticalGradient,
  type Backdrop,
  type Context2D,
  type Painter,
  type Sprite,
  type Viewport,
} from '../../../../kit/index.js';
import drawings from '../art/lands.svg?drawings';
import { CEILING_Y, FLOOR_Y } from '../sim/tuning.js';

interface Palette {
  /** From the ceiling down. Without a middle, it is the game's `background`. */
  air: [top: string, middle: string | undefined, bottom: string];
  rock: string;
  turf: string;
  far: string;
  near: string;
  mote: string;
  /** For a land in the open: the clouds that are its ceiling. */
  clouds?: string;
}

interface Design extends Palette {
  landmark: [name: string, width: number, height: number];
  standing: string[];
  hanging: string;
}

export interface Land {
  backdrop: Backdrop;
  landmark: Sprite;
  standing: Sprite[];
  hanging: Sprite;
  floor: Sprite;
  ceiling: Sprite;
  mote: Sprite;
  /** The way into it. */
  portal: Sprite;
  color: string;
}

export const PORTAL_REACH = 130;

// prettier-ignore
const DESIGNS: Design[] = [
  {
    air: ['#23366b', undefined, '#2f8f9d'], rock: '#2b2150', turf: '#5f4fb0', far: '#1f5078', near: '#23446f', mote: '#a5f5e0',
    landmark: ['column', 180, 600], standing: ['crystals', 'spires', 'crystals'], hanging: 'spires',
  },
  {
    air: ['#1c2f4d', '#1f5f58', '#3f9468'], rock: '#232445', turf: '#4fa35f', far: '#2b6f6b', near: '#1c4a4a', mote: '#d6ffa8',
    landmark: ['giant', 240, 420], standing: ['toadstools', 'fronds', 'toadstools'], hanging: 'fronds',
  },
  {
    air: ['#232c73', '#3559b0', '#5f9fdc'], rock: '#222a63', turf: '#b5defa', far: '#4f7fc9', near: '#2c4f9c', mote: '#fff',
    landmark: ['berg', 264, 380], standing: ['pine', 'icicles', 'pine'], hanging: 'icicles',
  },
  {
    air: ['#2b1847', '#642659', '#a83a58'], rock: '#1f1533', turf: '#74406f', far: '#351841', near: '#241535', mote: '#ff9db0',
    landmark: ['volcano', 300, 380], standing: ['basalt', 'spires', 'basalt'], hanging: 'spires',
  },
  {
    air: ['#3d47a8', '#8565c4', '#f09aa6'], rock: '#3d2b5c', turf: '#5fb86f', far: '#8f6bb8', near: '#6b4f8f', mote: '#ffe3ee', clouds: '#b9b4f2',
    landmark: ['hill', 340, 260], standing: ['tree', 'fence', 'tree'], hanging: 'cloud',
  },
];

/** A skyline that is too far off to be seen to move. */
function paintRidge(context: Context2D, { left, right }: Viewport, base: number, height: number): void {
  context.beginPath();
  context.moveTo(left - 60, base);
  for (let x = Math.floor(left / 60) * 60 - 60; x < right + 60; x += 60) {
    context.lineTo(x, base - height * (0.55 + 0.25 * Math.sin(x / 130 + height) + 0.2 * noise(x + height)));
  }
  context.lineTo(right + 60, base);
  context.fillStyle = '#2b21501a';
  context.fill();
}

function paintShafts(context: Context2D, { left, right }: Viewport): void {
  context.fillStyle = verticalGradient(context, {
    top: CEILING_Y,
    bottom: FLOOR_Y,
    stops: [
      [0, '#ffffff17'],
      [1, '#ffffff00'],
    ],
  });
  for (let x = Math.floor(left / 310) * 310 + 240; x < right + 240; x += 310) {
    const width = 30 + noise(x) * 50;
    context.fill(new Path2D(`M${x} ${CEILING_Y}h${width}l-130 ${FLOOR_Y - CEILING_Y}h${-2.2 * width}z`));
  }
}

function paintSunrise(context: Context2D, { left, right, field }: Viewport): void {
  const sun = { x: field.width * 0.7, y: FLOOR_Y - 170 };
  for (const radius of [230, 160, 104]) fillCircle(context, { ...sun, radius }, '#ffe9c41c');
  fillCircle(context, { ...sun, radius: 64 }, '#ffe0cf');
  for (let x = Math.floor(left / 47) * 47; x < right; x += 47) {
    fillCircle(context, { x, y: CEILING_Y + noise(x) * 220, radius: 1 + noise(x + 1) * 1.4 }, '#ffffff80');
  }
}

const painterOf =
  ({ air, rock, clouds }: Palette): Painter =>
  (context, viewport, { colors }) => {
    const { left, top, right, bottom } = viewport;
    const band = (style: string | CanvasGradient, from: number, to: number) => {
      context.fillStyle = style;
      context.fillRect(left, from, right - left, to - from);
    };
    const stops = air.map((color, index): [number, string] => [index / 2, color ?? colors.background!]);
    band(verticalGradient(context, { top: CEILING_Y, bottom: FLOOR_Y, stops }), top, bottom);
    if (clouds) paintSunrise(context, viewport);
    else paintShafts(context, viewport);
    for (const height of [230, 140]) {
      paintRidge(context, viewport, FLOOR_Y, clouds ? height / 2 : height);
      if (!clouds) paintRidge(context, viewport, CEILING_Y, -height * 0.7);
    }
    band(clouds ? '#8f8fe0' : rock, top, CEILING_Y);
    band(rock, FLOOR_Y, bottom);
    // Level strata, since those look the same however fast she runs.
    for (let depth = 84; FLOOR_Y + depth < bottom || CEILING_Y - depth > top; depth += 96) {
      band('#ffffff0a', FLOOR_Y + depth, FLOOR_Y + depth + 44);
      band('#ffffff0a', CEILING_Y - depth - 44, CEILING_Y - depth);
    }
  };

/** A curtain of the next land's light, which must not look solid. */
const portalOf = (color: string): Sprite => ({
  width: 2 * PORTAL_REACH,
  height: FLOOR_Y - CEILING_Y,
  paint(context) {
    const light = context.createLinearGradient(-PORTAL_REACH, 0, PORTAL_REACH, 0);
    const stops = [`${color}00`, `${color}99`, '#ffffffb3', `${color}99`, `${color}00`];
    for (const [index, offset] of [0, 0.38, 0.5, 0.62, 1].entries()) {
      light.addColorStop(offset, stops[index]!);
    }
    context.fillStyle = light;
    context.fillRect(-PORTAL_REACH, (CEILING_Y - FLOOR_Y) / 2, 2 * PORTAL_REACH, FLOOR_Y - CEILING_Y);
  },
});

const sprite = spritesFrom(drawings);

export const LANDS = DESIGNS.map((design): Land => {
  const [landmark, width, height] = design.landmark;
  const prop = (name: string) => sprite(name, { width: 136, height: 144, color: design.near });
  const tile = (color: string) => sprite('turf', { width: 124, height: 56, color, image: 'ground' });
  return {
    backdrop: { paintScenery: painterOf(design) },
    landmark: sprite(landmark, { width, height, color: design.far }),
    standing: design.standing.map(prop),
    hanging: prop(design.hanging),
    floor: tile(design.turf),
    ceiling: tile(design.clouds ?? design.turf),
    mote: sprite('mote', { width: 16, color: design.mote }),
    portal: portalOf(design.air[2]),
    color: design.air[2],
  };
});

export const BURIED = ['stones', 'fossil', 'stones', 'gems', 'bone'].map((name) =>
  sprite(name, { width: 66, height: 44 }),
);
export const STREAK = sprite('streak', { width: 120, height: 4 });
