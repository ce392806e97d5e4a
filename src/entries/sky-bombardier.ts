import { SkyBombardier } from '../games/sky-bombardier/sky-bombardier.js';
import { defineGame } from './define.js';

export { PauseOverlay } from '../ui/pause-overlay.js';
export { ScoreHud } from '../ui/score-hud.js';
export { SkyBombardier };
export type * from './element-types.js';
export type { BomberSettings } from '../games/sky-bombardier/settings.js';
export type { BomberSnapshot } from '../games/sky-bombardier/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'sky-bombardier': SkyBombardier;
  }
}

defineGame('sky-bombardier', SkyBombardier);
