import { SkyBombardier } from '../../games/sky-bombardier/index.js';
import { defineTag } from '../define.js';

export { SkyBombardier };
export * from '../every-game.js';
export type { BomberSettings } from '../../games/sky-bombardier/settings.js';
export type { BomberSnapshot } from '../../games/sky-bombardier/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'sky-bombardier': SkyBombardier;
  }
}

defineTag('sky-bombardier', SkyBombardier);
