import { WhackAMole } from '../../games/whack-a-mole/index.js';
import { defineTag } from '../define.js';

export { WhackAMole };
export * from '../every-game.js';
export type { MoleSettings } from '../../games/whack-a-mole/settings.js';
export type { MoleSnapshot } from '../../games/whack-a-mole/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'whack-a-mole': WhackAMole;
  }
}

defineTag('whack-a-mole', WhackAMole);
