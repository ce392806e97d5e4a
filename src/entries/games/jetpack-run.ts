import { JetpackRun } from '../../games/jetpack-run/index.js';
import { defineTag } from '../define.js';

export { JetpackRun };
export * from '../every-game.js';
export type { JetpackSettings } from '../../games/jetpack-run/settings.js';
export type { JetpackSnapshot } from '../../games/jetpack-run/sim/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'jetpack-run': JetpackRun;
  }
}

defineTag('jetpack-run', JetpackRun);
