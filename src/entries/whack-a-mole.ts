import { WhackAMole } from '../games/whack-a-mole/whack-a-mole.js';
import { defineGame } from './define.js';

export { PauseOverlay } from '../ui/pause-overlay.js';
export { ScoreHud } from '../ui/score-hud.js';
export { WhackAMole };
export type * from './element-types.js';
export type { MoleSettings } from '../games/whack-a-mole/settings.js';
export type { MoleSnapshot } from '../games/whack-a-mole/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'whack-a-mole': WhackAMole;
  }
}

defineGame('whack-a-mole', WhackAMole);
