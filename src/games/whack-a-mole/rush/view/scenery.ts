// The farm behind the holes, at each time of day.
import {
  fillCircle,
  noise,
  paint,
  paintSprite,
  place,
  range,
  repeatAcross,
  verticalGradient,
  type Backdrop,
  type Context2D,
  type Painter,
  type Placement,
  type Viewport,
} from '../../../../kit/index.js';
import garden from '../../art/garden.svg?drawings';
import { HOLE, HOLE_DROP } from '../../view/art.js';
import farm from '../art/farm.svg?drawings';
import { layoutOf, type Layout } from '../sim/layout.js';
import { PARTY_COLORS } from './sprites.js';

interface Light {
  /** The top of the sky. Without, it is the theme's. */
  sky?: string;
  haze: string;
  sun: string;
  cloud: string;
  /** Laid over the land. */
  shade?: string;
  isDark?: boolean;
  isParty?: boolean;
}

const DAY: Light = { haze: '#e8f8f0', sun: '#fffbe6', cloud: '#ffffffdd' };
const SUNSET: Light = {
  sky: '#7a62c9',
  haze: '#ffb877',
  sun: '#ffe9a8',
  cloud: '#ffd0c0bb',
  shade: '#ff9d1e22',
};
const NIGHT: Light = {
  sky: '#1d1b52',
  haze: '#5560b0',
  sun: '#f3f0ff',
  cloud: '#8f96d866',
  shade: '#0a2a80a0',
  isDark: true,
};
const DAWN: Light = { sky: '#6f9fe8', haze: '#ffd3dd', sun: '#fff', cloud: '#fff0f4cc', shade: '#40c0e024' };
const PARTY: Light = {
  sky: '#4a1a8f',
  haze: '#ff5fa2',
  sun: '#ffe98a',
  cloud: '#ffb3e055',
  shade: '#4a0aa8c8',
  isDark: true,
  isParty: true,
};

/** How far the foot of the fence is above the first holes. */
const FENCE_GAP = 62;
const BUNTING = { span: 210, sag: 20, flags: 7 };

/** The painters' shared measures. */
interface Stage extends Layout {
  context: Context2D;
  viewport: Viewport;
  horizon: number;
  light: Light;
}

function prop({ context }: Stage, name: string, at: Placement, tint?: string): void {
  place(context, at, () => paint(context, name in farm ? farm : garden, name, tint));
}

function band({ context, viewport }: Stage, style: string | CanvasGradient, from: number, to: number): void {
  context.fillStyle = style;
  context.fillRect(viewport.left, from, viewport.right - viewport.left, to - from);
}

function fade(stage: Stage, [first, last]: [string, string], top: number, bottom: number): void {
  const stops: [number, string][] = [
    [0, first],
    [1, last],
  ];
  band(stage, verticalGradient(stage.context, { top, bottom, stops }), top, bottom);
}

function paintSky(stage: Stage, themeSky: string): void {
  const { context, viewport, field, horizon, light } = stage;
  const height = horizon - 70 - viewport.top;
  if (light.isDark) {
    repeatAcross(viewport, 17, (x, chance) =>
      fillCircle(context, { x, y: viewport.top + chance * height, radius: 0.8 + noise(x) * 1.4 }, '#fffc'),
    );
  }
  repeatAcross(viewport, 190, (x, chance) =>
    prop(
      stage,
      'cloud',
      { x: x + 50, y: viewport.top + 60 + chance * height * 0.6, scale: 0.7 + chance * 0.5 },
      light.cloud,
    ),
  );
  const sun = { x: field.width * 0.86, y: horizon - 128 };
  fillCircle(context, { ...sun, radius: 32 }, light.sun);
  for (const radius of [48, 70]) fillCircle(context, { ...sun, radius }, '#fff8dc26');
  fade(stage, [light.sky ?? themeSky, light.haze], viewport.top, horizon - 60);
  band(stage, light.haze, horizon - 61, horizon);
}

function paintDistance(stage: Stage): void {
  const { context, viewport, field, horizon } = stage;
  repeatAcross(viewport, 230, (x, chance) =>
    fillCircle(context, { x, y: horizon + 90, radius: 185 + chance * 30 }, '#8fd3bd'),
  );
  prop(stage, 'windmill', { x: field.width * 0.12, y: horizon - 72, scale: 0.75 });
  repeatAcross(viewport, 170, (x, chance) =>
    fillCircle(context, { x: x + 60, y: horizon + 90, radius: 158 + chance * 22 }, '#6cc394'),
  );
  repeatAcross(viewport, 145, (x, chance) => {
    if (Math.abs(x - field.width * 0.12) < 70) return;
    prop(stage, 'tree', { x, y: horizon - 40, scale: 0.55 + chance * 0.3 });
  });
  repeatAcross(viewport, 44, (x, chance) =>
    fillCircle(context, { x, y: horizon - 16, radius: 28 + chance * 14 }, '#3f9f6c'),
  );
}

function paintLawn(stage: Stage, grass: string): void {
  const { context, viewport, field, horizon } = stage;
  const middle = field.width / 2;
  band(stage, grass, horizon, viewport.bottom);
  // The mown stripes spread towards the player.
  const spread = 1 + (viewport.bottom - horizon) / 650;
  context.fillStyle = '#ffffff1f';
  context.beginPath();
  repeatAcross({ left: viewport.left - middle, right: viewport.right - middle }, 96, (x) => {
    context.moveTo(middle + x - 24, horizon);
    context.lineTo(middle + x + 24, horizon);
    context.lineTo(middle + (x + 24) * spread, viewport.bottom);
    context.lineTo(middle + (x - 24) * spread, viewport.bottom);
  });
  context.fill();
  fade(stage, ['#2b215038', '#2b215000'], horizon, horizon + 46);
  fade(stage, ['#14603a00', '#14603a38'], horizon, viewport.bottom);
  repeatAcross(viewport, 40, (x) => prop(stage, 'picket', { x, y: horizon }));
  for (let y = horizon + 26; y < viewport.bottom; y += 47) {
    repeatAcross(viewport, 61, (x) => {
      const chance = noise(x * 3 + y);
      if (chance > 0.55) {
        prop(stage, chance > 0.88 ? 'daisy' : 'tuft', { x: x + noise(x + y) * 55, y: y + chance * 18 });
      }
    });
  }
}

