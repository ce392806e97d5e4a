// What comes up, and when. Any change here changes outcomes, and so needs a new rules number.
import type { News, Variant } from './types.js';

export interface Pattern {
  /** In the order in which they rise. The director turns and mirrors the whole. */
  cast: { hole: number; variant: Variant }[];
  /** The time from one to the next, in beats. */
  stagger: number;
}

const cast = (variant: Variant, ...holes: number[]) => holes.map((hole) => ({ hole, variant }));
const together = (...parts: Pattern['cast'][]): Pattern => ({ cast: parts.flat(), stagger: 0 });
const inTurn = (...parts: Pattern['cast'][]): Pattern => ({ cast: parts.flat(), stagger: 0.5 });

const EDGE = together(cast('standard', 0, 1, 2));
const MIDDLE = together(cast('standard', 3, 4, 5));
const DIAGONAL = together(cast('standard', 0, 4, 8));
const GAP = together(cast('standard', 0), cast('decoy', 1), cast('standard', 2));
const CORNERS = inTurn(cast('standard', 0, 2, 8, 6));
const ESCORT = together(cast('standard', 3), cast('fire', 4), cast('standard', 5));
const SNAKE = inTurn(cast('standard', 0, 1, 2, 5, 4, 3));
const MINEFIELD = together(cast('decoy', 1, 3, 5, 7), cast('standard', 0, 4, 8));
const RING = inTurn(cast('decoy', 4), cast('standard', 0, 1, 2, 5, 8, 7, 6, 3));
const SWARM = together(cast('standard', 0, 1, 2, 5, 4, 3, 6, 7, 8));
const HORDE = inTurn(cast('zombie', 0, 4, 8));
const INFERNO = inTurn(cast('decoy', 4), cast('fire', 1, 5, 7, 3));

/** Time or points: there is seldom long enough for both. */
const DILEMMA = together(cast('zombie', 0), cast('golden', 8));
const GUARDED = together(cast('decoy', 1, 3), cast('golden', 0));

/** Each adds to those before it. */
interface Stage {
  /** In seconds of the clock's running. */
  from: number;
  /** What it opens with, and the notice for that. */
  opener?: { news: News; act: Variant | Pattern };
  /** The weights of the moles that come singly. */
  singles?: Partial<Record<Variant, number>>;
  patterns?: Pattern[];
  /** The company that a golden mole may come in. */
  escorts?: Pattern[];
}

export const STAGES: Stage[] = [
  { from: 0, singles: { standard: 10 }, patterns: [EDGE, MIDDLE, DIAGONAL] },
  { from: 9, opener: { news: 'decoy', act: 'decoy' }, singles: { decoy: 2.4 }, patterns: [GAP, CORNERS] },
  { from: 18, opener: { news: 'fire', act: 'fire' }, singles: { fire: 2.5 }, patterns: [ESCORT] },
  { from: 28, opener: { news: 'zombie', act: 'zombie' }, singles: { zombie: 1.2 }, escorts: [DILEMMA] },
  { from: 39, opener: { news: 'snake', act: SNAKE }, patterns: [SNAKE] },
  {
    from: 50,
    opener: { news: 'minefield', act: MINEFIELD },
    singles: { decoy: 3.5 },
    patterns: [MINEFIELD],
    escorts: [GUARDED],
  },
  { from: 62, opener: { news: 'ring', act: RING }, patterns: [RING] },
  { from: 74, opener: { news: 'swarm', act: SWARM }, patterns: [SWARM] },
  { from: 86, opener: { news: 'horde', act: HORDE }, singles: { zombie: 2 }, patterns: [HORDE] },
  { from: 97, opener: { news: 'inferno', act: INFERNO }, singles: { fire: 4 }, patterns: [INFERNO] },
];

/** How many ways there are to turn and mirror a pattern. */
export const TURNS = 8;

export function turned(hole: number, turn: number): number {
  const column = turn & 1 ? 2 - (hole % 3) : hole % 3;
  const row = turn & 2 ? 2 - Math.floor(hole / 3) : Math.floor(hole / 3);
  return turn & 4 ? 3 * column + row : 3 * row + column;
}
