import { tidy } from './maths.js';

/** One setting: how its text is read, what it accepts and what it falls back to. */
export interface Setting<Value = unknown> {
  kind: 'duration' | 'chance' | 'number' | 'integer' | 'keyword' | 'boolean' | 'text' | 'image';
  fallback: Value;
  /** Completes the sentence "It accepts …". */
  accepts: string;
  /** Takes trimmed text. Throws through {@link refuse}. */
  parse(text: string): Value;
  min?: number;
  max?: number;
  options?: readonly string[];
  /** Chances with the same group add up to 1. */
  group?: string;
  /** Free text, in which quotation marks may be meant. */
  isVerbatim?: boolean;
  /** 0 counts as no value, and so gives the mode's default. */
  isUnsetByZero?: boolean;
  /** Set by {@link addedLater}. */
  isAddedLater?: boolean;
}

/**
 * Marks a rule setting that came after its game's first release. Its default must play as the game did before.
 * While it has that default it is left out of replays and best-score keys, so that older ones still match.
 */
export const addedLater = <Value>(setting: Setting<Value>): Setting<Value> => ({
  ...setting,
  isAddedLater: true,
});

/** Rejects a value. The reason completes the sentence "The value …". */
export function refuse(reason: string): never {
  throw new RangeError(reason);
}

/** Folds case, full-width digits and the typographic minus. A long run of accents would take hours to normalise. */
const fold = (text: string) =>
  text.length > 256 ? refuse('is too long') : text.normalize('NFKC').toLowerCase().replace('−', '-');

function readNumber(text: string, noun: string): number {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    refuse('is ambiguous: the comma may mark decimals or thousands');
  }
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/.test(text)) refuse(`is not ${noun}`);
  return Number(text.replace(',', '.'));
}

function inRange(value: number, min: number, max: number, advice = ''): number {
  return value >= min && value <= max ? tidy(value) : refuse(`is out of range${advice}`);
}

const TIME_UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|millis|milliseconds?)$/, 0.001],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
];

function readSeconds(text: string): number {
  const noun = 'a duration';
  if (/^\d+(:[0-5]\d){1,2}([.,]\d+)?$/.test(text)) {
    return text.split(':').reduce((total, part) => total * 60 + Number(part.replace(',', '.')), 0);
  }
  if (!/[a-z]$/.test(text)) return readNumber(text, noun);
  // Splitting on the units leaves amounts and units in turn: "1 min 30 s".
  const parts = text.split(/([a-z]+)/);
  let total = 0;
  for (let index = 1; index < parts.length; index += 2) {
    const unit = TIME_UNITS.find(([name]) => name.test(parts[index]!)) ?? refuse(`is not ${noun}`);
    total += readNumber(parts[index - 1]!.trim(), noun) * unit[1];
  }
  return tidy(total);
}

export const duration = (fallback: number, min: number, max: number): Setting<number> => ({
  kind: 'duration',
  fallback,
  min,
  max,
  accepts: `a duration from ${min} s to ${max} s, such as 2.5, 1500ms, 2min or 1:30`,
  parse(text) {
    const seconds = readSeconds(fold(text));
    const meantMilliseconds = /^\d+$/.test(text) && seconds > max && seconds / 1000 <= max;
    return inRange(seconds, min, max, meantMilliseconds ? ` (for milliseconds, write ${text}ms)` : '');
  },
});

export const chance = (fallback: number, { max = 1, group = '' } = {}): Setting<number> => ({
  kind: 'chance',
  fallback,
  min: 0,
  max,
  group,
  accepts: `0% to ${max * 100}%, such as 30% or 0.3`,
  parse(text) {
    const [digits = '', ...percent] = fold(text).split(/%$/);
    const amount = readNumber(digits.trim(), 'a percentage');
    return inRange(percent.length || amount > 1 ? amount / 100 : amount, 0, max);
  },
});

export const number = (fallback: number, min: number, max: number): Setting<number> => ({
  kind: 'number',
  fallback,
  min,
  max,
  accepts: `a number from ${min} to ${max}`,
  parse: (text) => inRange(readNumber(fold(text).replace(/ ?px$/, ''), 'a number'), min, max),
});

export const multiplier = (fallback: number, min: number, max: number): Setting<number> => ({
  kind: 'number',
  fallback,
  min,
  max,
  accepts: `a multiplier from ${min} to ${max}, such as 1.5, 1.5x or 150%`,
  parse(text) {
    const [digits = '', unit] = fold(text).split(/([x×%])$/);
    return inRange(readNumber(digits.trim(), 'a multiplier') / (unit === '%' ? 100 : 1), min, max);
  },
});

export const integer = (fallback: number, min: number, max: number): Setting<number> => ({
  kind: 'integer',
  fallback,
  min,
  max,
  accepts: `a whole number from ${min} to ${max}`,
  parse(text) {
    const value = inRange(readNumber(fold(text), 'a number'), min, max);
    return Number.isInteger(value) ? value : refuse('is not a whole number');
  },
});

export const keyword = <const Word extends string>(
  fallback: NoInfer<Word>,
  options: readonly Word[],
): Setting<Word> => ({
  kind: 'keyword',
  fallback,
  options,
  accepts: `one of ${options.join(', ')}`,
  parse: (text) => options.find((option) => option === fold(text)) ?? refuse('is not a known word'),
});

export const boolean = (): Setting<boolean> => ({
  kind: 'boolean',
  fallback: false,
  accepts: 'any text for on; false, 0, no or off for off',
  parse: (text) => !/^(false|0|no|off)$/i.test(text),
});

export const text = (fallback: string, maxLength: number): Setting<string> => ({
  kind: 'text',
  fallback,
  isVerbatim: true,
  accepts: `any text up to ${maxLength} characters`,
  parse: (value) => ([...value].length > maxLength ? refuse('is too long') : value),
});
