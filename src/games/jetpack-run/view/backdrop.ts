import cave from '../art/cave.svg?drawings';
import {
  disc,
  INK,
  paint,
  place,
  scatter,
  withStops,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import { FIELD } from '../sim/tuning.js';

const STRATUM = 100;

/** Layers of rock, with stones and gems in them, for a box that is taller than the cave. */
function paintBedrock(context: Context2D, { left, top, right, bottom }: Viewport, { colors }: Theme): void {
  const gems = [colors.gold!, colors.emerald!, colors.ruby!];
  for (let y = Math.floor(top / STRATUM) * STRATUM; y < bottom; y += STRATUM) {
    // The rock beside the cave stays plain, for the scrolling edges to blend into.
    if (y > -STRATUM - 40 && y < FIELD.height + 40) continue;
    context.beginPath();
    for (let x = left - 20; x < right + 20; x += 20) context.lineTo(x, y + 30 + Math.sin(x / 70 + y) * 12);
    Object.assign(context, { strokeStyle: '#392d6b', lineWidth: 30 + scatter(y) * 24 });
    context.stroke();
    for (let x = Math.floor(left / 90) * 90; x < right; x += 90) {
      const chance = scatter(x * 3 + y);
      const [atX, atY] = [x + chance * 70, y + scatter(x + y * 3) * 70];
      if (chance > 0.8)
        place(context, atX, atY, 1, chance * 40, () =>
          paint(context, cave, 'gem', gems[Math.floor(chance * 99) % 3]),
        );
      else disc(context, atX, atY, 3 + chance * 11, '#4b3d8a');
    }
  }
}

/** Only the bedrock and the glow of the cave stand still. Everything else scrolls, and is drawn with the action. */
export function paintBackdrop(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { left, top, right, bottom } = viewport;
  const glow = withStops(context.createLinearGradient(0, 0, 0, FIELD.height), [
    [0, '#2b215099'],
    [0.55, '#8ff0e030'],
    [1, '#2b215055'],
  ]);
  context.fillStyle = INK;
  context.fillRect(left, top, right - left, bottom - top);
  paintBedrock(context, viewport, theme);
  for (const style of [theme.colors.background!, glow]) {
    context.fillStyle = style;
    context.fillRect(left, 2, right - left, FIELD.height - 4);
  }
}
