import { isRecord } from './replay.js';
import { readValues, resolveSettings, seedSetting, type SettingTable, type Values } from './settings.js';
import type { Rules } from './simulation.js';

/** An attribute is always text, but a program can pass anything. */
export function checkPlain(table: SettingTable, given: Values): void {
  for (const [name, { accepts }] of Object.entries(table)) {
    const type = typeof (given[name] ?? '');
    if (['string', 'number', 'boolean'].includes(type)) continue;
    throw new RangeError(`${name}="[${type}]" is neither text nor a number. It accepts ${accepts}.`);
  }
}

/** Resolves a program's options. Where an element would fall back to a default, this throws. */
export function readOptions(rules: Rules, options: unknown) {
  if (!isRecord(options)) throw new TypeError('The options must be an object.');
  const known = ['seed', ...Object.keys(rules.table)];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`${rules.tag} has no setting "${unknown}". It has ${known.join(', ')}.`);
  }
  checkPlain({ seed: seedSetting, ...rules.table }, options);
  const seed = readValues({ seed: seedSetting }, options as Values);
  const { settings, ignored, problems } = resolveSettings(rules, options);
  const [problem] = [...seed.problems, ...problems];
  if (problem) throw new RangeError(problem.message);
  return { seed: seed.values.seed as string | undefined, settings, ignored };
}
