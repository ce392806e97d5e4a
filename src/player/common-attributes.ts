import { boolean, chance, text } from '../core/setting-kinds.js';
import { seedSetting } from '../core/settings.js';
import { elementAttributes } from '../element/element-attributes.js';

/** The attributes of every game that are not rules. */
export const commonAttributes = {
  /** The same seed, settings and actions give the same run. When unset, each run gets a random one. */
  seed: seedSetting,
  /** Starts when first visible. Takes no focus and makes no sound until the player acts. */
  autostart: boolean(),
  /** Silences the game. It follows the player's own button. */
  muted: boolean(),
  /** How loud the game is. */
  volume: chance(1),
  ...elementAttributes,
};

/** For a game whose art can be replaced. */
export const skinAttributes = {
  /** The URL of a folder of images that replace the built-in art. */
  skin: text('', 2048),
};
