import {
  fillCircle,
  noise,
  paint,
  paintSprite,
  place,
  repeatAcross,
  type Point,
  verticalGradient,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import garden from '../art/garden.svg?drawings';
import { HOLES } from '../sim/layout.js';
import { HOLE, HOLE_DROP } from './art.js';

const HORIZON = 62;
const STRIPE = 80;
const SUN = { x: 390, y: -110 };
const HEDGE = { color: '#3f9f6c', y: 24 };

function paintProp(context: Context2D, name: string, at: Point): void {
  place(context, at, () => paint(context, garden, name));
}

/** Tufts of grass, and here and there a daisy. */
function paintPlants(context: Context2D, viewport: Viewport): void {
  for (let y = HORIZON + 30; y < viewport.bottom; y += 53) {
    repeatAcross(viewport, 67, (x) => {
      const chance = noise(x * 3 + y);
      const at = { x: x + noise(x + y) * 60, y: y + chance * 20 };
      if (chance > 0.55) paintProp(context, chance > 0.88 ? 'daisy' : 'tuft', at);
    });
  }
}

/** A mown lawn, before a fence, a hedge and the sky. */
export function paintScenery(context: Context2D, viewport: Viewport, { colors }: Theme): void {
  const { left, top, right, bottom } = viewport;
  const band = (style: string | CanvasGradient, from: number, to: number) => {
    context.fillStyle = style;
    context.fillRect(left, from, right - left, to - from);
  };
  const fade = (first: string, last: string, from: number, to: number) => {
    const gradient = verticalGradient(context, {
      top: from,
      bottom: to,
      stops: [
        [0, first],
        [1, last],
      ],
    });
    band(gradient, from, to);
  };

  band(colors.background!, top, HORIZON);
  fade('#fff0', '#fff1d0cc', top, HORIZON);
  for (const radius of [130, 90]) fillCircle(context, { ...SUN, radius }, '#fff8dc38');
  fillCircle(context, { ...SUN, radius: 56 }, '#fffbe6');
  repeatAcross(viewport, 150, (x, chance) =>
    fillCircle(context, { x, y: 40, radius: 70 + chance * 40 }, '#7ccbb8'),
  );
  repeatAcross(viewport, 52, (x, chance) =>
    fillCircle(context, { x, y: HEDGE.y, radius: 32 + chance * 18 }, HEDGE.color),
  );
  band(HEDGE.color, HEDGE.y, HORIZON);

  band(colors.grass!, HORIZON, bottom);
  for (let y = HORIZON + STRIPE / 2; y < bottom; y += 2 * STRIPE) band('#ffffff1c', y, y + STRIPE);
  fade('#2b215033', '#2b215000', HORIZON, HORIZON + 50);
  repeatAcross(viewport, 40, (x) => paintProp(context, 'picket', { x, y: HORIZON }));
  paintPlants(context, viewport);
}

export function paintFixtures(context: Context2D, _: Viewport, theme: Theme): void {
  for (const { x, y } of HOLES) {
    place(context, { x, y: y + HOLE_DROP }, () => paintSprite(context, theme, HOLE));
  }
}
