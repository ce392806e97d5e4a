// Planck's own bundle does not tree-shake, and most of its sources are classes, which a bundler keeps whole.
// This builds a copy with only what the simulations can reach, judged by the names that they mention.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, parseAst } from 'vite';
import { bundle } from './planck/bundle.js';
import { editsFor } from './planck/cuts.js';
import { prune } from './planck/prune.js';
import { shorten } from './planck/shorten.js';
import { isText, nodesOf, propertyOf } from './syntax.js';

const GAMES = fileURLToPath(new URL('../../src/games/', import.meta.url));
const TRIMMED = '\0node_modules/planck/trimmed.js';

const isSimulation = (path) => /\/src\/games\/[^/]+\/sim\/.+\.ts$/.test(normalizePath(path));

/** Every property name and string in some code: all that it could ask of Planck. */
const namesIn = (code) =>
  nodesOf(parseAst(code, { lang: 'ts' })).flatMap(
    (node) => propertyOf(node)?.name ?? (isText(node) ? node.value : []),
  );

/** A module that behaves exactly as Planck does, for these pieces of code. */
export async function trimPlanckFor(users) {
  const wanted = new Set(users.flatMap(namesIn));
  return shorten(prune(await bundle(editsFor(wanted)), wanted), wanted);
}

export const planckFromSource = () => ({
  name: 'planck-from-source',
  apply: 'build',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id !== 'planck') return null;
    if (!isSimulation(importer))
      this.error(`Planck is trimmed for src/games/*/sim, so ${importer} cannot use it.`);
    return TRIMMED;
  },
  load(id) {
    if (id !== TRIMMED) return null;
    const paths = readdirSync(GAMES, { recursive: true }).map((file) => GAMES + file);
    return trimPlanckFor(paths.filter(isSimulation).map((path) => readFileSync(path, 'utf8')));
  },
});
