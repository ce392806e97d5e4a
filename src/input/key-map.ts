// Reads `key-map`, such as "shoot: KeyF; left: KeyJ ArrowLeft", as people type it.
import { range } from '../core/maths.js';
import { refuse } from '../core/setting-kinds.js';
import { shorten } from '../core/settings.js';
import type { InputTable } from './inputs.js';

/** The keys that type a sign, with the one that each has on a US keyboard. */
export const SIGNS: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '\\',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** The same for the number pad, after `Numpad`. */
export const NUMPAD_SIGNS: Record<string, string> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '÷',
  Decimal: '.',
  Enter: '↵',
};

const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...range(10).flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Object.keys(SIGNS),
  ...Object.keys(NUMPAD_SIGNS).map((name) => `Numpad${name}`),
  ...'Space Enter ShiftLeft ShiftRight Backspace Delete Insert Home End PageUp PageDown'.split(' '),
];

const ALIASES = new Map([
  ['spacebar', ['Space']],
  ['return', ['Enter']],
  ['shift', ['ShiftLeft', 'ShiftRight']],
]);

const RESERVED: [RegExp, string][] = [
  [/^tab$/, 'moves focus out of the game'],
  [/^esc(ape)?$/, 'pauses'],
  [/^(left|right)?(control|ctrl|alt|option|meta|cmd|command)|^f\d\d?$/, 'belongs to the browser'],
];

/** Names are the same whatever their case and spacing. */
const bare = (name: string) => name.toLowerCase().replace(/[\s_-](?!$)/g, '');

/** The ways in which a code is written: "ArrowLeft", "left arrow", "left" and "←", or "KeyF" and "F". */
const spellingsOf = (code: string) => [
  code,
  code.replace(/^(Key|Digit|Arrow)/, ''),
  code.replace(/^(Arrow|Shift)(.+)/, '$2$1'),
  code.replace('Numpad', 'Num'),
  SIGNS[code] ?? code,
];

function codesNamed(name: string): string[] | undefined {
  const word = bare(name);
  const code = CODES.find((each) => spellingsOf(each).some((spelling) => bare(spelling) === word));
  return code ? [code] : ALIASES.get(word);
}

function readKey(name: string): string[] {
  const reason = RESERVED.find(([keys]) => keys.test(bare(name)))?.[1];
  if (reason) refuse(`takes "${shorten(name)}", which ${reason}`);
  return codesNamed(name) ?? refuse(`has the unknown key "${shorten(name)}"`);
}

/** A space may part two keys, or two words of one. */
const readKeys = (list: string): string[] =>
  list
    .split(/[,|]|\bor\b/)
    .map((name) => name.trim())
    .filter(Boolean)
    .flatMap((name) => codesNamed(name) ?? name.split(/\s+/).flatMap(readKey));

/** The inputs that `key-map` may name. One with no key is for a gamepad alone. */
export const mappableIn = (inputs: InputTable): string[] =>
  Object.keys(inputs).filter((name) => inputs[name]!.keys.length);

/** The keys of each input that the text names. Throws through {@link refuse}. */
export function readKeyMap(text: string, names: string[]): Map<string, string[]> {
  // The brackets and quotes are those of an object that was set as the property.
  const plain = text.normalize('NFKC').replace(/[{}[\]"'‘-‟]/g, '');
  const entries = plain.split(/[;\n]|,(?=[^,;:=\n]*[:=])/).filter((entry) => /[^\s,]/.test(entry));
  const map = new Map<string, string[]>();
  for (const entry of entries) {
    const [given = '', list, ...more] = entry.split(/[:=]/).map((part) => part.trim());
    if (list === undefined) refuse(`has no colon in "${shorten(given)}"`);
    if (more.length) refuse(`needs a semicolon between the inputs in "${shorten(entry.trim())}"`);
    const name =
      names.find((known) => bare(known) === bare(given)) ??
      refuse(`has the unknown input "${shorten(given)}"`);
    if (map.has(name)) refuse(`has "${name}" twice`);
    const keys = [...new Set(readKeys(list))];
    if (!keys.length) refuse(`gives "${name}" no key`);
    for (const [other, taken] of map) {
      const shared = keys.find((code) => taken.includes(code));
      if (shared) refuse(`gives ${shared} to both "${other}" and "${name}"`);
    }
    map.set(name, keys);
  }
  return map;
}

/** A key that is given to one input leaves any other that had it, unless it was that one's last. */
export function applyKeyMap(inputs: InputTable, map: Map<string, string[]>): InputTable {
  const ownerOf = (code: string) => Object.keys(inputs).find((name) => map.get(name)?.includes(code));
  const rebound = Object.entries(inputs).map(([name, binding]) => {
    const keys = map.get(name) ?? binding.keys.filter((code) => !ownerOf(code));
    const [lost] = binding.keys;
    if (lost && !keys.length) {
      refuse(`gives ${lost} to "${ownerOf(lost)}", which leaves "${name}" with no key`);
    }
    return [name, { ...binding, keys }];
  });
  return Object.fromEntries(rebound);
}
