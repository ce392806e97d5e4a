import type { Controls, ControlsContext, InputTable, Point } from '../../kit/index.js';
import { CELL, HOLES } from './sim/layout.js';
import type { MoleTypes } from './sim/types.js';

/** One for each hole, in the holes' order. */
export const INPUTS = {
  'top-left': { keys: ['KeyQ', 'Numpad7'] },
  top: { keys: ['KeyW', 'Numpad8'] },
  'top-right': { keys: ['KeyE', 'Numpad9'] },
  left: { keys: ['KeyA', 'Numpad4'] },
  middle: { keys: ['KeyS', 'Numpad5'] },
  right: { keys: ['KeyD', 'Numpad6'] },
  'bottom-left': { keys: ['KeyZ', 'Numpad1'] },
  bottom: { keys: ['KeyX', 'Numpad2'] },
  'bottom-right': { keys: ['KeyC', 'Numpad3'] },
} satisfies InputTable;

const holeAt = (at: Point) =>
  HOLES.findIndex(({ x, y }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= CELL / 2);

export interface MoleControls extends Controls {
  /** Where the mallet is held. */
  at?: Point;
  /** Whether the last whack was by the keyboard. */
  usesKeys?: boolean;
}

/** Turns presses and keys into whacks. */
export function createControls({ act }: ControlsContext<MoleTypes>): MoleControls {
  const controls: MoleControls = {
    press(input) {
      const hole = Object.keys(INPUTS).indexOf(input);
      controls.at = HOLES[hole];
      controls.usesKeys = true;
      act({ type: 'whack', hole });
    },
    pointer: {
      down(_, at) {
        const hole = holeAt(at);
        controls.at = at;
        controls.usesKeys = false;
        if (hole >= 0) act({ type: 'whack', hole });
      },
      move(_, at) {
        controls.at = at;
      },
    },
  };
  return controls;
}
