import {
  addedLater,
  keyword,
  commonSettings,
  integer,
  multiplier,
  number,
  type SettingRules,
  type ValuesOf,
} from '../../kit/rules.js';

export const jetpackSettings = {
  /** Which rules to play. When unset, the player picks from `modes`. */
  mode: addedLater(keyword('classic', ['classic', 'dash'])),
  ...commonSettings,
  /** Health at the start, and after a health power-up. In dash it counts hearts, and is 3 unless set, or 5 on easy. At 0 the player cannot lose. */
  health: integer(100, 0, 1000),
  /** How fast the player moves sideways, in field units per second. */
  runSpeed: number(220, 60, 500),
  /** How often coins come. */
  coinRate: multiplier(1, 0, 4),
  /** How often fire, magnets, boomerangs and the dragon come. There is always room between them. */
  hazardRate: multiplier(1, 0, 4),
  /** How often power-ups come. */
  powerUpRate: multiplier(1, 0, 4),
  /** Pins the width of dash's field, in field units. When unset it follows the element's shape as a run starts. */
  fieldWidth: addedLater(number(480, 480, 1600)),
};

export type JetpackSettings = ValuesOf<typeof jetpackSettings>;

const DIFFICULTIES = {
  easy: { hazardRate: 0.7, powerUpRate: 1.3 },
  medium: {},
  hard: { hazardRate: 1.5, powerUpRate: 0.7, runSpeed: 260 },
};

const DASH_HEARTS = { easy: 5, medium: 3, hard: 3 };

const HEEDED = {
  classic: Object.keys(jetpackSettings).filter((name) => name !== 'fieldWidth'),
  dash: ['mode', 'difficulty', 'timeLimit', 'health', 'fieldWidth'],
};

export const settingRules: SettingRules<JetpackSettings> = {
  tag: 'jetpack-run',
  table: jetpackSettings,
  preset: ({ mode, difficulty }) =>
    mode === 'dash' ? { health: DASH_HEARTS[difficulty] } : DIFFICULTIES[difficulty],
  heeds: ({ mode }) => HEEDED[mode],
};
