// The art table: every picture that a host may replace, with the size of its box in field units.
import { commonImages, decoration, healthImages, image } from '../../kit/index.js';
import { FIELD_HEIGHT } from './sim/layout.js';

export const NATURAL_SIZE = { width: 360, height: FIELD_HEIGHT };

const enemy = image(46);
const triangle = image(50, 56);
const armour = image(64);
const powerUp = image(70, 44);

export const slingImages = {
  ...commonImages(NATURAL_SIZE),
  ...healthImages,
  /** Every enemy. */
  imageEnemy: enemy,
  /** Green enemies. */
  imageEnemyGreen: enemy,
  /** Green circles. */
  imageEnemyGreenCircle: enemy,
  /** Green triangles. */
  imageEnemyGreenTriangle: triangle,
  /** Orange enemies. */
  imageEnemyOrange: enemy,
  /** Orange circles. */
  imageEnemyOrangeCircle: enemy,
  /** Orange triangles. */
  imageEnemyOrangeTriangle: triangle,
  /** Red enemies. */
  imageEnemyRed: enemy,
  /** Red circles. */
  imageEnemyRedCircle: enemy,
  /** Red triangles. */
  imageEnemyRedTriangle: triangle,
  /** Lies over an enemy that will survive its next hit. */
  imageArmour: armour,
  /** Lies over an enemy that will survive its next two hits. */
  imageArmourHeavy: armour,
  /** Every boss. */
  imageBoss: image(144, 120),
  /** What the boss throws, and a keg in quest. */
  imageBomb: image(44, 56),
  /** Every power-up, and the badge of one that is in force. */
  imagePowerUp: powerUp,
  /** The power-up that gives points. */
  imagePowerUpPoints: powerUp,
  /** The power-up that gives a life back. */
  imagePowerUpRepair: powerUp,
  /** The power-up that gives a shield. */
  imagePowerUpShield: powerUp,
  /** The power-up that gives three shots at once. */
  imagePowerUpTripleShot: powerUp,
  /** The power-up that slows time. */
  imagePowerUpSlowTime: powerUp,
  /** Every upgrade in quest, over its name, and the badge of one that has been taken. */
  imageUpgrade: image(76),
  /** The shield, repeated along the ground. */
  imageShield: image(120, 46, 'cover'),
  /** A magnet. */
  imageMagnet: image(46),
  /** Each ring that closes in on a magnet, at its largest. */
  imageRipple: decoration(192),
  /** What the sling shoots, pointing up. */
  imageProjectile: image(32),
  /** The sling's fork. Its bands are tied 19 below its top, 27 to each side of the middle. */
  imageSling: decoration(96, 128, 'stand'),
  /** One link of the sling's bands, repeated along them. */
  imageBand: decoration(7),
  /** The pouch that holds the projectile. */
  imagePouch: decoration(34, 20),
  /** Each dot of the aiming guide. */
  imageGuide: decoration(10),
  /** The end of the aiming guide. */
  imageSight: decoration(24),
  /** The hand that shows a new player how to pull, with its fingertip in the middle. */
  imageHand: decoration(100),
  /** The shadow of something that is about to land. */
  imageShadow: decoration(48, 12),
  /** The ground, repeated sideways. Enemies land 12 below its top. */
  imageGround: decoration(120, 48, 'cover'),
};
