import type { Controls, ControlsContext, InputTable } from '../../../kit/index.js';
import type { DashAction, DashTypes } from './sim/types.js';

export const INPUTS = {
  thrust: { keys: ['Space', 'KeyW', 'ArrowUp'], gamepad: ['a', 'rt', 'up'], lasts: true },
} satisfies InputTable;

export const thrust = (down: boolean): DashAction => ({ type: 'hold', control: 'thrust', down });

/** A press anywhere fires the jet. */
export function createControls({ act }: ControlsContext<DashTypes>): Controls<keyof typeof INPUTS> {
  // Several keys and fingers can hold it. It is let go when the last of them is.
  let holders = 0;

  function count(change: number): void {
    holders += change;
    act(thrust(holders > 0));
  }

  const press = () => count(1);
  const release = () => count(-1);
  return { press, release, pointer: { down: press, up: release, cancel: release } };
}
