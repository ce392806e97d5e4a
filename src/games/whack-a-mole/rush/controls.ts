import type { Controls, ControlsContext, Point } from '../../../kit/index.js';
import { holeOf, holeTowards } from '../controls.js';
import type { RushTypes } from './sim/types.js';

export interface RushControls extends Controls {
  /** Where a mouse hovers or a stick points. A finger never does, so its mallet leaves the field after each blow. */
  hoversAt?: Point;
  /** Whether the last whack was by the keyboard. */
  usesKeys?: boolean;
}

/** Turns presses, keys and a stick into whacks. */
export function createControls({ state, act }: ControlsContext<RushTypes>): RushControls {
  const { holes, cell } = state.layout;
  const pressed = new Set<number>();
  let pointedAt: number | undefined;
  const holeAt = (at: Point) =>
    holes.findIndex(
      ({ x, y }) => Math.abs(at.x - x) <= cell.width / 2 && Math.abs(at.y - y) <= cell.height / 2,
    );

  const controls: RushControls = {
    press(input) {
      if (input !== 'whack') controls.hoversAt = undefined;
      controls.usesKeys = true;
      act({ type: 'whack', hole: holeOf(input, pointedAt) });
    },
    stick(at) {
      pointedAt = holeTowards(at, pointedAt);
      controls.hoversAt = holes[pointedAt];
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
