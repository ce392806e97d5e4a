// Each released mode: what a host may set in it, what a player may do, and the runs to record.
// `settings` and `action` are tried on that release's verifier, so they hold only what it knew.
import fc from 'fast-check';
import {
  bomberPlayers,
  campaignPlayers,
  dashPlayers,
  idle,
  jetpackPlayers,
  masher,
  molePlayers,
  questPlayers,
  rushPlayers,
  slingPlayers,
} from './players.js';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const someOf = (settings) => fc.record(settings, { requiredKeys: [] });
const ofType = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const repeat = (length, player) => Array.from({ length }, () => [player, {}]);
const difficulty = fc.constantFrom('easy', 'medium', 'hard');

const sling = {
  game: 'sling-shooter',
  players: slingPlayers,
  action: ofType('shoot', { pullX: between(-1.2, 1.2), pullY: between(-0.3, 1.2) }),
  settings: someOf({
    difficulty,
    spawnInterval: between(0.2, 5),
    speedupInterval: between(1, 30),
    speedup: between(0, 0.9),
    circleChance: between(0, 1),
    greenChance: between(0, 0.5),
    redChance: between(0, 0.5),
    switchInterval: between(0.1, 5),
    enemySpeed: between(10, 300),
    lives: fc.nat(9),
    fieldWidth: between(280, 1280),
  }),
};

/**
 * `runs` are pairs of a player and the options for `createRun`, to which `always` and a seed are added.
 * They are read only when a mode is recorded: the tests play what was stored.
 */
