import { JetpackRun } from '../games/jetpack-run/jetpack-run.js';
import { defineGame } from './define.js';

export { PauseOverlay } from '../ui/pause-overlay.js';
export { ScoreHud } from '../ui/score-hud.js';
export { JetpackRun };
export type * from './element-types.js';
export type { JetpackSettings } from '../games/jetpack-run/settings.js';
export type { JetpackSnapshot } from '../games/jetpack-run/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'jetpack-run': JetpackRun;
  }
}

defineGame('jetpack-run', JetpackRun);
