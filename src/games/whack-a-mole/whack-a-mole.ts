import type { ValuesOf } from '../../core/settings.js';
import { GameElement } from '../../player/game-element.js';
import { moleGame, type moleAttributes } from './game.js';
import type { MoleSettings } from './settings.js';
import type { MoleTypes } from './sim/types.js';

export interface WhackAMole extends MoleSettings, ValuesOf<typeof moleAttributes> {}

/**
 * A timed round on nine holes: whack the moles before they sink.
 *
 * @tag whack-a-mole
 * @cssprop [--game-grass=#7fd06e] - The lawn.
 * @cssprop [--game-standard=#b07d5b] - Standard moles.
 * @cssprop [--game-fire=#f5573f] - Fire moles.
 * @cssprop [--game-zombie=#8fbfa8] - Zombies.
 * @csspart achievements - The achievements panel.
 * @csspart goal - Each achievement on it.
 * @csspart earned - Each one that has been earned.
 * @csspart switch - The Sound cues button.
 */
export class WhackAMole extends GameElement<MoleTypes> {
  static {
    this.declareGame(moleGame);
  }
}
