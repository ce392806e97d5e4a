import type { ValuesOf } from '../../core/settings.js';
import type { commonAttributes } from '../../player/common-attributes.js';
import { GameElement } from '../../player/game-element.js';
import { bomberGame } from './game.js';
import type { BomberSettings } from './settings.js';
import type { BomberTypes } from './sim/types.js';

export interface SkyBombardier extends BomberSettings, ValuesOf<typeof commonAttributes> {}

/**
 * A helicopter must flatten a city held by monsters before it sinks into the skyline.
 *
 * @tag sky-bombardier
 * @cssprop [--game-background=#3b2a7a] - The top of the sky.
 * @cssprop [--game-bat=#b48cff] - Bats.
 * @cssprop [--game-ghost=#8ff0c8] - Ghosts.
 * @cssprop [--game-wasp=#ff8a4c] - Wasps.
 * @cssprop [--game-window=#ffe08a] - Lit windows.
 * @csspart legend - The list of controls on the title screen.
 * @csspart pad-button - Each touch button.
 * @csspart next-city-button - Next city.
 */
export class SkyBombardier extends GameElement<BomberTypes> {
  static {
    this.declareGame(bomberGame);
  }
}
