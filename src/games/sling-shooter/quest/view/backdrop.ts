// All that stands still: the land, its walls, the sling with what the upgrades have added, and their medals.
import {
  fillCircle,
  INK,
  paintImageRow,
  paintSprite,
  place,
  range,
  type Backdrop,
  type Context2D,
  type ReadonlyState,
  type Theme,
} from '../../../../kit/index.js';
import { GROUND_Y } from '../../sim/layout.js';
import { FORK, FORK_DROP } from '../../view/art.js';
import { paintFixtures } from '../../view/backdrop.js';
import type { QuestState } from '../sim/types.js';
import { LANDSCAPES, paintWall } from './scenery.js';
import { slingTrim, SPRITES } from './sprites.js';

const MEDALS = { y: 622, gap: 26, scale: 0.33 };

function paintMedals(
  context: Context2D,
  theme: Theme,
  { upgrades, levels, layout }: ReadonlyState<QuestState>,
): void {
  const taken = [...new Set(upgrades)];
  taken.forEach((variant, index) => {
    const x = layout.sling.x + (index - (taken.length - 1) / 2) * MEDALS.gap;
    place(context, { x, y: MEDALS.y, scale: MEDALS.scale }, () =>
      paintSprite(context, theme, SPRITES.medals[variant]),
    );
    const level = levels[variant];
    for (const pip of range(level > 1 ? level : 0)) {
      const at = { x: x + (pip - (level - 1) / 2) * 7, y: MEDALS.y + 12 };
      fillCircle(context, { ...at, radius: 3.8 }, INK);
      fillCircle(context, { ...at, radius: 2.5 }, theme.colors.accent!);
    }
  });
}

/** For the land and the upgrades as they are now. */
export function backdropOf(state: ReadonlyState<QuestState>): Backdrop {
  const { land, walls, layout } = state;
  const { sling } = layout;
  const atEachWall = (context: Context2D, draw: () => void) => {
    for (const [x, side] of [
      [walls.left, -1],
      [walls.right, 1],
    ] as const) {
      place(context, { x, y: 0 }, () => {
        context.scale(side, 1);
        draw();
      });
    }
  };

  return {
    paintScenery(context, viewport, theme) {
      place(context, { x: 0, y: 0 }, () => LANDSCAPES[land]!(context, viewport, theme));
      atEachWall(context, () => paintWall(context, land));
    },

    paintFixtures(context, viewport, theme) {
      const { ground, backdrop } = theme.images;
      // Dusk beyond the walls shows where they stand, over a host's backdrop too.
      context.fillStyle = '#2b215020';
      if (!backdrop || backdrop.pixels) {
        atEachWall(context, () => context.fillRect(0, 0, walls.left - viewport.left, GROUND_Y));
      }
      if (land === 0) {
        place(context, { x: 0, y: 0 }, () => paintFixtures(context, viewport, theme));
      } else {
        place(context, { x: sling.x, y: sling.y + FORK_DROP }, () => paintSprite(context, theme, FORK));
        if (ground) paintImageRow(context, ground, { ...viewport, y: GROUND_Y + 12 });
      }
      place(context, sling, () => paintSprite(context, theme, slingTrim(state.levels)));
      paintMedals(context, theme, state);
    },
  };
}
