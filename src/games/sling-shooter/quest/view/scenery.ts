// The three lands. Each is laid out from the middle, so that a wider box only shows more of it.
import {
  fillCircle,
  INK,
  noise,
  paint,
  place,
  repeatAcross,
  verticalGradient,
  type Context2D,
  type Painter,
  type Placement,
} from '../../../../kit/index.js';
import { GROUND_Y } from '../../sim/layout.js';
import { paintScenery } from '../../view/backdrop.js';
import scenery from '../art/scenery.svg?drawings';

export const LAND_NAMES = ['meadow', 'canyon', 'peaks'] as const;

/** What paints a land between two edges, with its middle at x = 0. */
function brushFor(context: Context2D, reach: number, bottom: number) {
  const edges = { left: -reach - 140, right: reach + 140 };
  const every = (gap: number, draw: (x: number, chance: number) => void) => repeatAcross(edges, gap, draw);
  const fillBelow = (heightAt: (x: number) => number, style: string | CanvasGradient) => {
    context.beginPath();
    every(6, (x) => context.lineTo(x, heightAt(x)));
    context.lineTo(edges.right, bottom + 9);
    context.lineTo(edges.left, bottom + 9);
    context.fillStyle = style;
    context.fill();
  };
  return {
    every,
    fillBelow,
    prop: (name: string, at: Placement, color?: string) =>
      place(context, at, () => paint(context, scenery, name, color)),
    sky(colors: string[]) {
      const stops = colors.map((color, index): [number, string] => [index / (colors.length - 1), color]);
      fillBelow(() => -2000, verticalGradient(context, { top: 0, bottom: 540, stops }));
    },
    hill: (level: number, wavelength: number, color: string) =>
      fillBelow((x) => level + 11 * Math.sin(x / wavelength + level), color),
    ground(top: string, earth: string) {
      fillBelow(() => GROUND_Y - 2, INK);
      fillBelow(() => GROUND_Y + 0.5, top);
      fillBelow((x) => GROUND_Y + 13 + 3 * Math.sin(x / 7), earth);
    },
  };
}

type Brush = ReturnType<typeof brushFor>;

function canyon(context: Context2D, { every, prop, sky, hill, ground }: Brush): void {
  sky(['#7c5cc9', '#e9799f', '#ffab7a', '#ffe39a']);
  for (const radius of [200, 146, 104]) fillCircle(context, { x: 50, y: 440, radius }, '#fff3c426');
  fillCircle(context, { x: 50, y: 440, radius: 72 }, '#fff6cf');
  every(210, (x, chance) =>
    prop('wisp', { x: x - 80, y: 110 + chance * 130, scale: 0.8 + chance / 2 }, '#f7a9c0'),
  );
  every(260, (x, chance) => prop('wisp', { x: x + 110, y: 310 + chance * 70, scale: 0.9 }, '#ffd3ab'));
  every(250, (x, chance) => prop('mesa', { x: x + 150, y: 530, scale: 0.7 + chance * 0.3 }, '#e8938f'));
  hill(524, 120, '#e8938f');
  every(430, (x, chance) => prop('mesa', { x: x - 130, y: 560, scale: 1.1 + chance * 0.4 }, '#c4667a'));
  every(370, (x, chance) => prop('spire', { x: x + 135, y: 565, scale: 1 + chance * 0.3 }, '#c4667a'));
  hill(556, 80, '#eda06f');
  every(131, (x, chance) => prop('saguaro', { x: x + 70, y: 574, scale: 0.3 + chance * 0.2 }));
  hill(584, 60, '#f7bf7c');
  every(290, (x, chance) => prop('saguaro', { x: x - 112, y: 604, scale: 0.9 + chance * 0.3 }));
  ground('#ffd98f', '#b5623f');
}

function peaks(context: Context2D, { every, prop, sky, hill, ground }: Brush): void {
  sky(['#232468', '#34449a', '#4a7cc0', '#9ad6e6']);
  every(9, (x, chance) =>
    fillCircle(context, { x, y: noise(x + 0.5) * 420, radius: 0.5 + chance * 1.1 }, '#ffffffb0'),
  );
  for (const [level, color] of [
    [270, '#6dffc4'],
    [350, '#d99bff'],
  ] as const) {
    every(5, (x, chance) => {
      const bottom = level + 42 * Math.sin(x / 95 + level) + 12 * Math.sin(x / 37);
      const top = bottom - 110 - chance * 24;
      const stops: [number, string][] = [
        [0, `${color}00`],
        [0.85, `${color}55`],
        [1, `${color}00`],
      ];
      context.fillStyle = verticalGradient(context, { top, bottom, stops });
      context.fillRect(x, top, 5, bottom - top);
    });
  }
  for (const radius of [70, 48]) fillCircle(context, { x: -84, y: 385, radius }, '#ffffff1c');
  fillCircle(context, { x: -84, y: 385, radius: 30 }, '#fffbe6');
  every(270, (x, chance) => prop('alp', { x: x + 110, y: 545, scale: 1 + chance * 0.3 }, '#6682cc'));
  every(330, (x, chance) => prop('alp', { x: x - 130, y: 555, scale: 0.75 + chance * 0.2 }, '#526bb8'));
  hill(542, 90, '#a9c6f0');
  every(
    31,
    (x, chance) => chance > 0.4 && prop('fir', { x, y: 560 + chance * 8, scale: 0.3 + chance * 0.3 }),
  );
  hill(576, 70, '#d3e5fc');
  every(460, (x) => prop('igloo', { x: x - 100, y: 596 }));
  every(250, (x, chance) => prop('fir', { x: x + 122, y: 603, scale: 1.1 + chance * 0.4 }));
  ground('#fff', '#7fa3dc');
}

const centred =
  (paintLand: typeof canyon): Painter =>
  (context, { field, left, bottom }) => {
    context.translate(field.width / 2, 0);
    paintLand(context, brushFor(context, field.width / 2 - left, bottom));
  };

/** The game's own landscape, told that its field fills the box, so that it adds no walls of its own. */
const meadow: Painter = (context, viewport, theme) => {
  const { left, right, field } = viewport;
  context.translate(left, 0);
  paintScenery(context, { ...viewport, left: 0, field: { ...field, width: right - left } }, theme);
};

export const LANDSCAPES: Painter[] = [meadow, centred(canyon), centred(peaks)];

/** A wall at x = 0, with the arena on its left. */
export function paintWall(context: Context2D, land: number): void {
  for (let y = GROUND_Y; y > 0; y -= 80) {
    place(context, { x: 0, y }, () => paint(context, scenery, `${LAND_NAMES[land]!}-wall`));
  }
}
