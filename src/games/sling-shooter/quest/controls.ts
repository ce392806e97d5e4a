import { tickAt, type ControlsContext, type InputTable } from '../../../kit/index.js';
import {
  createControls as createSlingControls,
  INPUTS as SLING_INPUTS,
  type SlingControls,
} from '../controls.js';
import { aimOf } from '../sim/shots.js';
import type { ShootAction } from '../sim/types.js';
import { canShoot } from './sim/rules.js';
import type { QuestTypes } from './sim/types.js';
import { TONES } from './view/sounds.js';

const { left, right, shoot } = SLING_INPUTS;

/** Every shot flies at full strength, so no keys set the pull. */
export const INPUTS = { left, right, shoot } satisfies InputTable;

/** A shot that is let go this little before the sling is ready waits for it, and is not lost. */
const PATIENCE = tickAt(0.3);

/** The game's own controls, with a little forgiveness. */
export function createControls({ state, scheme, act, sound }: ControlsContext<QuestTypes>): SlingControls {
  let waiting: { action: ShootAction; until: number } | undefined;

  function letGo(action: ShootAction): void {
    if (!aimOf(action.pullX, action.pullY)) return;
    waiting = undefined;
    if (canShoot(state)) act(action);
    else waiting = { action, until: state.tick + PATIENCE };
  }

  const controls = createSlingControls({ state, scheme, sound, act: letGo });
  const steer = controls.tick?.bind(controls);
  controls.tick = () => {
    steer?.();
    if (!waiting) return;
    if (canShoot(state)) {
      letGo(waiting.action);
    } else if (state.tick >= waiting.until) {
      waiting = undefined;
      sound(TONES.dud);
    }
  };
  return controls;
}
