import {
  addedLater,
  keyword,
  chance,
  commonSettings,
  duration,
  MAX_TIME,
  multiplier,
  number,
  type Setting,
  type SettingRules,
  type ValuesOf,
} from '../../kit/rules.js';

const roundLength: Setting<number> = { ...duration(120, 0, MAX_TIME), isUnsetByZero: true };

export const moleSettings = {
  /** Which rules to play. When unset, the player picks from `modes`. */
  mode: addedLater(keyword('classic', ['classic', 'rush'])),
  ...commonSettings,
  /** The round's length. Unset or 0, it is 120 s in classic, and rush has no limit but its own clock. */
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
  /** Pins the width of rush's field, in field units. When unset it follows the element's shape as a run starts. */
  fieldWidth: addedLater(number(420, 420, 1400)),
};

export type MoleSettings = ValuesOf<typeof moleSettings>;

const DIFFICULTIES = {
  easy: { spawnInterval: 1.1, showTimeScale: 1.4 },
  medium: {},
  hard: { spawnInterval: 0.35, showTimeScale: 0.8 },
};

const HEEDED = {
  classic: Object.keys(moleSettings).filter((name) => name !== 'fieldWidth'),
  rush: ['mode', 'difficulty', 'timeLimit', 'showTimeScale', 'fieldWidth'],
};

export const settingRules: SettingRules<MoleSettings> = {
  tag: 'whack-a-mole',
  table: moleSettings,
  preset: ({ mode, difficulty }) => (mode === 'rush' ? { timeLimit: 0 } : DIFFICULTIES[difficulty]),
  heeds: ({ mode }) => HEEDED[mode],
};
