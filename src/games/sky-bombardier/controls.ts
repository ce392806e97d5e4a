import { ICONS, type Controls, type ControlsContext, type InputTable } from '../../kit/index.js';
import type { BomberAction, BomberTypes } from './sim/types.js';

const MISSILE_ICON = 'M3 8l3 3h10l5 1-5 1H6l-3 3z';
const BOMB_ICON = 'M9 3l3 5 3-5zM12 9c6 1 5 12 0 12S6 10 12 9';

export const INPUTS = {
  up: { keys: ['ArrowUp'], gamepad: ['up'], button: { icon: ICONS.up, side: 'left' } },
  down: { keys: ['ArrowDown'], gamepad: ['down'], button: { icon: ICONS.down, side: 'left' } },
  missile: { keys: ['ArrowRight'], gamepad: ['x', 'b', 'rb'], button: { icon: MISSILE_ICON, side: 'right' } },
  bomb: { keys: ['Space'], gamepad: ['a', 'rt'], button: { icon: BOMB_ICON, side: 'right' } },
} satisfies InputTable;

type Input = keyof typeof INPUTS;

const ACTIONS: Record<Input, BomberAction> = {
  up: { type: 'nudge', direction: 'up' },
  down: { type: 'nudge', direction: 'down' },
  missile: { type: 'missile' },
  bomb: { type: 'bomb' },
};

/** Each input is one action. A press on the field drops a bomb. */
export const createControls = ({ act }: ControlsContext<BomberTypes>): Controls<Input> => ({
  press: (input) => act(ACTIONS[input]),
  pointer: { down: () => act(ACTIONS.bomb) },
});
