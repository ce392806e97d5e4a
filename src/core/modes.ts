// A game's modes: which ones are offered, and whose rules each plays by.
import { refuse, type Setting } from './setting-kinds.js';
import type { SettingRules } from './settings.js';
import type { Rules } from './simulation.js';

/** The mode of a game that has only one. */
const CLASSIC = 'classic';

export const modeOf = (settings: object): string => (settings as { mode?: string }).mode ?? CLASSIC;

/** What a page offers, and a server admits, unless it names others: the modes of the game's first release. */
export const defaultModesOf = (rules: SettingRules): readonly string[] => rules.defaultModes ?? [CLASSIC];

/** A list of some of a game's modes, in the host's order. */
export const modeList = ({ options = [CLASSIC] }: Pick<Setting, 'options'> = {}): Setting<string> => ({
  kind: 'text',
  fallback: '',
  accepts: `some of ${options.join(', ')}, separated by spaces`,
  parse(text) {
    const words = text.toLowerCase().match(/[^\s,;"[\]]+/g) ?? refuse('names no mode');
    const odd = words.find((word) => !options.includes(word));
    if (odd) refuse(`has the unknown mode "${odd.slice(0, 40)}"`);
    return [...new Set(words)].join(' ');
  },
});

/** The rules that a run with those settings is played by. */
export function rulesOfMode(rules: Rules, settings: object): Rules {
  const mode = modeOf(settings);
  return rules.modes && Object.hasOwn(rules.modes, mode) ? rules.modes[mode]! : rules;
}
