import { SlingShooter } from '../games/sling-shooter/sling-shooter.js';
import { defineGame } from './define.js';

export { PauseOverlay } from '../ui/pause-overlay.js';
export { ScoreHud } from '../ui/score-hud.js';
export { SlingShooter };
export type * from './element-types.js';
export type { ShareRequestDetail } from '../element/events.js';
export type { SlingSettings } from '../games/sling-shooter/settings.js';
export type { SlingSnapshot } from '../games/sling-shooter/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'sling-shooter': SlingShooter;
  }
}

defineGame('sling-shooter', SlingShooter);
