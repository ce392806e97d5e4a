import type { Controls, ControlsContext, Point } from '../../../kit/index.js';
import { INPUTS } from '../controls.js';
import type { RushTypes } from './sim/types.js';

export interface RushControls extends Controls {
  /** Where a mouse hovers. A finger never does, so its mallet leaves the field after each blow. */
  hoversAt?: Point;
  /** Whether the last whack was by the keyboard. */
  usesKeys?: boolean;
}

/** Turns presses and keys into whacks. */
export function createControls({ state, act }: ControlsContext<RushTypes>): RushControls {
  const { holes, cell } = state.layout;
  const pressed = new Set<number>();
  const holeAt = (at: Point) =>
    holes.findIndex(
      ({ x, y }) => Math.abs(at.x - x) <= cell.width / 2 && Math.abs(at.y - y) <= cell.height / 2,
    );

  const controls: RushControls = {
    press(input) {
      controls.hoversAt = undefined;
      controls.usesKeys = true;
      act({ type: 'whack', hole: Object.keys(INPUTS).indexOf(input) });
    },
    pointer: {
      down(id, at) {
        const hole = holeAt(at);
        pressed.add(id);
        controls.usesKeys = false;
        if (hole >= 0) act({ type: 'whack', hole });
      },
      move(id, at) {
        if (!pressed.has(id) || controls.hoversAt) controls.hoversAt = at;
      },
      up: (id) => pressed.delete(id),
      cancel: (id) => pressed.delete(id),
    },
  };
  return controls;
}
