import { commonSettings } from '../../core/settings.js';
import { MAX_TIME } from '../../core/time.js';
import { Checker, each, SIZE, type Parts } from './parts.js';
import type { AnyRules, Fields, RulesDefinition } from './rules-definition.js';

const PARTS: Parts = {
  tag: 'text',
  version: 'a number above 0?',
  field: 'an object',
  settings: 'an object?',
  timeLimit: 'a number above 0?',
  difficulties: 'an object?',
  actions: 'an object',
  cues: 'an object?',
  achievements: 'an object?',
  health: 'a function?',
  start: 'a function',
  apply: 'a function',
  step: 'a function',
  stats: 'a function?',
  entities: 'a function?',
};

/** A token names its game in this many letters. */
const LONGEST_TAG = 64;

/** Every game has these settings, or `verifyReplay` has these options. */
const TAKEN = 'difficulty timeLimit seed mode modes game allow end maxTime rules details'.split(' ');

function checkFields(check: Checker, path: string, fields: Fields, taken: string[]): void {
  check.parts(path, fields, {}, { isOpen: true });
  check.names(path, fields, (name) => taken.includes(name));
  for (const [name, field] of Object.entries(fields)) {
    if (typeof field?.parse !== 'function') {
      check.refuse(`${path}.${name}`, 'must be made by number(), integer(), keyword() or their like');
    }
    checkValue(check, `${path}.${name}`, field, field.fallback);
  }
}

function checkValue(check: Checker, path: string, { parse, accepts }: Fields[string], value: unknown): void {
  try {
    // A server reads a replay's settings from their text, and must arrive at the same.
    if (parse(String(value)) === value) return;
  } catch {
    // It is refused below, in the same words.
  }
  check.refuse(path, `is ${String(value)}, but accepts ${accepts}`);
}

/** Throws at the first mistake in a definition, naming it. */
export function checkRulesDefinition(rules: AnyRules, caller: string): void {
  const check = new Checker(caller);
  check.parts('', rules, PARTS);
  const {
    tag,
    version = 1,
    field,
    settings = {},
    timeLimit = 0,
    difficulties = {},
    actions,
    cues = {},
  } = rules as RulesDefinition;
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(tag) || tag.length > LONGEST_TAG) {
    check.refuse('tag', 'must be lower-case words with a hyphen between them, such as "fruit-catch"');
  }
  if (!Number.isInteger(version)) check.refuse('version', 'must be a whole number');
  if (timeLimit > MAX_TIME) check.refuse('timeLimit', `is in seconds, and may be up to ${MAX_TIME}`);
  check.parts('field', field, SIZE);
  checkFields(check, 'settings', settings, TAKEN);
  check.parts('cues', cues, each(cues, 'an object'));
  if (!Object.keys(actions).length) check.refuse('actions', 'must have at least one');
  for (const [type, fields] of Object.entries(actions)) {
    checkFields(check, `actions.${type}`, fields, ['type', 'tick']);
  }
  check.parts('difficulties', difficulties, { easy: 'an object?', hard: 'an object?' });
  for (const [level, values] of Object.entries(difficulties)) {
    for (const [name, value] of Object.entries(values)) {
      const path = `difficulties.${level}.${name}`;
      checkValue(check, path, tableOf(rules)[name] ?? check.refuse(path, 'is not a setting'), value);
    }
  }
}

/** All of a game's settings: its own, and the two that every game has. */
export const tableOf = ({ settings, timeLimit = 0 }: AnyRules): Fields => ({
  ...commonSettings,
  timeLimit: { ...commonSettings.timeLimit, fallback: timeLimit },
  ...settings,
});

/** Checks a game's rules, and returns them for `defineGame`, `createRun`, `verifyReplay` and `checkRules`. */
export function defineRules<
  State,
  Actions extends Record<string, Fields>,
  Table extends Fields = Record<never, never>,
  Cues extends Record<string, object> = Record<never, never>,
  Achievement extends string = never,
>(
  rules: RulesDefinition<State, Table, Actions, Cues, Achievement>,
): RulesDefinition<State, Table, Actions, Cues, Achievement> {
  checkRulesDefinition(rules, 'defineRules');
  return rules;
}
