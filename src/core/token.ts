// A replay as text that fits in a link. docs/compatibility.md describes the format.
import { deflate, fromBase64Url, fromUtf8, inflate, toBase64Url, toUtf8 } from './bytes.js';
import { packActions, unpackActions, type PackedActions } from './packed-actions.js';
import { MAX_BYTES, parseJson, readReplay, Refusal, tooLarge } from './read-replay.js';
import type { Replay } from './replay.js';

const TOKEN_FORMAT = 1;

/** A chat app leaves a last `-` or `_` out of a link, so a token ends with this letter. */
const END = 'z';
/** JSON has no such byte, so it can mark where the JSON stops. */
const SEPARATOR = 0;

/** What mail and chat put into a long word: line breaks, a quoted line's mark, invisible breaks and escapes. */
const WRAPPING = /^>+|[\s\\\u00ad\u200b-\u200f\u2060]/gm;

/** The game is also named in the clear, so that a page can tell whose token it was even if it is cut short. */
const labelOf = (game: string) => game.replace(/[^a-z\d-]/g, '').slice(0, 64);

const damaged = () =>
  new Refusal('malformed', 'The token is damaged, or was cut short. Copy the whole of it.');

/** A chat's code block, with the name of its language. */
const unfence = (text: string) => text.trim().replace(/^```(?:[a-z]*\r?\n)?([^]*)```$/, '$1');

/** Finds the token in what a person pasted: itself, wrapped or in quotes, or a link or a message that ends with it. */
function findToken(text: string) {
  const token = unfence(text)
    .replace(WRAPPING, '')
    .split(/challenge(?:=|%3D)/i)
    .at(-1)!;
  const [, format, label, body = ''] = /^\W{0,8}v(\d{1,4})_(?:([a-z\d-]*)_([\w-]*))?/.exec(token) ?? [];
  return { format: Number(format), label, body };
}

/** The game that a token says that it is for, without reading it. */
export const gameOfToken = (text: string): string | undefined => findToken(text).label;

/** Turns a replay, or its JSON text, into a token of letters, digits, `-` and `_`. Rejects if it is no replay. */
export async function packReplay(replay: Replay | string): Promise<string> {
  const checked = readReplay(replay);
  const { bytes, ...actions } = packActions(checked.actions);
  const json = toUtf8(JSON.stringify({ ...checked, actions }));
  const content = new Uint8Array([...json, SEPARATOR, ...bytes]);
  const token = `v${TOKEN_FORMAT}_${labelOf(checked.game)}_${toBase64Url(await deflate(content))}${END}`;
  if (Math.max(content.length, token.length) > MAX_BYTES) throw tooLarge();
  return token;
}

async function readBody(body: string): Promise<unknown> {
  const content = await inflate(fromBase64Url(body), MAX_BYTES);
  if (!content) throw tooLarge();
  const split = content.indexOf(SEPARATOR);
  if (split < 0) throw damaged();
  const replay = parseJson(fromUtf8(content.subarray(0, split))) as { actions: PackedActions };
  return { ...replay, actions: unpackActions({ ...replay.actions, bytes: content.subarray(split + 1) }) };
}

/**
 * Turns a token, or a link that has one, back into its replay. If it cannot, it rejects with an error whose `reason`
 * is `malformed`, `too-large` or `unsupported`. It plays nothing, so the replay's `score` is still only a claim.
 */
export async function unpackReplay(token: string): Promise<Replay> {
  if (typeof token !== 'string') throw new Refusal('malformed', 'A token is text.');
  if (token.length > MAX_BYTES) throw tooLarge();
  const { format, label, body } = findToken(token);
  if (!format) throw new Refusal('malformed', 'This is no token: a token begins like "v1_sling-shooter_".');
  if (format > TOKEN_FORMAT) {
    throw new Refusal('unsupported', `Token format ${format} needs a newer version of sling-shooter.`);
  }
  if (!body.endsWith(END)) throw damaged();
  const unchecked = await readBody(body.slice(0, -END.length)).catch((error: unknown) => {
    throw error instanceof Refusal ? error : damaged();
  });
  const replay = readReplay(unchecked);
  if (labelOf(replay.game) !== label) throw damaged();
  return replay;
}

/** Takes a replay in any of its forms: the object, its JSON text or a token. */
export async function readAnyReplay(input: unknown): Promise<Replay> {
  if (typeof input !== 'string') return readReplay(input);
  const text = unfence(input);
  return /^\s*[{[]/.test(text) ? readReplay(text) : unpackReplay(text);
}
