import {
  addedLater,
  keyword,
  chance,
  commonSettings,
  duration,
  MAX_TIME,
  multiplier,
  type Setting,
  type SettingRules,
  type ValuesOf,
} from '../../kit/rules.js';

const round = duration(120, 0, MAX_TIME);
const roundLength: Setting<number> = { ...round, parse: (text) => round.parse(text) || round.fallback };

export const moleSettings = {
  /** Which rules to play. When unset, the player picks from `modes`. */
  mode: addedLater(keyword('classic', ['classic'])),
  ...commonSettings,
  /** The round's length. 0 means the default. */
  timeLimit: roundLength,
  /** The time between moles. */
  spawnInterval: duration(0.7, 0.01, 600),
  /** Multiplies how long each kind of mole shows. */
  showTimeScale: multiplier(1, 0.25, 4),
  /** The share of moles that are standard: one hit, 50 points. */
  standardChance: chance(0.6, { group: 'variant' }),
  /** The share of moles that are fire moles: two hits, 100 points. */
  fireChance: chance(0.25, { group: 'variant' }),
  /** The share of moles that are zombies: three hits, 400 points. */
  zombieChance: chance(0.15, { group: 'variant' }),
};

export type MoleSettings = ValuesOf<typeof moleSettings>;

const DIFFICULTIES = {
  easy: { spawnInterval: 1.1, showTimeScale: 1.4 },
  medium: {},
  hard: { spawnInterval: 0.35, showTimeScale: 0.8 },
};

export const settingRules: SettingRules<MoleSettings> = {
  tag: 'whack-a-mole',
  table: moleSettings,
  preset: ({ difficulty }) => DIFFICULTIES[difficulty],
};
