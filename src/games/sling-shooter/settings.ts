import {
  chance,
  commonSettings,
  duration,
  integer,
  keyword,
  number,
  tidy,
  type SettingRules,
  type ValuesOf,
} from '../../kit/rules.js';

export const slingSettings = {
  /** Which rules to play. When unset, the player picks from `modes`. Daily ignores every other rule setting, and quest those about enemies. */
  mode: keyword('classic', ['classic', 'arcade', 'daily', 'quest']),
  ...commonSettings,
  /** The time between enemies at the start. */
  spawnInterval: duration(15, 0.01, 600),
  /** How often the time between enemies shortens. */
  speedupInterval: duration(25, 1, 3600),
  /** How much shorter it becomes each time. It never falls below 0.25 s, or `spawn-interval` if that is less. */
  speedup: chance(0.1, { max: 0.9 }),
  /** The share of enemies that are circles, which are worth double. */
  circleChance: chance(0.3, { group: 'shape' }),
  /** The share of enemies that are triangles. */
  triangleChance: chance(0.7, { group: 'shape' }),
  /** The share of enemies that are green, and sink straight down. */
  greenChance: chance(0.45, { group: 'color' }),
  /** The share of enemies that are orange, and sink at 45°. */
  orangeChance: chance(0.3, { group: 'color' }),
  /** The share of enemies that are red, and zigzag. */
  redChance: chance(0.25, { group: 'color' }),
  /** How often a red enemy reverses sideways. */
  switchInterval: duration(3, 0.1, 600),
  /** How fast enemies sink, in field units per second. */
  enemySpeed: number(40, 1, 600),
  /** How many enemies may land before the run ends. At 0 the player cannot lose. */
  lives: integer(3, 0, 99),
  /** Pins the field's width, in field units. When unset it follows the element's shape as a run starts. */
  fieldWidth: number(360, 280, 1280),
};

export type SlingSettings = ValuesOf<typeof slingSettings>;

const DIFFICULTY_SCALES = {
  easy: { interval: 1.25, speed: 0.75 },
  medium: { interval: 1, speed: 1 },
  hard: { interval: 0.7, speed: 1.35 },
};

const CLASSIC_PACE = {
  spawnInterval: slingSettings.spawnInterval.fallback,
  enemySpeed: slingSettings.enemySpeed.fallback,
};

const ARCADE_PACE = { spawnInterval: 1.2, enemySpeed: 70, speedupInterval: 10, speedup: 0.03 };

const HEEDED: Partial<Record<SlingSettings['mode'], string[]>> = {
  daily: ['mode'],
  quest: ['mode', 'difficulty', 'timeLimit', 'lives', 'fieldWidth'],
};

export const settingRules: SettingRules<SlingSettings> = {
  tag: 'sling-shooter',
  table: slingSettings,
  defaultModes: ['classic', 'arcade', 'daily'],
  preset({ mode, difficulty }) {
    if (mode === 'quest') return {};
    const pace = mode === 'classic' ? CLASSIC_PACE : ARCADE_PACE;
    const { interval, speed } = DIFFICULTY_SCALES[difficulty];
    return {
      ...pace,
      spawnInterval: tidy(pace.spawnInterval * interval),
      enemySpeed: tidy(pace.enemySpeed * speed),
    };
  },
  heeds: ({ mode }) => HEEDED[mode],
  seedFor: ({ mode }, today) => (mode === 'daily' ? today : undefined),
};
