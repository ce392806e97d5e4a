// The art table: every picture that a host may replace, with the size of its box in field units.
import { commonImages, decoration, healthImages, image } from '../../kit/index.js';

export const NATURAL_SIZE = { width: 900, height: 500 };

const coin = image(26);
const powerUp = image(50);

export const jetpackImages = {
  ...commonImages(NATURAL_SIZE),
  ...healthImages,
  /** The pilot, facing right. */
  imageHero: image(60, 52),
  /** The jetpack's flame, pointing up. It is drawn upside down, beneath the hero's back. */
  imageJet: decoration(24, 34),
  /** Surrounds the hero while a shield lasts. */
  imageShield: image(68),
  /** What the hero throws to put out fire. */
  imageBalloon: image(28),
  /** Every coin. */
  imageCoin: coin,
  /** Coins worth 5. */
  imageCoinGold: coin,
  /** Coins worth 10. */
  imageCoinEmerald: coin,
  /** Coins worth 25. */
  imageCoinRuby: coin,
  /** Every power-up. */
  imagePowerUp: powerUp,
  /** The power-up that gives points. */
  imagePowerUpPoints: powerUp,
  /** The power-up that gives health. */
  imagePowerUpHealth: powerUp,
  /** The power-up that gives a shield. */
  imagePowerUpShield: powerUp,
  /** One flame, repeated along each line and beam of fire. */
  imageFire: image(24, 34),
  /** Each end of a line or beam of fire. */
  imageEmitter: decoration(26),
  /** A magnet. */
  imageMagnet: image(54),
  /** Each ring that closes in on a magnet, at its largest. */
  imageRipple: decoration(190),
  /** The arch that carries the hero over. Its feet are 35 above the bottom of the box, 170 to each side. */
  imageRing: image(400, 240),
  /** Each arrow that shows the way, pointing right. */
  imageArrow: decoration(26),
  /** Shows where the boomerang or the dragon will come in. */
  imageWarning: image(46),
  /** The boomerang. */
  imageBoomerang: image(46),
  /** The dragon, facing left. */
  imageDragon: image(196, 130),
  /** What the dragon spits. */
  imageIceBall: image(30),
  /** In dash, the bee that the hero rides, facing right. */
  imageMount: image(84, 64),
  /** In dash, the nest at the end of the run. */
  imageNest: image(220, 110, 'stand'),
  /** The floor, repeated sideways, and upside down the ceiling. The hero runs along its top. */
  imageGround: decoration(121, 32, 'cover'),
};
