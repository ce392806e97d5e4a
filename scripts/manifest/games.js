// Runs the games' own code, so that settings and messages are read from the tables that the elements use.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createServer } from 'vite';
import { root } from '../run.js';

async function loadGame(load, file) {
  const game = Object.values(await load(file)).find((value) => value.rules && value.load);
  const { toAttribute } = await load('/src/platform/attributes.ts');
  const { TITLE_MESSAGES } = await load('/src/shell/messages.ts');
  const { default: engine } = await game.load();
  const listed = (table, isRule) =>
    Object.entries(table).map(([name, setting]) => ({
      ...setting,
      name,
      attribute: toAttribute(name),
      isRule,
    }));
  return {
    settings: [...listed(game.rules.table, true), ...listed(game.attributes, false)],
    // In the order in which the element lets one replace another.
    messages: { ...TITLE_MESSAGES, ...engine.messages, ...game.messages },
  };
}

/** The settings and messages of each element that has a `game.ts` beside it, by tag. */
export async function loadGames(elements) {
  const vite = await createServer({
    root,
    logLevel: 'error',
    // Only its compiler is wanted: nothing listens, watches or scans.
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const games = new Map();
    for (const { tag, files } of elements) {
      const file = join(dirname(files[0]), 'game.ts');
      if (existsSync(file)) games.set(tag, await loadGame(vite.ssrLoadModule, file));
    }
    return games;
  } finally {
    await vite.close();
  }
}
