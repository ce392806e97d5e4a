// The art table: every picture that a host may replace, with the size of its box in field units.
import { commonImages, decoration, healthImages, image } from '../../kit/index.js';
import { ROW_HEIGHT } from './sim/tuning.js';

export const NATURAL_SIZE = { width: 900, height: 560 };

const monster = image(54, 46);

export const bomberImages = {
  ...commonImages(NATURAL_SIZE),
  ...healthImages,
  /** The helicopter, facing right. */
  imageHero: image(80, 46),
  /** Every monster, facing left. */
  imageMonster: monster,
  /** Bats. */
  imageMonsterBat: monster,
  /** Ghosts. */
  imageMonsterGhost: monster,
  /** Wasps. */
  imageMonsterWasp: monster,
  /** One storey of a building. A narrower building shows the middle of it. */
  imageBlock: image(60, ROW_HEIGHT, 'cover'),
  /** A falling bomb. */
  imageBomb: image(28),
  /** A missile, facing right. */
  imageMissile: image(56, 28),
  /** Hangs over a roof that the helicopter will hit. */
  imageWarning: image(44),
  /** Each dot on the way that a bomb would fall. */
  imageGuide: decoration(4),
  /** Marks where a bomb would land. */
  imageSight: decoration(28),
  /** In the campaign, each person who waits on a roof. */
  imagePerson: image(30, 42, 'stand'),
  /** In the campaign, a fuel tank. */
  imageTank: image(56, 92, 'stand'),
  /** In the campaign, one storey of a bunker. A narrower one shows the middle of it. */
  imageBunker: image(170, 46, 'cover'),
  /** In the campaign, the nest on a roof that monsters hatch from. */
  imageLair: image(56, 56, 'stand'),
  /** In the campaign, the crane on a roof that adds storeys. */
  imageCrane: image(56, 56, 'stand'),
  /** In the campaign, marks the part of a roof where a hit is direct. */
  imageTarget: image(40, 20),
  /** The street, repeated sideways. Buildings stand on its top. */
  imageGround: decoration(132, 24, 'cover'),
};
