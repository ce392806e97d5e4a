import { integer, refuse, text, type Setting } from '../core/setting-kinds.js';
import type { ValuesOf } from '../core/settings.js';
import { elementAttributes } from '../element/common-attributes.js';

/** A bare "example.com" is refused, since it would be read as a folder on this site. */
const CONTEST_URL = /^(https?:\/|\.{0,2})\/(.*\/)?contests\/[\w-]+\/?$/i;

/** However it is written, one contest has one address, which is also the key of what is saved for it. */
const contestUrl = (): Setting<string> => ({
  kind: 'text',
  fallback: '',
  accepts: "a contest's URL, such as https://play.shop.example/v1/contests/summer",
  parse(value) {
    if (!CONTEST_URL.test(value)) refuse('is not a contest');
    try {
      return new URL(value, document.baseURI).href.replace(/\/$/, '');
    } catch {
      return refuse('is not a URL');
    }
  },
});

export const contestAttributes = {
  /** The `id` of the game, in the same document or shadow root. */
  for: text('', 256),
  /** The contest on its server. */
  src: contestUrl(),
  /** The signed-in player's JWT, for a contest with `players: signed-in`. Replace it when it expires. */
  token: text('', 8192),
  /** How many rows the board has, besides the player's own. */
  limit: integer(10, 1, 100),
  /** Replaces any text that the player sees or hears, by message key. JSON, or an object as a property. */
  messages: elementAttributes.messages,
  /** Reads and writes no saved data. An anonymous player and a waiting run then last only as long as the page. */
  noStorage: elementAttributes.noStorage,
};

export type ContestOptions = ValuesOf<typeof contestAttributes>;
