import {
  across,
  disc,
  scatter,
  withStops,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { GROUND_Y } from '../sim/tuning.js';

/** Dusk: stars, a low sun, two far skylines and the street. */
export function paintBackdrop(context: Context2D, viewport: Viewport, { colors }: Theme): void {
  const { left, top, right, bottom } = viewport;
  const fill = (style: string | CanvasGradient, x: number, y: number, width: number, height: number) => {
    context.fillStyle = style;
    context.fillRect(x, y, width, height);
  };
  const glow = withStops(context.createLinearGradient(0, 40, 0, GROUND_Y), [
    [0, '#c2508f00'],
    [0.55, '#c2508fcc'],
    [1, '#ffb469'],
  ]);
  for (const style of [colors.background!, glow]) fill(style, left, top, right - left, GROUND_Y - top);
  for (let y = 200; y > top; y -= 60) {
    across(viewport, 47, (x) =>
      disc(context, x + scatter(x + y) * 47, y - scatter(x - y) * 60, 0.5 + scatter(x * y) * 0.9, '#fff9'),
    );
  }
  for (const radius of [170, 118, 74]) disc(context, 500, 350, radius, radius > 74 ? '#ffd9a022' : '#ffe2a8');

  // Only a tall box has sky enough for the moon.
  disc(context, 110, -130, 34, '#fff3d6');
  disc(context, 126, -138, 30, colors.background!);

  const skyline = (color: string, gap: number, lowest: number, rise: number) =>
    across(viewport, gap, (x, chance) => {
      const roof = GROUND_Y - lowest - chance * rise;
      fill(color, x, roof, gap + 1, GROUND_Y - roof);
      if (chance > 0.6) fill(color, x + gap * 0.3, roof - 12, gap * 0.4, 13);
      if (chance > 0.8) fill(color, x + gap / 2 - 1, roof - 30, 2, 20);
      for (let y = roof + 9; y < GROUND_Y; y += 13) {
        const lit = scatter(x + y * 7);
        if (lit > 0.55) fill('#ffe08a55', x + 4 + Math.floor((lit * 97) % 3) * (gap / 3.4), y, 3, 4);
      }
    });
  skyline('#b0578f', 31, 60, 110);
  skyline('#73408a', 43, 24, 86);

  fill('#2b2150', left, GROUND_Y, right - left, bottom - GROUND_Y);
  fill('#6d5ca8', left, GROUND_Y, right - left, 5);
  fill('#3d3170', left, GROUND_Y + 5, right - left, 19);
  across(viewport, 44, (x) => fill('#ffe08a88', x, GROUND_Y + 14, 18, 2));
}
