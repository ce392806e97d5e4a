// The images that more than one game has. Each game's own `images.ts` takes those that it draws.
import type { Size } from '../core/maths.js';
import { decoration, image } from '../graphics/images.js';

/** What every game has. `naturalSize` is the element's. */
export const commonImages = ({ width, height }: Size) => ({
  /** Covers the whole element behind the play, in place of all scenery. With `none`, the page shows through. */
  imageBackdrop: decoration(width, height, 'cover'),
  /** Stands in place of the title's lettering. The `title` message is its alternative text. */
  imageLogo: decoration(320, 140),
  /** Each speck that a hit, a landing or an explosion throws. */
  imageParticle: decoration(18),
});

/** For a game that has health. */
export const healthImages = {
  /** Each heart on the HUD. */
  imageHealth: image(24),
};
