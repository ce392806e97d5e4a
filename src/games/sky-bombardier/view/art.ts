import { INK, scatter, type Context2D, type Theme } from '../../../kit/index.js';
import { ROW_HEIGHT } from '../sim/tuning.js';

const WALLS = ['#8a5fc9', '#d9648f', '#4f86c9', '#e08560', '#46a3a8'];

export const wallOf = (id: number): string => WALLS[(id * 2) % WALLS.length]!;

function paintWindows(
  context: Context2D,
  { colors }: Theme,
  id: number,
  width: number,
  blocks: number,
): void {
  const across = Math.floor(width / 14);
  for (let floor = 0; floor < blocks; floor++) {
    const top = -(floor + 1) * ROW_HEIGHT;
    context.fillStyle = '#2b215038';
    context.fillRect(-width / 2, top + ROW_HEIGHT - 2, width, 2);
    for (let column = 0; column < across; column++) {
      const x = ((column - (across - 1) / 2) * (width - 6)) / across;
      const chance = scatter(id * 71 + floor * 13 + column);
      context.fillStyle = chance > 0.4 ? colors.window! : INK;
      context.beginPath();
      context.roundRect(x - 4.5, top + 6, 9, 12, [4, 4, 1, 1]);
      context.fill();
      // Something is looking out of the darkest rooms.
      context.fillStyle = colors.ghost!;
      if (chance < 0.14) for (const eye of [-3, 1]) context.fillRect(x + eye, top + 10, 2, 3);
    }
  }
}

/** Standing on the origin. It has a roof while it is whole, a broken top once it is not, and ends as rubble. */
export function paintBuilding(
  context: Context2D,
  theme: Theme,
  id: number,
  width: number,
  blocks: number,
  isWhole: boolean,
): void {
  const [half, top] = [width / 2, -blocks * ROW_HEIGHT];
  const outline = new Path2D();
  outline.moveTo(-half, 0);
  for (let step = 0; step <= 6; step++) {
    const jag = (step % 2) * 6 + scatter(id + step + blocks) * 4;
    outline.lineTo(-half + (width * step) / 6, top + (isWhole ? 0 : (blocks ? 5 : -1) - jag));
  }
  outline.lineTo(half, 0);
  Object.assign(context, { fillStyle: wallOf(id), strokeStyle: INK, lineWidth: 2.2, lineJoin: 'round' });
  context.fill(outline);
  context.save();
  context.clip(outline);
  paintWindows(context, theme, id, width, blocks);
  context.fillStyle = '#2b215040';
  context.fillRect(half - 6, top - 12, 6, 12 - top);
  context.fillStyle = '#ffd9a055';
  context.fillRect(-half, top - 12, 4, 12 - top);
  context.restore();
  context.stroke(outline);
  if (!isWhole) return;
  context.fillStyle = '#f4dfe6';
  context.beginPath();
  context.roundRect(-half - 2, top - 1, width + 4, 5, 2);
  context.fill();
  context.stroke();
}
