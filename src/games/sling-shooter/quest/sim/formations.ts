// The shapes that squads fly in. Each lines up with the sling now and then, which is the moment to shoot.
import type { Point } from '../../../../kit/rules.js';
import { sine, turned } from './geometry.js';

/** Between the middles of two neighbours. */
const GAP = 52;

/** A member's place, from the squad's middle. The sling is straight down. */
type Formation = (index: number, count: number, seconds: number) => Point;

const inLine = (index: number, count: number) => ((count - 1) / 2 - index) * GAP;

/** The row of a pin, counted from the head pin's 0. */
const rowOf = (index: number) => Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);

export const FORMATIONS = {
  /** Bowling pins. */
  rack(index, count, seconds) {
    const row = rowOf(index);
    const place = { x: (index - (row * (row + 2)) / 2) * GAP, y: (rowOf(count - 1) / 2 - row) * GAP * 0.88 };
    return turned(place, 0.03 * sine(seconds / 4));
  },

  pendulum: (index, count, seconds) => turned({ x: 0, y: inLine(index, count) }, 0.13 * sine(seconds / 4.4)),

  propeller: (index, count, seconds) => turned({ x: 0, y: inLine(index, count) }, seconds / 6.5),

  snake: (index, count, seconds) => ({
    x: 36 * sine(seconds / 2.6 + index / 6),
    y: inLine(index, count) * 0.9,
  }),

  /** The first member is the hub. */
  wheel(index, count, seconds) {
    const radius = index && Math.max(GAP + 6, count * 8.4);
    return turned({ x: 0, y: radius }, index / (count - 1) + seconds / 7);
  },

  /** Four arms about the first member. */
  cross: (index, _, seconds) =>
    turned({ x: 0, y: Math.ceil(index / 4) * (GAP - 2) }, index / 4 + seconds / 9),

  /** It flaps, from a row to a sharp V. */
  vee(index, count, seconds) {
    const along = inLine(index, count);
    return turned({ x: along, y: 30 }, -Math.sign(along) * (0.1 + 0.05 * sine(seconds / 3)));
  },

  /** Rows of four that slide past each other. */
  ranks(index, count, seconds) {
    const row = Math.floor(index / 4);
    return {
      x: inLine(index % 4, 4) + 20 * sine(seconds / 3.6 + row / 2),
      y: inLine(row, Math.ceil(count / 4)),
    };
  },
} satisfies Record<string, Formation>;

export type FormationName = keyof typeof FORMATIONS;
