// Packs actions of any shape into bytes that deflate well. An action is a pattern, which most share with many
// others, and the numbers that fill it in:
//
//   { tick: 95, type: 'shoot', pullX: -0.25, pullY: 0.965 }    20 ticks after the action before
//   { tick: 1,  type: 'shoot', pullX: 200,   pullY: 200 }      its pattern, with a scale in each number's place
//   20, -50, 193                                               its numbers, scaled to be whole
//
// Any other value stays in the pattern, so nothing is lost. It is never taken for a scale, since those are whole.
import { MAX_BYTES, tooLarge } from './read-replay.js';
import type { RecordedAction } from './replay.js';

/** Whole numbers, steps of 0.005 and steps of 0.001. */
const SCALES: unknown[] = [1, 200, 1000];
/** A larger number stays in its pattern. This one still fits in 32 bits with its sign. */
const LARGEST = 1_000_000;

type Pattern = Record<string, unknown>;

export interface PackedActions {
  count: number;
  patterns: Pattern[];
  /** The index of each action's pattern, and then all the actions' numbers. */
  bytes: Uint8Array;
}

function scaleOf(value: unknown): number | undefined {
  if (typeof value !== 'number' || Math.abs(value) > LARGEST) return undefined;
  return (SCALES as number[]).find((scale) => Math.round(value * scale) / scale === value);
}

const mapValues = (record: Pattern, change: (value: unknown) => unknown): Pattern =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

/** As Protocol Buffers writes a `sint32`: the sign in the lowest bit, and seven bits to a byte. */
function writeVarints(numbers: number[]): Uint8Array {
  const bytes: number[] = [];
  for (const number of numbers) {
    let rest = ((number << 1) ^ (number >> 31)) >>> 0;
    for (; rest >= 0x80; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
    bytes.push(rest);
  }
  return new Uint8Array(bytes);
}

/** Returns a function that gives the next number, and throws when there is none. */
function readVarints(bytes: Uint8Array): () => number {
  let offset = 0;
  return () => {
    let bits = 0;
    for (let shift = 0; shift < 32 && offset < bytes.length; shift += 7) {
      const byte = bytes[offset++]!;
      bits |= (byte & 0x7f) << shift;
      if (byte < 0x80) return (bits >>> 1) ^ -(bits & 1);
    }
    throw new RangeError('A number is missing.');
  };
}

export function packActions(actions: RecordedAction[]): PackedActions {
  const indexByPattern = new Map<string, number>();
  const numbers: number[] = [];
  const takeNumber = (value: unknown) => {
    const scale = scaleOf(value);
    if (scale) numbers.push(Math.round((value as number) * scale));
    return scale ?? value;
  };
  const indexes = actions.map((action, index) => {
    const gap = action.tick - (actions[index - 1]?.tick ?? 0);
    const pattern = JSON.stringify(mapValues({ ...action, tick: gap }, takeNumber));
    if (!indexByPattern.has(pattern)) indexByPattern.set(pattern, indexByPattern.size);
    return indexByPattern.get(pattern)!;
  });
  return {
    count: actions.length,
    patterns: [...indexByPattern.keys()].map((pattern) => JSON.parse(pattern)),
    bytes: writeVarints(indexes.concat(numbers)),
  };
}

/** Throws on anything that {@link packActions} could not have made, unless checking the actions would find it. */
export function unpackActions({ count, patterns, bytes }: PackedActions): Pattern[] {
  const next = readVarints(bytes);
  // As JSON, no action is shorter than half its pattern, or than its tick alone.
  const leastSizes = patterns.map((pattern) => Math.max(JSON.stringify(pattern).length / 2, 10));
  const chosen: Pattern[] = [];
  let size = 0;
  while (chosen.length < count) {
    const index = next();
    if (!patterns[index]) throw new RangeError('A pattern is missing.');
    chosen.push(patterns[index]);
    // One byte can stand for a pattern of any size, so this is counted before anything is built.
    size += leastSizes[index]!;
    if (size > MAX_BYTES) throw tooLarge();
  }
  let tick = 0;
  return chosen.map((pattern) => {
    const action = mapValues(pattern, (value) =>
      SCALES.includes(value) ? next() / (value as number) : value,
    );
    tick += action.tick as number;
    return { ...action, tick };
  });
}
