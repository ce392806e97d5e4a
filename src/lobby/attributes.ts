import { boolean, keyword, refuse, text, type Setting } from '../core/setting-kinds.js';
import type { ValuesOf } from '../core/settings.js';
import { elementAttributes } from '../element/common-attributes.js';
import { GAME_TAGS, isGameTag, type GameTag } from './catalogue.js';
import { placeList } from './places.js';

const gameList = (): Setting<readonly GameTag[]> => ({
  kind: 'text',
  fallback: Object.freeze(['sling-shooter', 'whack-a-mole', 'sky-bombardier'] as const),
  accepts: `one or more of ${GAME_TAGS.join(', ')}`,
  parse(list) {
    // The brackets and quotes are those of an array that was set as the property.
    const words = list.toLowerCase().match(/[^\s,;[\]"]+/g) ?? refuse('names no game');
    const tags = words.map((word, index) => {
      if (words.indexOf(word) < index) refuse(`has "${word}" twice`);
      return isGameTag(word) ? word : refuse(`has the unknown game "${word}"`);
    });
    return Object.freeze(tags);
  },
});

const address = (...schemes: string[]): Setting<string> => ({
  kind: 'text',
  fallback: '',
  accepts: `a URL that starts with ${schemes.join(', ')}, or a path that starts with / or ./`,
  parse(value) {
    let url;
    try {
      // A bare "example.com" is refused, since it would be read as a file on this site.
      url = new URL(value, /^\.{0,2}\//.test(value) ? document.baseURI : undefined);
    } catch {
      refuse('is not a URL');
    }
    return schemes.includes(url.protocol) ? url.href : refuse(`uses ${url.protocol}, which is not allowed`);
  },
});

export const lobbyAttributes = {
  /** The introduction's title. */
  heading: text('sling-shooter', 256),
  /** The author's name in the introduction. */
  author: text('The sling-shooter authors', 256),
  /** The author's profile. Without it, the introduction has no link. */
  authorUrl: address('https:', 'http:', 'mailto:'),
  /** The games in the carousel, in order. When unset, any other game that is written as a child joins the default. */
  games: gameList(),
  /** The weather cards, row by row. By default, nine world cities. The property also takes an array. */
  places: placeList(),
  /** The unit of temperatures. */
  units: keyword('celsius', ['celsius', 'fahrenheit']),
  /** Where the weather comes from. With `none` there are no cards and no requests. */
  weatherProvider: keyword('open-meteo', ['open-meteo', 'openweathermap', 'none']),
  /** The host's key, which visitors can read. With Open-Meteo it selects the commercial host. */
  weatherKey: text('', 256),
  /** Replaces the provider's URL, for a proxy or a test server. */
  weatherEndpoint: address('https:', 'http:'),
  /** Makes the browser's Back close a window, then a game, then the main scene. It adds one entry to the page's history. */
  history: boolean(),
  /** Lets the player set each game's speed, and the sling's aim. A child game's own `assists` wins. */
  assists: boolean(),
  ...elementAttributes,
};

export type LobbyOptions = ValuesOf<typeof lobbyAttributes>;
