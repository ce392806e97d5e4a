// Paints the city's buildings, each of which is different.
import { INK, noise, paintImage, type HostImage, type Context2D, type Theme } from '../../../kit/index.js';
import { ROW_HEIGHT } from '../sim/tuning.js';
import type { Building } from '../sim/types.js';

export const WALL_COLORS = ['#8a5fc9', '#d9648f', '#4f86c9', '#e08560', '#46a3a8'];

const WINDOW_SPACING = 14;
const LIT_ABOVE = 0.4;
/** Something is looking out of the rooms that are darker than this. */
const HAUNTED_BELOW = 0.14;
/** How many straight pieces make a broken top. */
const JAGS = 6;

export const wallColorOf = ({ id }: Building): string => WALL_COLORS[(id * 2) % WALL_COLORS.length]!;

function paintWindows(context: Context2D, { colors }: Theme, { id, width, blocks }: Building): void {
  const columns = Math.floor(width / WINDOW_SPACING);
  for (let floor = 0; floor < blocks; floor++) {
    const top = -(floor + 1) * ROW_HEIGHT;
    context.fillStyle = '#2b215038';
    context.fillRect(-width / 2, top + ROW_HEIGHT - 2, width, 2);
    for (let column = 0; column < columns; column++) {
      const x = ((column - (columns - 1) / 2) * (width - 6)) / columns;
      const light = noise(id * 71 + floor * 13 + column);
      context.fillStyle = light > LIT_ABOVE ? colors.window! : INK;
      context.beginPath();
      context.roundRect(x - 4.5, top + 6, 9, 12, [4, 4, 1, 1]);
      context.fill();
      if (light < HAUNTED_BELOW) {
        context.fillStyle = colors.ghost!;
        for (const eye of [-3, 1]) context.fillRect(x + eye, top + 10, 2, 3);
      }
    }
  }
}

function outlineOf({ id, width, blocks, built }: Building): Path2D {
  const top = -blocks * ROW_HEIGHT;
  // A broken top bites into the highest floor, and rubble lies on the street.
  const brokenTop = top + (blocks > 0 ? 5 : -1);
  const outline = new Path2D();
  outline.moveTo(-width / 2, 0);
  for (let step = 0; step <= JAGS; step++) {
    const jag = (step % 2) * 6 + noise(id + step + blocks) * 4;
    outline.lineTo(-width / 2 + (width * step) / JAGS, blocks === built ? top : brokenTop - jag);
  }
  outline.lineTo(width / 2, 0);
  return outline;
}

function paintStoreys(context: Context2D, block: HostImage, { width, blocks }: Building): void {
  // A little overlap hides the seams.
  const storey = { ...block, box: { ...block.box, width, height: ROW_HEIGHT + 0.5 } };
  for (let floor = 0; floor < blocks; floor++) {
    paintImage(context, storey, { x: 0, y: -(floor + 0.5) * ROW_HEIGHT });
  }
}

/** Standing on the origin. It has a roof while it is whole, a broken top once it is not, and ends as rubble. */
export function paintBuilding(context: Context2D, theme: Theme, building: Building): void {
  if (theme.images.block) {
    paintStoreys(context, theme.images.block, building);
    return;
  }
  const { width, blocks, built } = building;
  const half = width / 2;
  const top = -blocks * ROW_HEIGHT;
  const outline = outlineOf(building);
  context.fillStyle = wallColorOf(building);
  context.strokeStyle = INK;
  context.lineWidth = 2.2;
  context.lineJoin = 'round';
  context.fill(outline);

  context.save();
  context.clip(outline);
  paintWindows(context, theme, building);
  // Shade down one side, and sunlight down the other.
  context.fillStyle = '#2b215040';
  context.fillRect(half - 6, top - 12, 6, 12 - top);
  context.fillStyle = '#ffd9a055';
  context.fillRect(-half, top - 12, 4, 12 - top);
  context.restore();
  context.stroke(outline);

  if (blocks < built) return;
  context.fillStyle = '#f4dfe6';
  context.beginPath();
  context.roundRect(-half - 2, top - 1, width + 4, 5, 2);
  context.fill();
  context.stroke();
}
