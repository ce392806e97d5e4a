// The art table: every picture that a host may replace, with the size of its box in field units.
import { commonImages, decoration, image } from '../../kit/index.js';

export const NATURAL_SIZE = { width: 760, height: 560 };

const mole = image(104, 140, 'stand');

export const moleImages = {
  ...commonImages(NATURAL_SIZE),
  /** Every mole. Its lowest 20 stay inside the hole. */
  imageMole: mole,
  /** The mole that takes one hit. */
  imageMoleStandard: mole,
  /** The mole that takes two hits. */
  imageMoleFire: mole,
  /** The mole that takes three hits. */
  imageMoleZombie: mole,
  /** The mole that adds time, in rush. It holds `image-clock`, which tells it from the others. */
  imageMoleGolden: mole,
  /** What must be left alone, in rush. `image-mole` does not serve for it. */
  imageDecoy: mole,
  /** The stopwatch that a golden mole holds. */
  imageClock: image(52),
  /** The mark that each hit leaves on a mole that survives it. */
  imageWound: decoration(34),
  /** Each hole. Moles rise from its middle. */
  imageHole: decoration(150, 78),
  /** The mallet, lying on its side with its head at the left. */
  imageMallet: decoration(124, 68),
};
