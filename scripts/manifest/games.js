// Runs the games' own code, so that settings and messages are read from the tables that the elements use.
import { createServer } from 'vite';
import { root } from '../run.js';

/** @typedef {import('vite').ViteDevServer['ssrLoadModule']} Load */

/**
 * An entry of a settings table.
 * @typedef {{ name: string, attribute: string, isRule: boolean, kind: string, accepts: string, fallback: any,
 *   group?: string, min?: number, max?: number, options?: string[],
 *   width?: number, height?: number, fit?: string, isDecoration?: boolean }} Setting
 */

/**
 * What a game's own code says of it. The lobby has only the first three, and the contest the first two.
 * @typedef {object} Game
 * @property {Setting[]} settings
 * @property {Record<string, string>} messages
 * @property {{ width: number, height: number }} [naturalSize]
 * @property {string[]} [achievements]
 * @property {{ mode?: string, keys: string[] }[]} [stats]
 * @property {string[]} [readouts]
 * @property {Record<'score' | 'damage' | 'reasons', string[]>} [causes]
 */

/**
 * @param {Load} load
 * @param {Record<string, any>} table
 * @param {boolean} isRule
 * @returns {Promise<Setting[]>}
 */
async function listSettings(load, table, isRule) {
  const { toAttribute } = await load('/src/element/attributes.ts');
  return Object.entries(table).map(([name, setting]) => ({
    ...setting,
    name,
    attribute: toAttribute(name),
    isRule,
  }));
}

/**
 * The `stats` keys of a short run in each mode. A game without modes has one entry, with no `mode`.
 * @param {Load} load
 * @param {{ tag: string, table: { mode?: { options: string[] } }, heeds?(settings: object): string[] | undefined }} rules
 */
async function listStats(load, { tag, table, heeds }) {
  const { createRun } = await load('/src/entries/headless.ts');
  return (table.mode?.options ?? [undefined]).map((mode) => {
    // A mode that ignores the limit ends soon enough when nobody plays.
    const limit = heeds?.({ mode })?.includes('timeLimit') === false ? {} : { timeLimit: 1 };
    const { stats } = createRun(tag, { seed: 'a', ...(mode && { mode }), ...limit })
      .step(Infinity)
      .at(-1);
    return { mode, keys: Object.keys(stats) };
  });
}

/**
 * @param {Load} load
 * @param {string} file
 */
async function loadGame(load, file) {
  const game = Object.values(await load(file)).find((value) => value.rules && value.load);
  const { TITLE_MESSAGES } = await load('/src/player/screens/title-screen.ts');
  const { messagesOf } = await load('/src/player/messages.ts');
  const { REPLAY_MESSAGES } = await load('/src/player/replay/messages.ts');
  const { default: gameplay } = await game.load();
  const modes = await Promise.all(Object.values(gameplay.modes ?? {}).map((loadMode) => loadMode()));
  const ofModes = Object.assign({}, ...modes.map((mode) => messagesOf(mode.default)));
  // In the order in which the element lets one replace another.
  const messages = {
    ...TITLE_MESSAGES,
    ...REPLAY_MESSAGES,
    ...ofModes,
    ...messagesOf(gameplay),
    ...game.messages,
  };
  return {
    settings: [
      ...(await listSettings(load, game.rules.table, true)),
      ...(await listSettings(load, game.attributes, false)),
    ],
    messages,
    naturalSize: game.naturalSize,
    achievements: Object.keys(messages).flatMap((key) => key.match(/(?<=^achievement\.).+/) ?? []),
    stats: await listStats(load, game.rules),
    readouts: game.readouts ?? [],
  };
}

/** @param {Load} load */
async function loadLobby(load) {
  const { lobbyAttributes } = await load('/src/lobby/attributes.ts');
  const { NATURAL_SIZE } = await load('/src/lobby/arcade-lobby.ts');
  const { MESSAGES } = await load('/src/lobby/messages.ts');
  return {
    settings: await listSettings(load, lobbyAttributes, false),
    messages: MESSAGES,
    naturalSize: NATURAL_SIZE,
  };
}

/** @param {Load} load */
async function loadContest(load) {
  const { contestAttributes } = await load('/src/contest/attributes.ts');
  const { CONTEST_MESSAGES } = await load('/src/contest/messages.ts');
  return { settings: await listSettings(load, contestAttributes, false), messages: CONTEST_MESSAGES };
}

/**
 * The settings and messages of each element in src/games/, of the lobby and of the contest, by tag.
 * @param {import('./compiler.js').ElementClass[]} elements
 */
export async function loadGames(elements) {
  const vite = await createServer({
    root,
    logLevel: 'error',
    // Only its compiler is wanted: nothing listens, watches or scans.
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    // Sharing the cache of `npm start` would throw its prepared dependencies away.
    cacheDir: 'node_modules/.vite-manifest',
  });
  try {
    /** @type {Map<string, Game>} */
    const games = new Map();
    for (const { tag, files } of elements) {
      const [file] = files;
      if (file.includes('/src/games/')) games.set(tag, await loadGame(vite.ssrLoadModule, file));
    }
    games.set('arcade-lobby', await loadLobby(vite.ssrLoadModule));
    return games.set('game-contest', await loadContest(vite.ssrLoadModule));
  } finally {
    await vite.close();
  }
}
