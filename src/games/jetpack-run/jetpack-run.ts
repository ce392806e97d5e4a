import type { ValuesOf } from '../../core/settings.js';
import type { commonAttributes } from '../../player/common-attributes.js';
import { GameElement } from '../../player/game-element.js';
import { jetpackGame } from './game.js';
import type { JetpackSettings } from './settings.js';
import type { JetpackTypes } from './sim/types.js';

export interface JetpackRun extends JetpackSettings, ValuesOf<typeof commonAttributes> {}

/**
 * A hen with a jetpack runs and flies through an endless cave, for coins, past fire and a dragon.
 *
 * @tag jetpack-run
 * @cssprop [--game-background=#1f6f8b] - The depths of the cave.
 * @cssprop [--game-pilot=#fff8ea] - The pilot's feathers.
 * @cssprop [--game-fire=#ff7a2e] - Flames.
 * @cssprop [--game-water=#4cc7f5] - Water balloons.
 * @cssprop [--game-dragon=#b48cff] - The dragon.
 * @cssprop [--game-gold=#ffc933] - Coins worth 5.
 * @cssprop [--game-emerald=#5fe08a] - Coins worth 10.
 * @cssprop [--game-ruby=#ff6f9c] - Coins worth 25.
 * @csspart pad-button - Each touch button.
 */
export class JetpackRun extends GameElement<JetpackTypes> {
  static {
    this.declareGame(jetpackGame);
  }
}
