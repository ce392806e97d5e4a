// The attributes of a game that are not rules, and so apply at once.
import { modeList } from '../core/modes.js';
import type { Replay } from '../core/replay.js';
import { boolean, chance, keyword, refuse, text, type Setting } from '../core/setting-kinds.js';
import { seedSetting, type ValuesOf } from '../core/settings.js';
import { elementAttributes } from '../element/common-attributes.js';

/** On or off, as any boolean is, with a text to show when it is on. */
const lock = (): Setting<boolean | string> => ({
  kind: 'boolean',
  fallback: false,
  accepts: 'the text to show, or nothing for a stock line; false, 0, no or off to unlock',
  parse: (value) => (/^(true)?$/i.test(value) ? true : boolean().parse(value) && value),
});

/** Any URL of the page will do, since only its origin is kept. */
const origin = (): Setting<string> => ({
  kind: 'text',
  fallback: '',
  accepts: 'one origin, such as https://shop.example',
  parse(value) {
    if (/^[^/]*(\/\/[^/]*)?\*/.test(value)) {
      refuse('has a wildcard, which would let other sites watch and control the game');
    }
    if (!/^https?:\/\//i.test(value)) refuse('does not begin with https:// or http://');
    if (/\s|,https?:/i.test(value)) refuse('is not a single origin');
    try {
      return new URL(value).origin;
    } catch {
      return refuse('is not a URL');
    }
  },
});

/** The code that reads replays checks it, once that has loaded. */
const replay = (): Setting<string | Replay> => ({
  kind: 'text',
  fallback: '',
  accepts: 'a token, or as a property a replay',
  parse: String,
});

const pageUrl = (): Setting<string> => ({
  kind: 'text',
  fallback: '',
  accepts: 'page, or a URL such as https://shop.example/play',
  parse(value) {
    if (/^page$/i.test(value)) return 'page';
    return /^(https?:\/\/[\p{L}\d[]|\.{0,2}\/)\S*$/iu.test(value) ? value : refuse('is not a URL');
  },
});

/** The code that plays checks it, since only that knows the game's inputs. */
const keyMap = (): Setting<string> => ({
  ...text('', 1024),
  isVerbatim: false,
  accepts: 'inputs and their key codes, such as left: KeyJ; right: KeyL',
});

const SLOWEST = 0.5;

const speed = (): Setting<number> => ({
  ...chance(1),
  min: SLOWEST,
  accepts: '50% to 100%, such as 60% or 0.6',
  parse(value) {
    const share = chance(1).parse(value.replace(/[x×]$/i, ''));
    return share < SLOWEST ? refuse('is out of range') : share;
  },
});

export const commonAttributes = {
  /** The same seed, settings and actions give the same run. When unset, each run gets a random one. */
  seed: seedSetting,
  /** Starts when first visible. Takes no focus and makes no sound until the player acts. */
  autostart: boolean(),
  /** Silences the game. It follows the player's own button. */
  muted: boolean(),
  /** Plays the tune of a mode that has one. It follows the player's own button. */
  music: boolean(),
  /** How loud the game is. */
  volume: chance(1),
  /** Shows this text in place of Play, Restart and Play again, so that only `start()` begins a run. */
  locked: lock(),
  /** Whether the touch buttons show, in a game that has them. `auto` shows them only where the device has touch. */
  pad: keyword('on', ['auto', 'on', 'off']),
  /** Replaces the keys of the inputs that it names. */
  keyMap: keyMap(),
  /** Slows the clock, and changes no rule. Each speed has its own best score. */
  gameSpeed: speed(),
  /** Lets the player set the game's speed, and the sling's aim, under Controls. No server can see either. */
  assists: boolean(),
  /** In a frame, the origin of the parent page that is sent the game's events and may call its methods. */
  postTo: origin(),
  /** Another player's run, to watch and to beat. */
  challenge: replay(),
  /** Where a shared run's link leads. It puts Share on every result, and takes up a challenge in this page's own link. */
  shareUrl: pageUrl(),
  /** Saves the run as it goes, and offers to carry on with it after a reload. */
  keepRun: boolean(),
  ...elementAttributes,
};

/** `mode` is the game's setting of that name. */
export const modeAttributes = (mode: Setting) => ({
  /** The modes that the title screen offers. The first is chosen until the player picks another. */
  modes: modeList(mode),
});

/** For a game whose art can be replaced. */
export const skinAttributes = {
  /** The URL of a folder of images that replace the built-in art. */
  skin: text('', 2048),
};

/** Their values. A game may have more of its own. */
export type Options = ValuesOf<typeof commonAttributes> &
  Partial<ValuesOf<typeof skinAttributes & ReturnType<typeof modeAttributes>>> &
  Record<string, unknown>;