export const MODES = {
  'sling-shooter-classic': {
    ...sling,
    always: { mode: 'classic' },
    runs: [
      ['sharp', { timeLimit: 300 }],
      ['sharp', { difficulty: 'hard', fieldWidth: 1280, timeLimit: 120 }],
      ['sharp', { difficulty: 'easy', fieldWidth: 280, timeLimit: '1:30' }],
      ['expert', { spawnInterval: 1, speedupInterval: 2, speedup: '30%', lives: 9, timeLimit: 60 }],
      ['expert', { spawnInterval: '100ms', speedupInterval: 1, lives: 0, enemySpeed: 200, timeLimit: 10 }],
      ['sharp', { spawnInterval: 2, redChance: 1, switchInterval: 0.4, timeLimit: 45 }],
      ['sharp', { spawnInterval: 2, orangeChance: '100%', triangleChance: 1, timeLimit: 45.01 }],
      ['clumsy', { timeLimit: 200 }],
      ['clumsy', { difficulty: 'hard', spawnInterval: 1.5, fieldWidth: 853.33 }],
      ['clumsy', { spawnInterval: 2, greenChance: 0.33, orangeChance: 0.33, redChance: 0.33, timeLimit: 60 }],
      ['blind', { difficulty: 'easy', timeLimit: 60 }],
      ['blind', { spawnInterval: 0.5, enemySpeed: 600, lives: 20, circleChance: 1 }],
      ['masher', { timeLimit: 60 }],
      ['masher', { difficulty: 'hard', spawnInterval: 1, fieldWidth: 640, timeLimit: 60 }],
      ['idle', {}],
      ['idle', { difficulty: 'easy', lives: 1 }],
      // Reaches the most enemies that a field may hold.
      ['blind', { spawnInterval: 0.01, enemySpeed: 20, timeLimit: 11 }],
    ],
  },

  'sling-shooter-arcade': {
    ...sling,
    always: { mode: 'arcade' },
    runs: [
      ['expert', { lives: 9, timeLimit: 260 }],
      ['expert', { difficulty: 'easy', fieldWidth: 280, timeLimit: 150 }],
      ['sharp', {}],
      ['sharp', { difficulty: 'hard' }],
      ['sharp', { fieldWidth: 1280, timeLimit: 90 }],
      ['sharp', { fieldWidth: 853.33, redChance: 1, switchInterval: '700ms', timeLimit: 45 }],
      ['clumsy', {}],
      ['clumsy', { difficulty: 'easy', fieldWidth: 640 }],
      ['clumsy', { difficulty: 'hard', lives: 30, timeLimit: 100 }],
      ['blind', { lives: 0, timeLimit: 120 }],
      ['blind', { difficulty: 'hard', fieldWidth: 280, circleChance: '100%' }],
      ['masher', {}],
      ['masher', { lives: 99, spawnInterval: 0.4, enemySpeed: 200, timeLimit: 60 }],
      ['idle', {}],
      ['idle', { lives: 0, timeLimit: 120 }],
    ],
  },

  'sling-shooter-daily': {
    ...sling,
    always: { mode: 'daily' },
    settings: undefined,
    seedOf: (index) => new Date(Date.UTC(2026, 0, 1 + 37 * index)).toISOString().slice(0, 10),
    runs: [
      ...repeat(1, 'expert'),
      ...repeat(1, 'sharp'),
      ...repeat(5, 'clumsy'),
      ...repeat(2, 'blind'),
      ...repeat(7, 'masher'),
      ...repeat(2, 'idle'),
      // Daily ignores these.
      ['clumsy', { difficulty: 'hard', lives: 9, fieldWidth: 800 }],
      ['idle', { timeLimit: 5, spawnInterval: 9 }],
    ],
  },

  'sling-shooter-quest': {
    ...sling,
    players: { ...slingPlayers, ...questPlayers },
    always: { mode: 'quest' },
    settings: someOf({ difficulty, lives: fc.nat(9), fieldWidth: between(280, 1280) }),
    runs: [
      ['liner', {}],
      ['liner', { difficulty: 'hard', fieldWidth: 1280, lives: 9 }],
      ['liner', { difficulty: 'easy', fieldWidth: 280, timeLimit: 150 }],
      ['liner', { fieldWidth: 853.33, lives: 0, timeLimit: 200 }],
      ...repeat(4, 'newcomer'),
      ['newcomer', { difficulty: 'easy', fieldWidth: 296, timeLimit: 120 }],
      ['newcomer', { difficulty: 'hard', fieldWidth: 1138 }],
      ['newcomer', { lives: 20, timeLimit: 200 }],
      ['sharp', { timeLimit: 120 }],
      ['blind', { lives: 0, timeLimit: 120 }],
      ['blind', { difficulty: 'hard', fieldWidth: 280 }],
      ...repeat(2, 'masher'),
      ['masher', { lives: 99, timeLimit: 90 }],
      ['idle', {}],
      ['idle', { difficulty: 'hard', lives: 0 }],
      // Quest ignores these.
      ['newcomer', { enemySpeed: 200, spawnInterval: 9, timeLimit: 30 }],
    ],
  },

  'whack-a-mole': {
    game: 'whack-a-mole',
    players: molePlayers,
    action: ofType('whack', { hole: fc.nat(8) }),
    settings: someOf({
      difficulty,
      spawnInterval: between(0.05, 3),
      showTimeScale: between(0.25, 4),
      fireChance: between(0, 0.5),
      zombieChance: between(0, 0.5),
    }),
    runs: [
      ['sharp', {}],
      ['sharp', { difficulty: 'easy', timeLimit: 0 }],
      ['sharp', { difficulty: 'hard' }],
      ['sharp', { zombieChance: '100%', timeLimit: '1min' }],
      ['sharp', { spawnInterval: '10ms', showTimeScale: 4, timeLimit: 20 }],
      ['sharp', { standardChance: 0.33, fireChance: 0.33, zombieChance: 0.33, timeLimit: 30.01 }],
      ['clumsy', {}],
      ['clumsy', { difficulty: 'easy', timeLimit: 60 }],
      ['clumsy', { difficulty: 'hard', fireChance: 1, timeLimit: 60 }],
      ['clumsy', { showTimeScale: '25%', standardChance: 0.9, timeLimit: 45 }],
      ['masher', {}],
      ['masher', { difficulty: 'hard', spawnInterval: 0.1, timeLimit: 30 }],
      ['idle', {}],
      ['idle', { difficulty: 'hard', showTimeScale: 4, timeLimit: 30 }],
    ],
  },

  'whack-a-mole-rush': {
    game: 'whack-a-mole',
    players: rushPlayers,
    always: { mode: 'rush' },
    action: ofType('whack', { hole: fc.nat(8) }),
    settings: someOf({ difficulty, showTimeScale: between(0.25, 4), fieldWidth: between(420, 1400) }),
    runs: [
      ['sharp', {}],
      ['sharp', { difficulty: 'easy', timeLimit: 0 }],
      ['sharp', { difficulty: 'hard', fieldWidth: 1400 }],
      ['sharp', { showTimeScale: 4, timeLimit: 120 }],
      ['sharp', { fieldWidth: 853.33, timeLimit: 30.01 }],
      ['clumsy', {}],
      ['clumsy', { difficulty: 'easy', fieldWidth: 640 }],
      ['clumsy', { difficulty: 'hard' }],
      ['clumsy', { showTimeScale: '50%' }],
      ['masher', {}],
      ['masher', { difficulty: 'hard', showTimeScale: 4 }],
      ['idle', {}],
      // Rush ignores these.
      ['clumsy', { spawnInterval: 9, zombieChance: 1 }],
    ],
  },

  'sky-bombardier': {
    game: 'sky-bombardier',
    players: bomberPlayers,
    action: fc.oneof(
      ofType('bomb'),
      ofType('missile'),
      ofType('nudge', { direction: fc.constantFrom('up', 'down') }),
    ),
    settings: someOf({
      difficulty,
      city: fc.integer({ min: 1, max: 99 }),
      bombs: fc.nat(20),
      missiles: fc.nat(20),
      energy: fc.nat(200),
      spawnInterval: between(0.1, 8),
    }),
    runs: [
      ['sharp', {}],
      ['sharp', { difficulty: 'easy', city: 5 }],
      ['sharp', { difficulty: 'hard', city: 40 }],
      ['sharp', { city: 99 }],
      ['sharp', { bombs: 99, missiles: 99, spawnInterval: '300ms', energy: 1000 }],
      ['sharp', { city: 12, timeLimit: 20.01 }],
      ['blind', {}],
      ['blind', { difficulty: 'hard', city: 70 }],
      ['unarmed', { difficulty: 'hard', spawnInterval: 0.5 }],
      ['unarmed', { energy: 0, spawnInterval: 0.5, city: 25 }],
      ['masher', {}],
      ['masher', { difficulty: 'easy', city: 60, bombs: 0, missiles: 0 }],
      ['idle', {}],
      ['idle', { difficulty: 'easy', city: 99 }],
    ],
  },

  'sky-bombardier-campaign': {
    game: 'sky-bombardier',
    always: { mode: 'campaign' },
    players: campaignPlayers,
    action: ofType('bomb'),
    settings: someOf({ difficulty, energy: fc.nat(200), fieldWidth: between(360, 900) }),
    runs: [
      ['sharp', {}],
      ['sharp', { difficulty: 'easy', fieldWidth: 900 }],
      ['sharp', { difficulty: 'hard' }],
      ['sharp', { fieldWidth: 533.33, timeLimit: 45.01 }],
      ['clumsy', {}],
      ['clumsy', { difficulty: 'easy' }],
      ['clumsy', { difficulty: 'hard', energy: 1000 }],
      ['masher', {}],
      ['masher', { energy: 0, timeLimit: 200 }],
      ['idle', {}],
      ['idle', { difficulty: 'hard', energy: 500 }],
      // The campaign ignores these.
      ['clumsy', { city: 40, bombs: 9, spawnInterval: 1 }],
    ],
  },

  'jetpack-run': {
    game: 'jetpack-run',
    players: jetpackPlayers,
    action: fc.oneof(
      ofType('dive'),
      ofType('throw'),
      ofType('hold', { control: fc.constantFrom('left', 'right', 'thrust'), down: fc.boolean() }),
      ofType('hold', { control: fc.constantFrom('right', 'thrust'), down: fc.constant(true) }),
      ofType('hold', { control: fc.constantFrom('left', 'thrust'), down: fc.constant(false) }),
    ),
    settings: someOf({
      difficulty,
      health: fc.nat(200),
      runSpeed: between(60, 500),
      coinRate: between(0, 4),
      hazardRate: between(0, 4),
      powerUpRate: between(0, 4),
    }),
    runs: [
      ['careful', { timeLimit: 180 }],
      ['careful', { difficulty: 'hard', timeLimit: 90 }],
      ['careful', { difficulty: 'easy', timeLimit: '1:00' }],
      ['careless', {}],
      ['careless', { difficulty: 'hard', powerUpRate: '4x', timeLimit: 90 }],
      ['careless', { runSpeed: 500, health: 1000, hazardRate: 4, coinRate: 0, timeLimit: 120 }],
      ['thrower', { timeLimit: 120 }],
      ['thrower', { health: 0, hazardRate: 2, timeLimit: 90 }],
      ['walker', { difficulty: 'easy', timeLimit: 120 }],
      ['walker', { runSpeed: 60, hazardRate: 0, powerUpRate: 0, coinRate: 4, timeLimit: 30.01 }],
      ['masher', { timeLimit: 90 }],
      ['masher', { difficulty: 'hard', runSpeed: 400, timeLimit: 60 }],
      ['idle', { timeLimit: 90 }],
      ['idle', { health: 1, hazardRate: 4 }],
    ],
  },

  'jetpack-run-dash': {
    game: 'jetpack-run',
    always: { mode: 'dash' },
    players: dashPlayers,
    action: ofType('hold', { control: fc.constant('thrust'), down: fc.boolean() }),
    settings: someOf({ difficulty, health: fc.nat(9), fieldWidth: between(480, 1600) }),
    runs: [
      ['sharp', {}],
      ['sharp', { difficulty: 'easy', fieldWidth: 1316 }],
      ['sharp', { difficulty: 'hard', health: 9 }],
      ['sharp', { timeLimit: 60.01 }],
      ['clumsy', {}],
      ['clumsy', { difficulty: 'easy' }],
      ['clumsy', { difficulty: 'hard', fieldWidth: 1600 }],
      ['clumsy', { health: 100 }],
      ['masher', {}],
      ['masher', { difficulty: 'hard', health: 0 }],
      ['still', {}],
      ['idle', {}],
      // Dash ignores these.
      ['idle', { health: 1, runSpeed: 500, hazardRate: 0 }],
    ],
  },
};

/** How many runs with random settings follow the listed ones, in a mode that heeds any. */
const RANDOM_RUNS = 8;

/** All that is recorded of a mode, as `{ name, options, createPlayer }`. */
export function plansFor(mode) {
  const { action, settings, runs, always, seedOf = (index) => `${mode}-${index}` } = MODES[mode];
  const players = { ...MODES[mode].players, masher: masher(action), idle };
  const names = Object.keys(players);
  const sampling = { seed: runs.length, numRuns: RANDOM_RUNS, unbiased: true };
  const randomRuns = (settings ? fc.sample(settings, sampling) : []).map((options, index) => [
    names[index % names.length],
    { ...options, timeLimit: 30 },
  ]);
  return [...runs, ...randomRuns].map(([player, options], index) => ({
    name: `run ${index} (${player})`,
    options: { seed: seedOf(index), ...always, ...options },
    createPlayer: (resolved) => players[player](index, resolved),
  }));
}