/** Vegetables grow wherever no mole can stand before them: beside the holes, and between rows that are far apart. */
function paintCrops(stage: Stage): void {
  const { viewport, field, cell, holes } = stage;
  const middle = field.width / 2;
  const edge = 1.5 * cell.width;
  for (const row of range(3)) {
    const y = holes[3 * row]!.y + HOLE_DROP;
    for (const side of [-1, 1]) {
      const beds = [
        ['sunflower'],
        ['cabbage', 'carrot'],
        side < 0 ? ['pumpkin', 'cabbage'] : ['can', 'pumpkin', 'carrot', 'pumpkin'],
      ][row]!;
      for (let index = 0, x = edge + 36; x < viewport.right - middle + 30; index++, x += 62 + row * 12) {
        const at = { x: middle + side * x, y: y + 14 - (index % 2) * 26, scale: 0.95 + row * 0.1 };
        prop(stage, beds[index % beds.length]!, at);
      }
      if (cell.height > 195) {
        prop(stage, (row + side) % 2 ? 'cabbage' : 'carrot', {
          x: middle + (side * cell.width) / 2,
          y: y + 68,
        });
      }
    }
  }
}

/** Flags along the fence by day, and lamps by night. */
function paintBunting(stage: Stage): void {
  const { context, viewport, horizon, light } = stage;
  const { span, sag, flags } = BUNTING;
  const top = horizon - 52;
  repeatAcross(viewport, span, (left) => {
    context.beginPath();
    context.moveTo(left, top);
    context.quadraticCurveTo(left + span / 2, top + 2 * sag, left + span, top);
    context.strokeStyle = '#2b215099';
    context.lineWidth = 2;
    context.stroke();
    for (const index of range(flags)) {
      const along = (index + 0.5) / flags;
      const at = { x: left + along * span, y: top + 4 * sag * along * (1 - along) };
      const color = PARTY_COLORS[index % PARTY_COLORS.length]!;
      if (!light.isDark) {
        prop(stage, 'flag', { ...at, angle: 0.7 * (0.5 - along), scale: 0.85 }, color);
        continue;
      }
      for (const radius of [16, 10]) fillCircle(context, { ...at, radius }, `${color}44`);
      fillCircle(context, { ...at, radius: 5.5 }, color);
      fillCircle(context, { ...at, radius: 2.5 }, '#fff');
    }
  });
}

/** A pool of lamplight about each hole, against which a dark bomb still stands out. */
function paintLamplight({ context, holes }: Stage): void {
  for (const { x, y } of holes) {
    const glow = context.createRadialGradient(x, y + 10, 20, x, y + 10, 105);
    glow.addColorStop(0, '#e4ff9a70');
    glow.addColorStop(1, '#e4ff9a00');
    context.fillStyle = glow;
    context.fillRect(x - 105, y - 95, 210, 210);
  }
}

/** A spotlight on each hole. */
function paintSpotlights({ context, viewport, field, holes }: Stage): void {
  holes.forEach(({ x, y }, hole) => {
    const color = PARTY_COLORS[hole % PARTY_COLORS.length]!;
    context.fillStyle = `${color}22`;
    context.beginPath();
    context.moveTo(field.width * (hole % 2), viewport.top);
    context.lineTo(x - 84, y + HOLE_DROP);
    context.lineTo(x + 84, y + HOLE_DROP);
    context.fill();
    context.fillStyle = `${color}aa`;
    context.beginPath();
    context.ellipse(x, y + HOLE_DROP + 4, 88, 44, 0, 0, 2 * Math.PI);
    context.fill();
  });
}

const paintFixtures: Painter = (context, { field }, theme) => {
  for (const { x, y } of layoutOf(field.width).holes) {
    place(context, { x, y: y + HOLE_DROP }, () => paintSprite(context, theme, HOLE));
  }
};

const backdropIn = (light: Light): Backdrop => ({
  paintFixtures,
  paintScenery(context, viewport, { colors }) {
    const layout = layoutOf(viewport.field.width);
    const horizon = layout.holes[0]!.y + HOLE_DROP - FENCE_GAP;
    const stage = { ...layout, context, viewport, horizon, light };
    paintDistance(stage);
    paintLawn(stage, colors.grass!);
    paintCrops(stage);
    // The land comes first so that it alone takes the shade. The sky then goes in behind, from front to back.
    context.globalCompositeOperation = 'source-atop';
    if (light.shade) band(stage, light.shade, viewport.top, viewport.bottom);
    context.globalCompositeOperation = 'destination-over';
    paintSky(stage, colors.background!);
    context.globalCompositeOperation = 'source-over';
    paintBunting(stage);
    if (light.isParty) paintSpotlights(stage);
    else if (light.isDark) paintLamplight(stage);
  },
});

export const FRENZY_BACKDROP = backdropIn(PARTY);
/** The day moves on after each frenzy, when the cost of painting falls in a lull. */
export const DAY_BACKDROPS = [DAY, SUNSET, NIGHT, DAWN].map(backdropIn);
