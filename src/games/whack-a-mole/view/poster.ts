import { place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import { HOLES } from '../sim/layout.js';
import type { Variant } from '../sim/types.js';
import { HOLE_DROP, paintMole, paintProp, type Mood } from './art.js';

/** With this much sky above the field, in field units, the title clears the top row. */
const ROOM_FOR_TITLE = 85;

const CAST: [Variant, Mood][] = [
  ['fire', 'right'],
  ['standard', 'left'],
  ['zombie', 'left'],
];

/** The three moles, in the row that the title and the menu leave free. */
export function paintPoster(context: Context2D, viewport: Viewport, theme: Theme): void {
  const row = viewport.top < -ROOM_FOR_TITLE ? 0 : 1;
  CAST.forEach(([variant, mood], column) => {
    const { x, y } = HOLES[3 * row + column]!;
    place(context, x, y + HOLE_DROP, 1, 0, () => {
      paintMole(context, theme, variant, mood);
      paintProp(context, 'lip');
    });
  });
}
