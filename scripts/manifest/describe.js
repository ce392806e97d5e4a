import { analyze } from './analyze.js';
import { findCauses } from './causes.js';
import { createProgram, findElements, findExports } from './compiler.js';
import { loadGames } from './games.js';

/** @typedef {Awaited<ReturnType<typeof describePackage>>} Description */

/** All that is public, read from src/. The manifest, the reference and the list of the API are made from it. */
export async function describePackage() {
  const program = createProgram();
  const elements = findElements(program);
  const games = await loadGames(elements);
  for (const [tag, game] of games) if (game.stats) game.causes = findCauses(program, tag);
  return { manifest: analyze(elements, games), games, exports: findExports(program) };
}
