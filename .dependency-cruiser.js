// Which part of src/ may import which. docs/architecture.md describes the folders.

/** Each folder, and those that it may import besides itself. */
const FOLDERS = {
  core: [],
  audio: [],
  text: [],
  storage: ['core'],
  graphics: ['core'],
  input: ['core', 'text', 'graphics'],
  element: ['core'],
  gamepad: ['core', 'input', 'element'],
  ui: ['element'],
  player: ['core', 'audio', 'text', 'storage', 'graphics', 'input', 'element', 'gamepad', 'ui'],
  kit: ['core', 'audio', 'text', 'graphics', 'input', 'element', 'player'],
  contest: ['core', 'text', 'storage', 'graphics', 'element'],
  lobby: ['core', 'audio', 'text', 'storage', 'graphics', 'input', 'element', 'gamepad', 'player', 'games'],
  locales: ['text', 'player', 'games', 'lobby', 'contest'],
};

const GAME = '^src/games/([^/]+)/';
/** What also runs on a server. */
const HEADLESS = [
  '^src/core/',
  '^src/kit/rules',
  '^src/kit/own/(.*rules|parts)',
  '^src/games/catalogue',
  '^src/games/.+/(sim/|settings)',
];

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circle', 'Nothing imports in a circle, even for a type.', {}, { circular: true }),
    forbid('unresolved', 'An import must lead somewhere.', {}, { couldNotResolve: true }),
    ...Object.entries(FOLDERS).map(([folder, allowed]) =>
      forbid(
        'direction',
        `${folder}/ may import only: ${[folder, ...allowed].join(', ')}.`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'only-the-kit',
      'A game imports only its own folder and the kit.',
      { path: GAME },
      { pathNot: ['^src/games/$1/', '^src/kit/(index|rules)\\.ts$', 'planck'] },
    ),
    forbid(
      'planck',
      "Only a game's sim/ imports Planck.",
      { pathNot: '^src/games/.+/sim/' },
      { path: 'planck' },
    ),
    forbid(
      'headless',
      'The rules also run on servers, so they import no browser code.',
      { path: HEADLESS },
      { pathNot: [...HEADLESS, 'planck'] },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
