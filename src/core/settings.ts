import { tidy } from './maths.js';
import { duration, keyword, text, type Setting } from './setting-kinds.js';
import { MAX_TIME } from './time.js';

export type SettingTable = Record<string, Setting>;
export type ValuesOf<Table extends SettingTable> = { [Name in keyof Table]: Table[Name]['fallback'] };
export type Values = Record<string, unknown>;

/** The rule settings that every game has. The marks let a bundler leave them out of the lobby. */
export const commonSettings = {
  /** How hard the game is. When unset, the player picks; when set, the picker is hidden. */
  difficulty: /* @__PURE__ */ keyword('medium', ['easy', 'medium', 'hard']),
  /** Ends the run after this much game time. 0 means no limit. */
  timeLimit: /* @__PURE__ */ duration(0, 0, MAX_TIME),
};

export type CommonSettings = ValuesOf<typeof commonSettings>;

export const seedSetting = /* @__PURE__ */ text('', 256);

/** All that is needed to turn a host's values into a run's settings, without loading the game. */
export interface SettingRules<Settings extends CommonSettings = CommonSettings> {
  tag: string;
  table: SettingTable;
  /** What the mode and the difficulty put in place of the defaults. */
  preset(settings: Settings): Partial<Settings>;
  /** The modes of its first release, if it had more than `classic`. */
  defaultModes?: readonly string[];
  /** For a mode that ignores some settings: the only ones that it heeds. */
  heeds?(settings: Settings): string[] | undefined;
  /** For a mode that has a seed of its own. `today` is the UTC date. */
  seedFor?(settings: Settings, today: string): string | undefined;
}

/** A value that could not be used. */
export interface Problem {
  name: string;
  value: string;
  message: string;
}

export interface ResolvedSettings<Settings = CommonSettings> {
  settings: Settings;
  /** The given settings that differ from what the mode and difficulty would have used. */
  changed: string[];
  /** The given settings that the mode does not heed. */
  ignored: string[];
  problems: Problem[];
}

/** Spells a setting's name as its user wrote it: an attribute or an option. */
type Spelling = (name: string) => string;

/** Short enough to quote in a message. */
export const shorten = (value: string, most = 60): string =>
  value.length > most ? `${value.slice(0, most)}…` : value;

/** An editor that curls the quotes in `muted="false"` makes them part of the value. After a digit it writes a prime. */
export const unquote = (text: string): string => text.replace(/^[«»‘-‟](.*)[«»‘-‟′″]$/s, '$1').trim();

/** Reads every given value that the table knows. Unset and unusable ones are left out. */
export function readValues(table: SettingTable, given: Values, spell: Spelling = String) {
  const values: Values = {};
  const problems: Problem[] = [];
  for (const [name, setting] of Object.entries(table)) {
    const raw = given[name];
    // That is null, or a damaged choice from storage, which may not even turn into text.
    if (raw === undefined || typeof raw === 'object') continue;
    const value = String(raw);
    try {
      const text = setting.isVerbatim ? value.trim() : unquote(value.trim());
      if (!text && setting.kind !== 'boolean') continue;
      const parsed = setting.parse(text);
      if (parsed !== 0 || !setting.isUnsetByZero) values[name] = parsed;
    } catch (error) {
      const message = `${spell(name)}="${shorten(value)}" ${(error as Error).message}. It accepts ${setting.accepts}.`;
      problems.push({ name, value, message });
    }
  }
  return { values, problems };
}

export const defaultsOf = (table: SettingTable): Values =>
  Object.fromEntries(Object.entries(table).map(([name, setting]) => [name, setting.fallback]));

/** The settings that a replay or a best-score key names: all but those added later that have their default. */
export function recordedSettings(table: SettingTable, settings: object): Values {
  const isImplied = (name: string, value: unknown) =>
    table[name]?.isAddedLater && value === table[name].fallback;
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => !isImplied(name, value)));
}

/** The reverse of {@link recordedSettings}: fills in the defaults that were left out. */
export function restoredSettings(table: SettingTable, recorded: Values): Values {
  const added = Object.entries(table).filter(([, setting]) => setting.isAddedLater);
  return { ...defaultsOf(Object.fromEntries(added)), ...recorded };
}

/** Makes a group of chances add up to 1. Returns the given total when that cannot be done. */
function balanceGroup(names: string[], values: Values, base: Values): number | undefined {
  const sum = (members: string[], source: Values) =>
    members.reduce((total, name) => total + (source[name] as number), 0);
  const set = names.filter((name) => name in values);
  const unset = names.filter((name) => !(name in values));
  const total = tidy(sum(set, values));
  const excess = tidy(total - 1);
  if (unset.length ? excess > 0 : Math.abs(excess) > 0.02) return total;
  for (const name of unset) values[name] = tidy((-excess * (base[name] as number)) / sum(unset, base));
  // A group that is already whole is left alone, so that resolved settings resolve to themselves.
  if (!unset.length && Math.abs(excess) > 1e-6) {
    for (const name of set) values[name] = tidy((values[name] as number) / total);
  }
}

/**
 * Applies defaults, then the mode and difficulty, then the given values. `implied` stands in for
 * values that were not given: the player's picks and the element's shape.
 */
export function resolveSettings<Settings extends CommonSettings>(
  rules: SettingRules<Settings>,
  given: Values,
  implied: Values = {},
  spell: Spelling = String,
): ResolvedSettings<Settings> {
  const { table } = rules;
  const { values, problems } = readValues(table, given, spell);
  const defaults = defaultsOf(table);
  const asked = { ...implied, ...values };
  const heeded = rules.heeds?.({ ...defaults, ...asked } as Settings) ?? Object.keys(table);
  const keep = (source: Values) =>
    Object.fromEntries(Object.entries(source).filter(([name]) => heeded.includes(name)));
  const base: Values = { ...defaults, ...rules.preset({ ...defaults, ...keep(asked) } as Settings) };
  const ignored = Object.keys(values).filter((name) => !heeded.includes(name) && values[name] !== base[name]);
  const used = keep(values);

  for (const group of new Set(Object.values(table).map((setting) => setting.group))) {
    const names = heeded.filter((name) => group && table[name]?.group === group);
    const set = names.filter((name) => name in used);
    const total = set.length ? balanceGroup(names, used, base) : undefined;
    if (total === undefined) continue;
    const list = set.map((name) => `${spell(name)}="${String(given[name])}"`).join(' + ');
    const message = `${list} adds up to ${tidy(total * 100)}%. Together, ${names.map(spell).join(', ')} must make 100%.`;
    problems.push({ name: set[0]!, value: String(given[set[0]!]), message });
    for (const name of set) used[name] = base[name];
  }

  return {
    settings: { ...base, ...keep(implied), ...used } as Settings,
    changed: Object.keys(table).filter((name) => name in used && used[name] !== base[name]),
    ignored,
    problems,
  };
}
