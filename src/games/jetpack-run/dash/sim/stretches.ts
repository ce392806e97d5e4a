// The designed stretches. Each has a line, which its coins mark, and parts that are placed about that line.
// `at` is in beats from the stretch's start, and a height is in per cent of the cave, from the floor.
import type { Gift } from './types.js';

/** Above the line, or below it. */
export type Side = 1 | -1;
const ABOVE = 1;
const BELOW = -1;

export type Line = [at: number, height: number][];

export type Part = { at: number } & (
  | { type: 'wall'; side: Side; lean?: number; swing?: number }
  | { type: 'rail'; side: Side; until: number }
  | { type: 'tunnel'; until: number }
  | { type: 'spinner'; side: Side }
  | { type: 'ruby'; side: Side }
  | { type: 'gift'; gift: Gift; rise: number }
  | { type: 'boomerang'; from: number; to: number }
  | { type: 'dragon'; volleys: [at: number, ...gaps: number[]][] }
  | { type: 'ring' }
);

export interface Stretch {
  line: Line;
  /** A harder way, marked by emeralds. */
  dare?: Line;
  parts: Part[];
  /** Widens its gaps, which a steep line needs. */
  room?: number;
  /** Whether it is never turned upside down. */
  isUpright?: boolean;
}

/** Fire from the floor or the ceiling. Its root stands `lean` units further on than its tip. */
const wall = (at: number, side: Side, lean = 0): Part => ({ type: 'wall', at, side, lean });
const gate = (at: number, lean = 0) => [wall(at, ABOVE, lean), wall(at, BELOW, -lean)];
/** A wall whose tip rises by up to `swing` units, and is back in its place as she passes. */
const piston = (at: number, side: Side, swing: number): Part => ({ type: 'wall', at, side, swing });
const lift = (at: number, swing: number) => [piston(at, ABOVE, swing), piston(at, BELOW, swing)];
const jaws = (at: number) => [piston(at, ABOVE, -56), piston(at, BELOW, 56)];
/** Fire that runs beside the line. */
const rail = (at: number, until: number, side: Side): Part => ({ type: 'rail', at, until, side });
/** Fire close along both sides of the dare. */
const tunnel = (at: number, until: number): Part => ({ type: 'tunnel', at, until });
const spinner = (at: number, side: Side): Part => ({ type: 'spinner', at, side });
const ruby = (at: number, side: Side): Part => ({ type: 'ruby', at, side });
const gift = (at: number, what: Gift, rise = 0): Part => ({ type: 'gift', at, gift: what, rise });
/** It comes in `from` that many gaps above the line, turns behind her, and leaves at `to`. */
const boomerang = (at: number, from: number, to: number): Part => ({ type: 'boomerang', at, from, to });
/** Each volley has its beat, and then a ball of ice for each number: that many gaps above the line. */
const dragon = (...volleys: [number, ...number[]][]): Part => ({ type: 'dragon', at: 0, volleys });
const ring = (at: number): Part => ({ type: 'ring', at });

