import { mix, type Controls, type ControlsContext, type InputTable, type Point } from '../../kit/index.js';
import { CELL, HOLES } from './sim/layout.js';
import type { MoleTypes, WhackAction } from './sim/types.js';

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

/** In a watched run, the mallet sets out for its next hole this many ticks before the whack. */
const MIME_TICKS = 10;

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
    mime({ hole }: WhackAction, ticksLeft) {
      if (ticksLeft > MIME_TICKS) return;
      const to = HOLES[hole]!;
      const from = controls.at ?? to;
      const share = 1 / (ticksLeft + 1);
      controls.at = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
    },
  };
  return controls;
}
