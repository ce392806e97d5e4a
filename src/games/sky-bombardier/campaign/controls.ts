import type { Controls, ControlsContext, InputTable } from '../../../kit/index.js';
import type { CampaignTypes } from './sim/types.js';
import { SOUNDS } from './view/sounds.js';

export const INPUTS = { bomb: { keys: ['Space', 'ArrowDown'], gamepad: ['a', 'rt'] } } satisfies InputTable;

/** A key, or a press anywhere, drops a bomb. An empty rack clicks. */
export function createControls({ state, act, sound }: ControlsContext<CampaignTypes>): Controls<'bomb'> {
  const drop = () => {
    if (state.stage === 'raid' && !state.rack) sound(SOUNDS.empty);
    act({ type: 'bomb' });
  };
  return { press: drop, pointer: { down: drop } };
}
