import { range } from './maths.js';
import { isRecord, REPLAY_FORMAT, type Replay } from './replay.js';

export const MAX_BYTES = 4_000_000;
/** Levels of lists and objects. Far deeper than any replay, and soon reached by a cycle. */
const MAX_DEPTH = 32;
/** No action is shorter than 20 bytes, so no replay has more lists and objects than this. */
const MAX_CONTAINERS = MAX_BYTES / 20;

export type RefusalReason = 'malformed' | 'too-large' | 'unsupported' | 'settings' | 'unfinished' | 'score';

/** Why a replay or a token cannot be used. Verification returns it as a verdict. */
export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const tooLarge = () => new Refusal('too-large', 'The replay is over 4 MB.');

const tooDeep = () => new Refusal('malformed', `The replay is nested more than ${MAX_DEPTH} levels deep.`);

/** JSON.parse has no limits, and would take a second and hundreds of megabytes over a text of brackets. */
function checkBrackets(json: string): void {
  let depth = 0;
  let containers = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      depth++;
      containers++;
      if (depth > MAX_DEPTH) throw tooDeep();
      if (containers > MAX_CONTAINERS) {
        throw new Refusal('malformed', `The replay has more than ${MAX_CONTAINERS} lists and objects.`);
      }
    }
  }
}

function utf8Length(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

/**
 * Copies an object's plain data, giving up as soon as its text is sure to be too long: through shared
 * members or holes, a small object can stand for an endless one.
 */
function boundedCopy(input: unknown): unknown {
  let spent = 0;
  let refusal = new Refusal('malformed', 'The replay is not plain JSON data.');
  const spend = (bytes: number) => {
    spent += bytes;
    if (spent <= MAX_BYTES) return;
    refusal = tooLarge();
    throw refusal;
  };
  const copy = (value: unknown, depth: number): unknown => {
    spend(typeof value === 'string' ? value.length + 1 : 1);
    if (typeof value === 'function') return undefined;
    if (typeof value !== 'object' || !value) return value;
    if (value instanceof String) return copy(String(value), depth);
    if (depth >= MAX_DEPTH) {
      refusal = tooDeep();
      throw refusal;
    }
    if (ArrayBuffer.isView(value)) {
      spend(value.byteLength);
      refusal = new Refusal('malformed', 'The replay holds raw bytes. Decode them to text first.');
      throw refusal;
    }
    if (Array.isArray(value)) {
      const { length } = value;
      spend(length);
      return range(length).map((index) => copy(value[index], depth + 1));
    }
    const entries = Object.keys(value).map((key) => {
      spend(key.length + 3);
      return [key, copy((value as Record<string, unknown>)[key], depth + 1)];
    });
    return Object.fromEntries(entries);
  };
  try {
    return copy(input, 0);
  } catch {
    // What a getter throws is not safe even to look at.
    throw refusal;
  }
}

/** An object goes through JSON too, so that both forms get the same verdict. */
export function parseJson(input: unknown): unknown {
  try {
    const text = typeof input === 'string' ? input : JSON.stringify(boundedCopy(input) ?? null);
    if (text.length > MAX_BYTES || utf8Length(text) > MAX_BYTES) throw tooLarge();
    checkBrackets(text);
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('malformed', `The replay is not valid JSON: ${(error as Error).message.slice(0, 160)}`);
  }
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isVersion = (value: unknown): value is number => isCount(value) && value > 0;
const isText = (value: unknown) => typeof value === 'string';

const FIELDS: Record<
  Exclude<keyof Replay, 'format' | 'endedBy'>,
  [isValid: (value: unknown) => boolean, kind: string]
> = {
  game: [isText, 'text'],
  rules: [isVersion, 'a whole number from 1'],
  seed: [isText, 'text'],
  settings: [isRecord, 'an object'],
  ticks: [isCount, 'a whole number'],
  actions: [Array.isArray, 'a list'],
  score: [Number.isFinite, 'a number'],
};

/** Checks a replay's size and shape, and throws a {@link Refusal} if either is wrong. */
export function readReplay(input: unknown): Replay {
  const replay = parseJson(input);
  if (!isRecord(replay) || !isVersion(replay.format)) {
    throw new Refusal('malformed', 'A replay is an object with a "format" number.');
  }
  if (replay.format > REPLAY_FORMAT) {
    throw new Refusal(
      'unsupported',
      `Replay format ${replay.format} needs a newer version of sling-shooter.`,
    );
  }
  for (const [name, [isValid, kind]] of Object.entries(FIELDS)) {
    if (!isValid(replay[name])) throw new Refusal('malformed', `The replay's "${name}" must be ${kind}.`);
  }
  let earliest = 0;
  for (const [index, action] of (replay.actions as unknown[]).entries()) {
    if (!isRecord(action) || !isCount(action.tick) || action.tick < earliest) {
      throw new Refusal(
        'malformed',
        `Action ${index} must have a whole "tick", no earlier than the one before.`,
      );
    }
    earliest = action.tick;
  }
  return replay as unknown as Replay;
}
