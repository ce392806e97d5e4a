import { isRecord } from './replay.js';
import { readValues, resolveSettings, seedSetting, type Values } from './settings.js';
import type { Rules } from './simulation.js';

/** Resolves a program's options. Where an element would fall back to a default, this throws. */
export function readOptions(rules: Rules, options: unknown) {
  if (!isRecord(options)) throw new TypeError('The options must be an object.');
  const known = ['seed', ...Object.keys(rules.table)];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`${rules.tag} has no setting "${unknown}". It has ${known.join(', ')}.`);
  }
  const seed = readValues({ seed: seedSetting }, options as Values);
  const { settings, ignored, problems } = resolveSettings(rules, options);
  const [problem] = [...seed.problems, ...problems];
  if (problem) throw new RangeError(problem.message);
  return { seed: seed.values.seed as string | undefined, settings, ignored };
}
