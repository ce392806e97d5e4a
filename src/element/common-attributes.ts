// The attributes that the games and the lobby all have.
import { isRecord } from '../core/replay.js';
import { boolean, number, refuse, text, type Setting } from '../core/setting-kinds.js';

const pixels = number(0, 0, 100_000);

const cssLength = (): Setting<number | string | undefined> => ({
  kind: 'text',
  fallback: undefined,
  accepts: 'a number of pixels or a CSS length, such as 480 or 80vh',
  parse(value) {
    if (/^auto$/i.test(value)) return;
    if (/^[-+\d.,]+ ?(px)?$/i.test(value)) return pixels.parse(value);
    const length = value.replace(/^(\d+),(\d\d?)(?!\d)/, '$1.$2').replace(/^([\d.]+)\s+/, '$1');
    const isLength = CSS.supports('width', length) && CSS.supports('width', `min(${length},1px)`);
    return isLength ? length : refuse('is not a length');
  },
});

const messageTable = (): Setting<Record<string, string>> => ({
  kind: 'text',
  fallback: Object.freeze({}),
  accepts: 'a JSON object of texts, such as {"play": "Go"}',
  parse(json) {
    let table: unknown;
    try {
      table = JSON.parse(json);
    } catch (error) {
      refuse(`is not JSON (${(error as Error).message})`);
    }
    if (!isRecord(table)) refuse('is not an object');
    const odd = Object.keys(table).find((key) => typeof table[key] !== 'string');
    return odd === undefined ? (table as Record<string, string>) : refuse(`has no text for "${odd}"`);
  },
});

export const elementAttributes = {
  /** A number of CSS pixels, or a CSS length. Never wider than the container. Alone, it keeps the natural shape. */
  width: cssLength(),
  /** A number of CSS pixels, or a CSS length. Alone, it keeps the natural shape. */
  height: cssLength(),
  /** Replaces any text that the player sees or hears, by message key. JSON, or an object as a property. */
  messages: messageTable(),
  /** Separates the saved data of several embeds. */
  storageKey: text('default', 256),
  /** Reads and writes no saved data. */
  noStorage: boolean(),
};
