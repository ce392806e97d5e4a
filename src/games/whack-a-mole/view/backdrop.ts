import {
  across,
  disc,
  scatter,
  withStops,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { HOLES } from '../sim/layout.js';
import { HOLE_DROP, paintProp } from './art.js';

const HORIZON = 62;
const STRIPE = 80;

/** A mown lawn with its holes, before a fence, a hedge and the sky. */
export function paintBackdrop(context: Context2D, viewport: Viewport, { colors }: Theme): void {
  const { left, top, right, bottom } = viewport;
  const band = (style: string | CanvasGradient, from: number, to: number) => {
    context.fillStyle = style;
    context.fillRect(left, from, right - left, to - from);
  };
  const fade = (from: number, to: number, first: string, last: string) =>
    band(
      withStops(context.createLinearGradient(0, from, 0, to), [
        [0, first],
        [1, last],
      ]),
      from,
      to,
    );

  band(colors.background!, top, HORIZON);
  fade(top, HORIZON, '#fff0', '#fff1d0cc');
  for (const radius of [130, 90, 56]) disc(context, 390, -110, radius, radius > 56 ? '#fff8dc38' : '#fffbe6');
  across(viewport, 150, (x, chance) => disc(context, x, 40, 70 + chance * 40, '#7ccbb8'));
  across(viewport, 52, (x, chance) => disc(context, x, 24, 32 + chance * 18, '#3f9f6c'));
  band('#3f9f6c', 24, HORIZON);
  band(colors.grass!, HORIZON, bottom);
  for (let y = HORIZON + STRIPE / 2; y < bottom; y += 2 * STRIPE) band('#ffffff1c', y, y + STRIPE);
  fade(HORIZON, HORIZON + 50, '#2b215033', '#2b215000');
  across(viewport, 40, (x) => paintProp(context, 'picket', x, HORIZON));
  for (let y = HORIZON + 30; y < bottom; y += 53) {
    across(viewport, 67, (x) => {
      const chance = scatter(x * 3 + y);
      if (chance > 0.55)
        paintProp(context, chance > 0.88 ? 'daisy' : 'tuft', x + scatter(x + y) * 60, y + chance * 20);
    });
  }
  for (const { x, y } of HOLES)
    for (const name of ['hole', 'lip']) paintProp(context, name, x, y + HOLE_DROP);
}
