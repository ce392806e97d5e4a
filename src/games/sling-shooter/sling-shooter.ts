import type { ValuesOf } from '../../core/settings.js';
import { GameElement } from '../../player/game-element.js';
import { slingGame, type slingAttributes } from './game.js';
import type { SlingSettings } from './settings.js';
import type { SlingTypes } from './sim/types.js';

export interface SlingShooter extends SlingSettings, ValuesOf<typeof slingAttributes> {}

/**
 * A slingshot game: pull the pouch back and let go to shoot down the shapes before they land.
 *
 * @tag sling-shooter
 * @fires {CustomEvent<ShareRequestDetail>} share-request - The player pressed Share on a daily result. Cancelable.
 * @csspart share-button - Share.
 * @csspart share-text - The shared result, once Share has been pressed.
 * @cssprop [--game-green=#5fd35b] - Green enemies.
 * @cssprop [--game-orange=#ffa02e] - Orange enemies.
 * @cssprop [--game-red=#f5455c] - Red enemies.
 */
export class SlingShooter extends GameElement<SlingTypes> {
  static {
    this.declareGame(slingGame);
  }
}
