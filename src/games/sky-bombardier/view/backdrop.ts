import {
  fillCircle,
  noise,
  paintImageRow,
  repeatAcross,
  verticalGradient,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { GROUND_Y } from '../sim/tuning.js';

const SUN = { x: 500, y: 350 };

/** Far buildings, each `width` wide, and from `lowest` to `lowest + rise` tall. */
interface Skyline {
  color: string;
  width: number;
  lowest: number;
  rise: number;
}

function paintSky(context: Context2D, viewport: Viewport, { colors }: Theme): void {
  const { left, top, right } = viewport;
  const glow = verticalGradient(context, {
    top: 40,
    bottom: GROUND_Y,
    stops: [
      [0, '#c2508f00'],
      [0.55, '#c2508fcc'],
      [1, '#ffb469'],
    ],
  });
  for (const style of [colors.background!, glow]) {
    context.fillStyle = style;
    context.fillRect(left, top, right - left, GROUND_Y - top);
  }
  for (let y = 200; y > top; y -= 60) {
    repeatAcross(viewport, 47, (x) => {
      const star = { x: x + noise(x + y) * 47, y: y - noise(x - y) * 60, radius: 0.5 + noise(x * y) * 0.9 };
      fillCircle(context, star, '#fff9');
    });
  }
  for (const radius of [170, 118]) fillCircle(context, { ...SUN, radius }, '#ffd9a022');
  fillCircle(context, { ...SUN, radius: 74 }, '#ffe2a8');

  // Only a tall box has sky enough for the moon.
  fillCircle(context, { x: 110, y: -130, radius: 34 }, '#fff3d6');
  fillCircle(context, { x: 126, y: -138, radius: 30 }, colors.background!);
}

function paintSkyline(context: Context2D, viewport: Viewport, { color, width, lowest, rise }: Skyline): void {
  repeatAcross(viewport, width, (x, chance) => {
    const roof = GROUND_Y - lowest - chance * rise;
    context.fillStyle = color;
    context.fillRect(x, roof, width + 1, GROUND_Y - roof);
    // The taller ones have a penthouse, and the tallest a mast.
    if (chance > 0.6) context.fillRect(x + width * 0.3, roof - 12, width * 0.4, 13);
    if (chance > 0.8) context.fillRect(x + width / 2 - 1, roof - 30, 2, 20);
    context.fillStyle = '#ffe08a55';
    for (let y = roof + 9; y < GROUND_Y; y += 13) {
      const light = noise(x + y * 7);
      const column = Math.floor((light * 97) % 3);
      if (light > 0.55) context.fillRect(x + 4 + column * (width / 3.4), y, 3, 4);
    }
  });
}

function paintStreet(context: Context2D, viewport: Viewport, { images }: Theme): void {
  const { left, right, bottom } = viewport;
  const band = (color: string, top: number, height: number) => {
    context.fillStyle = color;
    context.fillRect(left, top, right - left, height);
  };
  band('#2b2150', GROUND_Y, bottom - GROUND_Y);
  if (images.ground) return;
  band('#6d5ca8', GROUND_Y, 5);
  band('#3d3170', GROUND_Y + 5, 19);
  context.fillStyle = '#ffe08a88';
  repeatAcross(viewport, 44, (x) => context.fillRect(x, GROUND_Y + 14, 18, 2));
}

/** Dusk: stars, a low sun, two far skylines and the street. */
export function paintScenery(context: Context2D, viewport: Viewport, theme: Theme): void {
  paintSky(context, viewport, theme);
  paintSkyline(context, viewport, { color: '#b0578f', width: 31, lowest: 60, rise: 110 });
  paintSkyline(context, viewport, { color: '#73408a', width: 43, lowest: 24, rise: 86 });
  paintStreet(context, viewport, theme);
}

/** The host's own street, if there is one. */
export function paintFixtures(context: Context2D, viewport: Viewport, { images: { ground } }: Theme): void {
  if (ground) paintImageRow(context, ground, { ...viewport, y: GROUND_Y + ground.box.height / 2 });
}
