// What stands still behind each city. It is paler than the buildings, so that they stand out.
import {
  fillCircle,
  noise,
  paintImageRow,
  place,
  repeatAcross,
  verticalGradient,
  type Backdrop,
  type Context2D,
  type Viewport,
} from '../../../../kit/index.js';
import { GROUND_Y } from '../sim/tuning.js';
import type { Look } from './looks.js';

type Land = (context: Context2D, viewport: Viewport) => void;

function fill(context: Context2D, color: string, outline: string): void {
  context.fillStyle = color;
  context.fill(new Path2D(outline));
}

function paintSun(context: Context2D, x: number, y: number, radius: number, color: string): void {
  for (const halo of [2.1, 1.5]) fillCircle(context, { x, y, radius: radius * halo }, `${color}22`);
  fillCircle(context, { x, y, radius }, color);
}

function paintClouds(context: Context2D, viewport: Viewport, color: string): void {
  repeatAcross(viewport, 170, (x, chance) => {
    place(context, { x: x + 40, y: 110 + noise(x + 3) * 220, scale: 0.7 + chance * 0.6 }, () =>
      fill(context, color, 'M-46 0a15 15 0 0 1 12-24 24 24 0 0 1 45-8 18 18 0 0 1 26 12A11 11 0 0 1 44 0z'),
    );
  });
}

/** Stars, snow, petals or embers. */
function paintSpecks(context: Context2D, viewport: Viewport, color: string, size: number): void {
  for (let y = 520; y > viewport.top; y -= 64) {
    repeatAcross(viewport, 58, (x) => {
      const radius = size * (0.5 + noise(x * y + 1));
      fillCircle(context, { x: x + noise(x + y) * 58, y: y - noise(x - y) * 64, radius }, color);
    });
  }
}

/** Repeats a shape that stands on the ground, at sizes from `least` to 1. */
function paintRow(
  context: Context2D,
  viewport: Viewport,
  { gap, least }: { gap: number; least: number },
  layers: [color: string, outline: string][],
): void {
  repeatAcross({ left: viewport.left - gap, right: viewport.right }, gap, (x, chance) => {
    place(
      context,
      { x: x + noise(x + 7) * gap * 0.4, y: GROUND_Y, scale: least + chance * (1 - least) },
      () => {
        for (const [color, outline] of layers) fill(context, color, outline);
      },
    );
  });
}

function paintSkyline(
  context: Context2D,
  viewport: Viewport,
  color: string,
  width: number,
  tallest: number,
): void {
  repeatAcross(viewport, width, (x, chance) => {
    const roof = GROUND_Y - tallest * (0.4 + 0.6 * chance);
    fill(
      context,
      color,
      `M${x} ${GROUND_Y}V${roof}h${width / 2 - 1}v${chance > 0.6 ? -28 : 0}h2V${roof}h${width / 2}V${GROUND_Y}z`,
    );
    for (let y = roof + 10; y < GROUND_Y; y += 15) {
      const light = noise(x + y * 7);
      const column = Math.floor((light * 97) % 3);
      if (light > 0.4) {
        fill(
          context,
          light > 0.8 ? '#6ff7ee77' : '#ffe08a55',
          `M${x + 6 + (column * width) / 3.6} ${y}h4v6h-4z`,
        );
      }
    }
  });
}