/** By pool, and then by name. */
// prettier-ignore
export const STRETCHES = {
  opening: {
    takeOff: { line: [[0, 17], [1.7, 50], [2.4, 50], [4, 24]], parts: [], isUpright: true },
  },
  easy: {
    hurdle: {
      line: [[0, 30], [1.6, 60], [2.2, 60], [4, 28]],
      parts: [wall(1.9, BELOW), ruby(1.9, BELOW)],
    },
    overAndUnder: {
      line: [[0, 46], [1.1, 60], [3.2, 38], [4, 44]],
      parts: [wall(1.1, BELOW, -50), wall(3.2, ABOVE, -50), ruby(3.2, ABOVE)],
    },
    doorway: {
      line: [[0, 34], [1.6, 54], [2.6, 54], [4, 70]],
      parts: [...gate(2.1), ruby(2.1, ABOVE)],
    },
    bridge: {
      line: [[0, 36], [1.2, 56], [2.9, 56], [4, 40]],
      parts: [wall(1.4, BELOW, -70), rail(1.4, 2.7, BELOW), wall(2.7, BELOW, 70), ruby(2.05, BELOW)],
    },
    steps: {
      line: [[0, 28], [1, 36], [2.2, 52], [3.4, 68], [4, 68]],
      parts: [wall(1, BELOW), wall(2.2, BELOW), wall(3.4, BELOW), ruby(3.4, BELOW)],
    },
  },
  medium: {
    slalom: {
      line: [[0, 48], [0.8, 62], [2.1, 34], [3.4, 64], [4, 58]],
      parts: [wall(0.8, BELOW), wall(2.1, ABOVE), ruby(2.1, ABOVE), wall(3.4, BELOW)],
    },
    twoDoors: {
      line: [[0, 36], [1, 30], [1.3, 30], [2.9, 68], [4, 62]],
      parts: [...gate(1.1), ...gate(3.1), ruby(3.1, BELOW)],
    },
    corridor: {
      line: [[0, 40], [0.9, 50], [3.2, 50], [4, 62]],
      parts: [
        wall(1.2, ABOVE, -90), rail(1.2, 2.9, ABOVE), wall(1.2, BELOW, -90), rail(1.2, 2.9, BELOW),
        ruby(1.7, ABOVE), ruby(2.6, BELOW),
      ],
    },
    ramp: {
      room: 1.25,
      line: [[0, 24], [0.6, 24], [3.4, 76], [4, 76]],
      parts: [wall(1.2, BELOW), rail(1.2, 2.8, BELOW), wall(3.5, ABOVE), wall(0.6, ABOVE, 60), ruby(3.5, ABOVE)],
    },
    valley: {
      line: [[0, 62], [0.7, 62], [2.05, 26], [3.4, 62], [4, 62]],
      parts: [wall(0.6, BELOW, -60), wall(2.05, ABOVE, -80), wall(2.05, ABOVE, 80), ruby(2.05, ABOVE), wall(3.5, BELOW, 60)],
    },
  },
  hard: {
    zigzag: {
      line: [[0, 44], [0.7, 36], [1.65, 62], [2.6, 36], [3.55, 62], [4, 60]],
      parts: [wall(0.7, ABOVE), wall(1.65, BELOW), ruby(1.65, BELOW), wall(2.6, ABOVE), wall(3.55, BELOW)],
    },
    stairs: {
      line: [[0, 24], [0.8, 26], [2.1, 50], [3.4, 74], [4, 74]],
      parts: [...gate(0.8), ...gate(2.1), ...gate(3.4), ruby(2.1, ABOVE)],
    },
    threeDoors: {
      line: [[0, 56], [0.8, 64], [2.1, 32], [3.4, 64], [4, 60]],
      parts: [...gate(0.8, 50), ...gate(2.1, -50), ...gate(3.4, 50), ruby(3.4, BELOW)],
    },
    chute: {
      room: 1.25,
      line: [[0, 76], [0.6, 76], [3.4, 24], [4, 24]],
      parts: [wall(1.1, ABOVE), wall(1.1, BELOW), rail(1.1, 2.9, ABOVE), rail(1.1, 2.9, BELOW), ...gate(3.7), ruby(3.7, BELOW)],
    },
    plunge: {
      line: [[0, 76], [0.8, 78], [2.55, 24], [2.8, 24], [4, 48]],
      parts: [wall(0.8, BELOW, -40), ruby(0.8, BELOW), ...gate(2.65), wall(3.9, BELOW)],
    },
  },
  spinning: {
    windmill: {
      line: [[0, 48], [1.1, 62], [3, 38], [4, 46]],
      parts: [spinner(1.1, BELOW), wall(1.1, ABOVE), spinner(3, ABOVE), wall(3, BELOW), ruby(3, BELOW)],
    },
    gears: {
      line: [[0, 40], [1.2, 50], [2, 50], [3.4, 66], [4, 66]],
      parts: [spinner(1.6, ABOVE), spinner(1.6, BELOW), wall(3.5, BELOW), ruby(3.5, BELOW)],
    },
    mills: {
      line: [[0, 36], [0.8, 42], [2.1, 62], [3.4, 42], [4, 42]],
      parts: [spinner(0.8, BELOW), spinner(2.1, BELOW), spinner(3.4, ABOVE), wall(2.1, ABOVE), ruby(2.1, ABOVE)],
    },
  },
  moving: {
    lifts: {
      line: [[0, 42], [1.1, 36], [3.1, 62], [4, 58]],
      parts: [...lift(1.1, 120), ...lift(3.1, -120), ruby(3.1, ABOVE)],
    },
    jaws: {
      line: [[0, 44], [0.9, 52], [2.2, 42], [3.5, 56], [4, 56]],
      parts: [...jaws(0.9), ...jaws(2.2), ...jaws(3.5), ruby(2.2, BELOW)],
    },
    pistons: {
      line: [[0, 52], [0.8, 62], [2.1, 38], [3.4, 62], [4, 58]],
      parts: [piston(0.8, BELOW, -170), piston(2.1, ABOVE, 170), piston(3.4, BELOW, -170), ruby(3.4, BELOW)],
    },
  },
  fork: {
    lowRoad: {
      line: [[0, 48], [1.3, 74], [2.8, 74], [4, 48]],
      dare: [[0, 48], [1.1, 24], [3, 24], [4, 48]],
      parts: [tunnel(1.4, 2.7)],
    },
    needle: {
      line: [[0, 42], [1.3, 16], [2.8, 16], [4, 42]],
      dare: [[0, 42], [1.1, 62], [3, 62], [4, 42]],
      parts: [tunnel(1.4, 2.7)],
    },
  },
  boomerang: {
    duck: {
      line: [[0, 48], [1.4, 34], [2.8, 34], [4, 56]],
      parts: [boomerang(2.1, 1, 2.6), wall(3.9, BELOW)],
    },
    lasso: {
      line: [[0, 38], [1.3, 50], [2.9, 50], [4, 38]],
      parts: [boomerang(2.1, 1.2, -1.2), wall(3.9, ABOVE)],
    },
  },
  boomerangs: {
    pair: {
      line: [[0, 42], [0.7, 36], [1.6, 36], [2.8, 62], [4, 62]],
      parts: [boomerang(1.1, 1, 2.6), wall(1.1, BELOW), boomerang(3.3, -1, -2.6), wall(3.3, ABOVE)],
    },
    juggle: {
      line: [[0, 54], [0.6, 58], [1.6, 58], [2.7, 42], [4, 42]],
      parts: [boomerang(1.1, -1.2, 1.2), boomerang(3.2, 1.2, -1.2), boomerang(3.5, -2.4, 2.4)],
    },
  },
  ring: {
    bonfire: { line: [[0, 22], [0.9, 6], [3, 6], [4, 26]], parts: [ring(1.3)], isUpright: true },
    highWire: { line: [[0, 42], [0.9, 32], [3, 32], [4, 40]], parts: [ring(1.3)], isUpright: true },
  },
  magnet: {
    shower: {
      line: [[0, 44], [0.9, 50], [2.2, 64], [4, 40]],
      dare: [[1.3, 40], [2.2, 36], [3.1, 76], [4, 64]],
      parts: [gift(0.9, 'magnet')],
    },
  },
  mount: {
    hive: { line: [[0, 44], [1, 44], [2, 66], [3, 40], [4, 60]], parts: [gift(0.9, 'mount')] },
  },
  heart: {
    ledge: {
      line: [[0, 44], [1.6, 40], [2.4, 40], [4, 54]],
      parts: [gift(1.8, 'heart', 130), wall(3.4, ABOVE, 60)],
    },
  },
  dragon: {
    chase: {
      line: [[0, 50], [1.6, 50], [3.2, 70], [5, 32], [6.8, 62], [8, 50]],
      parts: [dragon([1.8, -1, -2], [3.2, -1, -2, -3], [5, 1, 2, 3], [6.8, -1, -2, 1], [7.8, 1, -1])],
    },
  },
  fury: {
    blizzard: {
      line: [[0, 50], [1.5, 66], [2.9, 32], [4.3, 68], [5.7, 34], [7, 60], [8, 50]],
      parts: [dragon([1.5, 1, -1, -2, -3], [2.9, -1, 1, 2, 3], [4.3, 1, -1, -2, -3], [5.7, -1, 1, 2, 3], [7, 1, 2, -1, -2], [7.9, 1, 2, -1, -2])],
    },
    hail: {
      line: [[0, 40], [1.5, 26], [2.5, 42], [3.5, 58], [4.5, 74], [6, 36], [7, 52], [8, 46]],
      parts: [dragon([1.5, -1, 1, 2], [2.5, -1, -2, 1], [3.5, -1, 1, 2], [4.5, 1, -1, -2], [6, -1, 1, 2, 3], [7, 1, 2, -1, -2], [7.9, 1, -1])],
    },
  },
} satisfies Record<string, Record<string, Stretch>>;

export type Pool = keyof typeof STRETCHES;
