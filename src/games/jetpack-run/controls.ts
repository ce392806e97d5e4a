import { ICONS, type Controls, type ControlsContext, type InputTable } from '../../kit/index.js';
import type { Control, JetpackAction, JetpackTypes } from './sim/types.js';

const DROP_ICON = 'M12 3c12 13 4 18 0 18S0 16 12 3';

export const INPUTS = {
  left: {
    keys: ['KeyA', 'ArrowLeft'],
    gamepad: ['left'],
    lasts: true,
    button: { icon: ICONS.left, side: 'left' },
  },
  right: {
    keys: ['KeyD', 'ArrowRight'],
    gamepad: ['right'],
    lasts: true,
    button: { icon: ICONS.right, side: 'left' },
  },
  throw: { keys: ['Space'], gamepad: ['x', 'rb'], button: { icon: DROP_ICON, side: 'right' } },
  dive: { keys: ['KeyS', 'ArrowDown'], gamepad: ['b', 'down'], button: { icon: ICONS.down, side: 'right' } },
  thrust: {
    keys: ['KeyW', 'ArrowUp'],
    gamepad: ['a', 'rt', 'up'],
    lasts: true,
    button: { icon: ICONS.up, side: 'right' },
  },
} satisfies InputTable;

type Input = keyof typeof INPUTS;

const isHeld = (input: Input): input is Control => input !== 'dive' && input !== 'throw';

export const releaseHeld = ({ held }: { held: Partial<Record<Control, boolean>> }): JetpackAction[] =>
  (Object.keys(held) as Control[])
    .filter((control) => held[control])
    .map((control) => ({ type: 'hold', control, down: false }));

/** A press on the field flies forward, for play with one hand. */
export function createControls({ act }: ControlsContext<JetpackTypes>): Controls<Input> {
  // Several keys and fingers can hold one control. It is let go when the last of them is.
  const holders = { left: 0, right: 0, thrust: 0 };

  function hold(control: Control, isDown: boolean): void {
    holders[control] += isDown ? 1 : -1;
    act({ type: 'hold', control, down: holders[control] > 0 });
  }

  function fly(isDown: boolean): void {
    hold('right', isDown);
    hold('thrust', isDown);
  }

  return {
    press(input) {
      if (isHeld(input)) hold(input, true);
      else act({ type: input });
    },
    release(input) {
      if (isHeld(input)) hold(input, false);
    },
    pointer: { down: () => fly(true), up: () => fly(false), cancel: () => fly(false) },
  };
}
