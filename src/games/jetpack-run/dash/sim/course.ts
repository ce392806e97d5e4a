// Deals the stretches of a run, and says where their lines lie in the world.
import { clamp, mix, type Random } from '../../../../kit/rules.js';
import { STRETCHES, type Line, type Pool, type Stretch } from './stretches.js';
import { CEILING_Y, FLOOR_Y, paceAt, type Difficulty } from './tuning.js';

/** Every run draws from the same pools in the same order, so that one seed is worth about as much as another. */
const LANDS: Pool[][] = [
  ['opening', 'easy', 'easy', 'magnet', 'easy', 'ring', 'boomerang'],
  ['mount', 'medium', 'spinning', 'fork', 'medium', 'dragon'],
  ['heart', 'moving', 'medium', 'magnet', 'moving', 'ring', 'boomerangs', 'hard'],
  ['mount', 'hard', 'spinning', 'fork', 'hard', 'boomerangs', 'moving', 'fury'],
  ['heart', 'hard', 'ring', 'spinning', 'magnet', 'hard', 'boomerangs', 'hard', 'fury'],
];

const FIRST_COIN_AT = 330;
/** The beats between two stretches: some to breathe, and more for each unit of height from one line to the next. */
const REST = { least: 0.45, perUnit: 1 / 280, atBorder: 0.8 };

/** A stretch in its place. `unit` is the length of its beats. */
export interface Leg {
  stretch: Stretch;
  left: number;
  unit: number;
  gap: number;
  /** -1 if it is upside down. */
  up: 1 | -1;
}

export interface Course {
  legs: Leg[];
  /** Where each land ends. */
  borders: number[];
}

export function legAt(left: number, stretch: Stretch, up: Leg['up'], difficulty: Difficulty): Leg {
  const { unit, gap } = paceAt(left, difficulty);
  return { stretch, left, unit, gap: gap * (stretch.room ?? 1), up };
}

export const beatsOf = ({ line }: Stretch): number => line.at(-1)![0];

export const xOf = ({ left, unit }: Leg, at: number): number => left + at * unit;

/** A line eases from each of its points to the next. */
export function yOf(
  { stretch, up }: Pick<Leg, 'stretch' | 'up'>,
  at: number,
  line: Line = stretch.line,
): number {
  const next = line.findIndex(([beat]) => beat > at);
  const index = next < 0 ? line.length - 1 : Math.max(1, next);
  const [start, from] = line[index - 1]!;
  const [end, to] = line[index]!;
  const along = clamp((at - start) / (end - start), 0, 1);
  const height = mix(from, to, along * along * (3 - 2 * along)) / 100;
  return up > 0 ? mix(FLOOR_Y, CEILING_Y, height) : mix(CEILING_Y, FLOOR_Y, height);
}

/** Returns what draws from a pool. No stretch comes again until the rest of its pool has. */
function createDealer(random: Random): (pool: Pool) => Stretch {
  const decks: Partial<Record<Pool, Stretch[]>> = {};
  return (pool) => {
    if (!decks[pool]?.length) decks[pool] = Object.values<Stretch>(STRETCHES[pool]);
    const deck = decks[pool];
    return deck.splice(Math.floor(random() * deck.length), 1)[0]!;
  };
}

/** The leg that comes after another, with time to fly from one line to the next. */
function legAfter(last: Leg, stretch: Stretch, up: Leg['up'], difficulty: Difficulty, pause = 0): Leg {
  const end = beatsOf(last.stretch);
  const climb = Math.abs(yOf({ stretch, up }, 0) - yOf(last, end));
  return legAt(xOf(last, end + pause + REST.least + climb * REST.perUnit), stretch, up, difficulty);
}

export function planCourse(random: Random, difficulty: Difficulty): Course {
  const deal = createDealer(random);
  const legs: Leg[] = [];
  const borders = LANDS.map((pools) => {
    for (const [index, pool] of pools.entries()) {
      const stretch = deal(pool);
      const up = stretch.isUpright || random() < 0.5 ? 1 : -1;
      const last = legs.at(-1);
      const pause = index ? 0 : 1.5 * REST.atBorder;
      legs.push(
        last ? legAfter(last, stretch, up, difficulty, pause) : legAt(FIRST_COIN_AT, stretch, up, difficulty),
      );
    }
    const last = legs.at(-1)!;
    return xOf(last, beatsOf(last.stretch) + REST.atBorder);
  });
  return { legs, borders };
}
