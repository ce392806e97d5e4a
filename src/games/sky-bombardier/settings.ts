import {
  addedLater,
  keyword,
  commonSettings,
  duration,
  integer,
  mix,
  number,
  tidy,
  type Setting,
  type SettingRules,
  type ValuesOf,
} from '../../kit/rules.js';

export const LAST_CITY = 99;

const perPass: Setting<number | null> = { ...integer(0, 0, 99), fallback: null };

export const bomberSettings = {
  /** Which rules to play. When unset, the player picks from `modes`. */
  mode: addedLater(keyword('classic', ['classic', 'campaign'])),
  ...commonSettings,
  /** Which city to play. When unset, the player picks, and a victory offers the next. */
  city: integer(1, 1, LAST_CITY),
  /** Bombs for each pass. When unset, they are worked out from what is still standing. */
  bombs: perPass,
  /** Missiles for each pass. When unset, they are worked out from how many monsters are coming. */
  missiles: perPass,
  /** Energy at the start. In classic, a monster's touch costs 15. At 0, nothing costs energy. */
  energy: integer(100, 0, 1000),
  /** The average time between monsters. Later cities shorten the default. */
  spawnInterval: duration(4, 0.1, 600),
  /** Pins the campaign's field width, in field units. When unset it follows the element's shape as a run starts. */
  fieldWidth: addedLater(number(360, 360, 900)),
};

export type BomberSettings = ValuesOf<typeof bomberSettings>;

/** From 0 in the first city to 1 in the last. It rises fastest at first, where players are. */
export const hardnessOf = (city: number): number => Math.sqrt((city - 1) / (LAST_CITY - 1));

const DIFFICULTIES = {
  easy: { interval: 5.5, energy: 150 },
  medium: { interval: bomberSettings.spawnInterval.fallback, energy: bomberSettings.energy.fallback },
  hard: { interval: 2.8, energy: 60 },
};

const HEEDED_BY_ALL = ['mode', 'difficulty', 'timeLimit', 'energy'];
const HEEDED = {
  classic: [...HEEDED_BY_ALL, 'city', 'bombs', 'missiles', 'spawnInterval'],
  campaign: [...HEEDED_BY_ALL, 'fieldWidth'],
};

export const settingRules: SettingRules<BomberSettings> = {
  tag: 'sky-bombardier',
  table: bomberSettings,
  preset({ difficulty, city }) {
    const { interval, energy } = DIFFICULTIES[difficulty];
    return { energy, spawnInterval: tidy(Math.round(interval * mix(100, 70, hardnessOf(city))) / 100) };
  },
  heeds: ({ mode }) => HEEDED[mode],
};
