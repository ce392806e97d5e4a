import { paintSprite, place, type Context2D, type Theme, type Viewport } from '../../../kit/index.js';
import { HOLES } from '../sim/layout.js';
import { clipToHole, HOLE_DROP, LIP, MOLE_MIDDLE, moleSprite, type MoleLooks } from './art.js';

/** With this much sky above the field, in field units, the title clears the top row. */
const ROOM_FOR_TITLE = 85;

const CAST: MoleLooks[] = [
  { variant: 'fire', mood: 'right', wounds: 0 },
  { variant: 'standard', mood: 'left', wounds: 0 },
  { variant: 'zombie', mood: 'left', wounds: 0 },
];

/** The three moles, in the row that the title and the menu leave free. */
export function paintPoster(context: Context2D, viewport: Viewport, theme: Theme): void {
  const row = viewport.top < -ROOM_FOR_TITLE ? 0 : 1;
  CAST.forEach((mole, column) => {
    const { x, y } = HOLES[3 * row + column]!;
    const at = { x, y: y + HOLE_DROP };
    place(context, at, () => {
      clipToHole(context, { x: 0, y: 0 });
      context.translate(0, -MOLE_MIDDLE);
      paintSprite(context, theme, moleSprite(mole));
    });
    place(context, at, () => paintSprite(context, theme, LIP));
  });
}
