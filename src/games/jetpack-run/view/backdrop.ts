import {
  fillCircle,
  INK,
  noise,
  paint,
  place,
  verticalGradient,
  type Context2D,
  type Theme,
  type Viewport,
} from '../../../kit/index.js';
import cave from '../art/cave.svg?drawings';
import { FIELD } from '../sim/tuning.js';

const STRATUM_HEIGHT = 100;
const STONE_SPACING = 90;
/** The rock this near to the cave stays plain, for the scrolling edges to blend into. */
const PLAIN_ROCK = 40;

/** One layer of rock, with stones and gems in it. */
function paintStratum(context: Context2D, { left, right }: Viewport, { colors }: Theme, top: number): void {
  context.beginPath();
  for (let x = left - 20; x < right + 20; x += 20) context.lineTo(x, top + 30 + Math.sin(x / 70 + top) * 12);
  context.strokeStyle = '#392d6b';
  context.lineWidth = 30 + noise(top) * 24;
  context.stroke();

  const gemColors = [colors.gold, colors.emerald, colors.ruby];
  for (let x = Math.floor(left / STONE_SPACING) * STONE_SPACING; x < right; x += STONE_SPACING) {
    const chance = noise(x * 3 + top);
    const at = { x: x + chance * 70, y: top + noise(x + top * 3) * 70 };
    if (chance > 0.8) {
      const color = gemColors[Math.floor(chance * 99) % gemColors.length];
      place(context, { ...at, angle: chance * 40 }, () => paint(context, cave, 'gem', color));
    } else {
      fillCircle(context, { ...at, radius: 3 + chance * 11 }, '#4b3d8a');
    }
  }
}

/** Only the bedrock and the glow of the cave stand still. Everything else scrolls, and is drawn with the action. */
export function paintScenery(context: Context2D, viewport: Viewport, theme: Theme): void {
  const { left, top, right, bottom } = viewport;
  context.fillStyle = INK;
  context.fillRect(left, top, right - left, bottom - top);
  // A box that is taller than the cave shows the rock above and below it.
  for (let y = Math.floor(top / STRATUM_HEIGHT) * STRATUM_HEIGHT; y < bottom; y += STRATUM_HEIGHT) {
    const isClearOfCave = y + STRATUM_HEIGHT <= -PLAIN_ROCK || y >= FIELD.height + PLAIN_ROCK;
    if (isClearOfCave) paintStratum(context, viewport, theme, y);
  }
  const glow = verticalGradient(context, {
    top: 0,
    bottom: FIELD.height,
    stops: [
      [0, '#2b215099'],
      [0.55, '#8ff0e030'],
      [1, '#2b215055'],
    ],
  });
  for (const style of [theme.colors.background!, glow]) {
    context.fillStyle = style;
    context.fillRect(left, 2, right - left, FIELD.height - 4);
  }
}
