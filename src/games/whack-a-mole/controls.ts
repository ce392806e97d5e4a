import type { Point } from '../../core/maths.js';
import type { KeyListener } from '../../platform/keys.js';
import type { PointerListener } from '../../platform/pointer.js';
import type { PlayContext } from '../../shell/play/engine.js';
import { CELL, HOLES } from './sim/layout.js';
import type { MoleTypes } from './sim/types.js';

/** Two sets, each in the holes' order. Codes name places, so the block is the same on any layout. */
const KEYS = [
  ...[...'QWEASDZXC'].map((letter) => `Key${letter}`),
  ...[...'789456123'].map((digit) => `Numpad${digit}`),
];

/** Turns presses and keys into whacks. */
export class Controls {
  /** Where the mallet is held, and whether by the keyboard. */
  at?: Point;
  usesKeys = false;
  readonly pointer: PointerListener;
  readonly keys: KeyListener;

  constructor({ act }: PlayContext<MoleTypes>) {
    const whack = (hole: number, at: Point | undefined, usesKeys: boolean) => {
      this.at = at;
      this.usesKeys = usesKeys;
      if (hole >= 0) act({ type: 'whack', hole });
    };
    const holeAt = (at: Point) =>
      HOLES.findIndex(({ x, y }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= CELL / 2);
    this.pointer = {
      down: (_, at) => whack(holeAt(at), at, false),
      move: (_, at) => (this.at = at),
    };
    this.keys = {
      codes: KEYS,
      down(code) {
        const hole = KEYS.indexOf(code) % HOLES.length;
        whack(hole, HOLES[hole], true);
      },
    };
  }
}
