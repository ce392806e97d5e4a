import type { Painter } from './frame.js';
import { paintImage } from './images.js';

/** All that stands still behind the action. */
export interface Backdrop {
  /** A host's backdrop replaces this. */
  paintScenery: Painter;
  /** What is part of the play, over either. */
  paintFixtures?: Painter;
}

/** Paints the scenery, or the host's picture in its place, and then the fixtures. */
export function painterOf({ paintScenery, paintFixtures }: Backdrop): Painter {
  return (context, viewport, theme) => {
    const { left, top, right, bottom } = viewport;
    const { backdrop } = theme.images;
    context.save();
    if (backdrop) {
      const box = { ...backdrop.box, width: right - left, height: bottom - top };
      paintImage(context, { ...backdrop, box }, { x: (left + right) / 2, y: (top + bottom) / 2 });
    } else {
      paintScenery(context, viewport, theme);
    }
    context.restore();
    paintFixtures?.(context, viewport, theme);
  };
}
