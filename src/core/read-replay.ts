import { isRecord, REPLAY_FORMAT, type Replay } from './replay.js';

const MAX_BYTES = 4_000_000;

export type RefusalReason = 'malformed' | 'too-large' | 'unsupported' | 'settings' | 'unfinished' | 'score';

/** Thrown inside verification, and returned from it as a verdict. */
export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

const tooLarge = () => new Refusal('too-large', 'The replay is over 4 MB.');

function utf8Length(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

/** Gives up as soon as the text is sure to be too long: a small object can stand for an endless one. */
function boundedJson(value: unknown): string {
  let spent = 0;
  return JSON.stringify(value, function (this: unknown, key, item: unknown) {
    const own = typeof item === 'string' || Array.isArray(item) ? item.length : 0;
    spent += own + 1 + (Array.isArray(this) ? 0 : key.length);
    if (spent > MAX_BYTES) throw tooLarge();
    return item;
  });
}

/** An object goes through JSON too, which leaves plain data that cannot change while it is checked. */
function parse(input: unknown): unknown {
  try {
    const text = typeof input === 'string' ? input : boundedJson(input ?? null);
    if (text.length > MAX_BYTES || utf8Length(text) > MAX_BYTES) throw tooLarge();
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('malformed', 'The replay is not valid JSON.');
  }
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isVersion = (value: unknown): value is number => isCount(value) && value > 0;
const isText = (value: unknown) => typeof value === 'string';

const FIELDS: Record<
  Exclude<keyof Replay, 'format'>,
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
  const replay = parse(input);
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
