import { SlingShooter } from '../../games/sling-shooter/index.js';
import { defineTag } from '../define.js';

export { SlingShooter };
export * from '../every-game.js';
export type { ShareRequestDetail } from '../../element/events.js';
export type { SlingSettings } from '../../games/sling-shooter/settings.js';
export type { SlingSnapshot } from '../../games/sling-shooter/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'sling-shooter': SlingShooter;
  }
}

defineTag('sling-shooter', SlingShooter);
