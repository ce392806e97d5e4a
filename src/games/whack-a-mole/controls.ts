import type { Point } from '../../core/maths.js';
import type { Input, RunContext } from '../../player/run/engine.js';
import { CELL, HOLES } from './sim/layout.js';
import type { MoleTypes } from './sim/types.js';

/** Two sets, each in the holes' order. Codes name places, so the block is the same on any layout. */
const KEYS = [
  ...[...'QWEASDZXC'].map((letter) => `Key${letter}`),
  ...[...'789456123'].map((digit) => `Numpad${digit}`),
];

const holeAt = (at: Point) =>
  HOLES.findIndex(({ x, y }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= CELL / 2);

export interface Controls extends Input {
  /** Where the mallet is held, and whether by the keyboard. */
  at?: Point;
  usesKeys?: boolean;
}

/** Turns presses and keys into whacks. */
export function createControls({ act }: RunContext<MoleTypes>): Controls {
  const whack = (hole: number, at: Point | undefined, usesKeys: boolean) => {
    controls.at = at;
    controls.usesKeys = usesKeys;
    if (hole >= 0) act({ type: 'whack', hole });
  };
  const controls: Controls = {
    pointer: {
      down: (_, at) => whack(holeAt(at), at, false),
      move: (_, at) => (controls.at = at),
    },
    keys: {
      codes: KEYS,
      down(code) {
        const hole = KEYS.indexOf(code) % HOLES.length;
        whack(hole, HOLES[hole], true);
      },
    },
  };
  return controls;
}
