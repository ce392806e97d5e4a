// Whether a replay's run is one that this page would let its player play.
import { modeOf } from '../../core/modes.js';
import type { Replay } from '../../core/replay.js';
import { readValues, resolveSettings, restoredSettings, type Values } from '../../core/settings.js';
import type { RunRules } from '../../storage/records.js';
import type { GameDefinition } from '../definition.js';
import type { RunServices } from '../run/services.js';

/** The settings that follow the element's shape. A replay brings its own. */
export const fittedNames = (game: GameDefinition): string[] =>
  Object.keys(game.fit?.(game.naturalSize) ?? {});

/** The name of a setting in which the two differ, if there is one. */
export const differenceOf = (one: Values, other: Values): string | undefined =>
  Object.keys({ ...one, ...other }).find((name) => one[name] !== other[name]);

/** For a mode that has a seed for each day: whether this is the seed of a day that has come. */
function isOfADay({ rules }: GameDefinition, { settings }: RunRules, seed: string): boolean {
  const [day] = /\d{4}-\d\d-\d\d/.exec(seed) ?? [];
  return !!day && Date.parse(day) <= Date.now() && rules.seedFor?.(settings, day) === seed;
}

/**
 * The page's own rules, with the replay's choices wherever the page leaves the choice to the player.
 * Nothing if that does not make the replay's run.
 */
export function offeredRules(
  { game, config }: Pick<RunServices, 'game' | 'config'>,
  { seed, settings: recorded }: Pick<Replay, 'seed' | 'settings'>,
): RunRules | undefined {
  const { table } = game.rules;
  const { pickable, options } = config;
  const settings = restoredSettings(table, recorded);
  if (pickable.includes('mode') && !config.choicesFor('mode')!.includes(modeOf(settings))) return undefined;
  const chosen = [...pickable, ...fittedNames(game)].map((name) => [name, settings[name]]);
  const resolved = resolveSettings(
    game.rules,
    config.texts,
    readValues(table, Object.fromEntries(chosen)).values,
  );
  const rules = { ...resolved, speed: options.gameSpeed };
  if (differenceOf(rules.settings, settings)) return undefined;
  if (options.seed) return options.seed === seed ? rules : undefined;
  if (!game.rules.seedFor?.(rules.settings, '2000-01-01')) return rules;
  return isOfADay(game, rules, seed) ? { ...rules, day: seed } : undefined;
}