const LANDS: Record<Look['land'], Land> = {
  harbour(context, viewport) {
    const { left, right, field } = viewport;
    paintSun(context, field.width * 0.8, 150, 34, '#fffbe0');
    paintClouds(context, viewport, '#ffffffcc');
    paintRow(context, viewport, { gap: 310, least: 0.7 }, [['#9fd4c8', 'M-230 0Q-110-290 0-250T230 0z']]);
    fill(context, '#5fb8e6', `M${left} ${GROUND_Y - 120}H${right}v120H${left}z`);
    repeatAcross(viewport, 37, (x, chance) =>
      fill(context, '#fff7', `M${x} ${GROUND_Y - 12 - chance * 100}q11-5 22 0z`),
    );
    paintRow(context, viewport, { gap: 190, least: 0.6 }, [
      ['#fffdf3', 'M0-84v-66q30 30 34 66zM-5-84v-48l-24 48z'],
      ['#4f7fb8', 'M-32-80h70l-12 14h-48z'],
    ]);
    place(context, { x: field.width * 0.06, y: GROUND_Y }, () => {
      fill(context, '#f4fbff', 'M-26 0l12-230h28L26 0z');
      fill(
        context,
        '#b5d3ee',
        'M-23-55l2-40h42l2 40zM-19-135l2-40h34l2 40zM-19-230v-7h38v7zM-15-256l15-17 15 17z',
      );
      fill(context, '#fff3b0', 'M-10-237v-19h20v19z');
    });
  },
  desert(context, viewport) {
    paintSun(context, viewport.field.width * 0.25, 250, 62, '#fff8d6');
    paintRow(context, viewport, { gap: 290, least: 0.6 }, [
      ['#f7d9a0', 'M-250 0L0-320 250 0z'],
      ['#e8bd88', 'M60 0L0-320 250 0z'],
    ]);
    paintRow(context, viewport, { gap: 230, least: 0.6 }, [
      ['#f2c47f', 'M-260 0Q-90-60-20-125 70-50 260 0z'],
    ]);
    paintRow(context, viewport, { gap: 130, least: 0.55 }, [
      ['#c79a68', 'M-6 0Q-2-70 12-120h5Q6-70 6 0z'],
      [
        '#7fb88a',
        'M14-120q-30-8-48 18 6-38 44-26-12-20-34-20 34-12 42 18 16-26 44-14-24 2-36 18 34-4 40 28-22-24-52-22',
      ],
    ]);
  },
  snow(context, viewport) {
    paintSun(context, viewport.field.width * 0.72, 170, 28, '#fff6f0');
    paintRow(context, viewport, { gap: 240, least: 0.62 }, [
      ['#a9b6e8', 'M-270 0L0-430 270 0z'],
      ['#94a2dc', 'M50 0L20-250 0-430 270 0z'],
      ['#f6f4ff', 'M0-430l82 130-36-18-22 38-28-40-34 30-14-26-34 22z'],
    ]);
    paintRow(context, viewport, { gap: 260, least: 0.6 }, [['#e6ebff', 'M-260 0Q0-230 260 0z']]);
    paintRow(context, viewport, { gap: 47, least: 0.45 }, [
      ['#7fa8b8', 'M-5 0v-16h-31l20-34h-12l17-32h-9L0-124l20 42h-9l17 32H16l20 34H5V0z'],
      ['#fff', 'M0-124l13 27-9-3-5 7-5-7-7 3z'],
    ]);
    paintSpecks(context, viewport, '#fffb', 1.8);
  },
  night(context, viewport) {
    const x = viewport.field.width * 0.22;
    paintSpecks(context, viewport, '#fffa', 1);
    paintSun(context, x, 170, 40, '#fff3d6');
    for (const [dx, dy, radius] of [
      [-13, -10, 8],
      [14, 6, 10],
      [-6, 20, 5],
    ] as const) {
      fillCircle(context, { x: x + dx, y: 170 + dy, radius }, '#e8d9c0');
    }
    paintSkyline(context, viewport, '#51308f', 41, 330);
    paintSkyline(context, viewport, '#31216b', 56, 200);
  },
  blossom(context, viewport) {
    paintSun(context, viewport.field.width * 0.66, 270, 70, '#fff3e0');
    paintClouds(context, viewport, '#ffffff66');
    paintRow(context, viewport, { gap: 135, least: 0.55 }, [
      ['#d9b3cc', 'M-110 0C-60-90-70-370 0-370S50-100 110 0z'],
    ]);
    paintRow(context, viewport, { gap: 170, least: 0.55 }, [
      ['#a8c7b3', 'M-150 0C-70-50-70-210 0-210S70-50 150 0z'],
    ]);
    paintRow(context, viewport, { gap: 105, least: 0.6 }, [
      ['#9a7080', 'M-6 0q4-30-14-60h7l13 20 12-24h7Q3-30 7 0z'],
      ['#fbb3cf', 'M-34-52a20 20 0 0 1-4-39 27 27 0 0 1 50-14 22 22 0 0 1 30 24A16 16 0 0 1 34-52z'],
    ]);
    paintSpecks(context, viewport, '#fff0f5aa', 2);
  },
  volcano(context, viewport) {
    paintClouds(context, viewport, '#2b123855');
    place(context, { x: viewport.field.width * 0.62, y: GROUND_Y }, () => {
      for (const radius of [150, 100, 60]) fillCircle(context, { x: 0, y: -380, radius }, '#ff9a4526');
      fill(context, '#66284a', 'M-380 0Q-110-150-44-380h88Q110-150 380 0z');
      fill(context, '#55214a', 'M120 0Q30-170 20-380h24Q110-150 380 0z');
      fill(
        context,
        '#c2503f',
        'M-44-380h88l9 30q-9 8-15-6-5 10-2 40-7 14-14 0 1-26-6-36-8 18-16 2-8 14-10 62-8 14-15 0 5-40 0-62-14 12-28 0z',
      );
      fill(context, '#ffb04f', 'M-44-380q44-16 88 0-44 14-88 0');
    });
    paintRow(context, viewport, { gap: 120, least: 0.5 }, [
      ['#471f42', 'M-110 0l50-110 22 26 34-106 34 100 22-24L110 0z'],
    ]);
    paintSpecks(context, viewport, '#ffb04f99', 1.4);
  },
};

function paintStreet(
  context: Context2D,
  viewport: Viewport,
  [pavement, street]: Look['street'],
  isPlain: boolean,
): void {
  const { left, right, bottom } = viewport;
  const band = (color: string, from: number, to: number) =>
    fill(context, color, `M${left} ${from}H${right}V${to}H${left}z`);
  band(street, GROUND_Y, bottom);
  if (isPlain) return;
  band('#2b215033', GROUND_Y, GROUND_Y + 19);
  band(pavement, GROUND_Y, GROUND_Y + 13);
  band('#2b2150', GROUND_Y - 1, GROUND_Y + 1.5);
  for (let y = GROUND_Y + 30; y < bottom; y += 17) {
    repeatAcross(viewport, 46, (x) => {
      fill(context, '#ffffff14', `M${x + noise(x + y) * 20} ${y}h20a4 4 0 0 1 0 8h-20a4 4 0 0 1 0-8`);
    });
  }
}

export const backdropOf = ({ land, sky, street }: Look): Backdrop => ({
  paintScenery(context, viewport, { images }) {
    const { left, top, right } = viewport;
    const stops = sky.map((color, index): [number, string] => [index / 2, color]);
    context.fillStyle = verticalGradient(context, { top: 0, bottom: GROUND_Y - 60, stops });
    context.fillRect(left, top, right - left, GROUND_Y - top);
    LANDS[land](context, viewport);
    paintStreet(context, viewport, street, !!images.ground);
  },
  paintFixtures(context, viewport, { images: { ground } }) {
    if (ground) paintImageRow(context, ground, { ...viewport, y: GROUND_Y + ground.box.height / 2 });
  },
});
