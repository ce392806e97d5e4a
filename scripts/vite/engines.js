// A game's lazy half, `src/games/<tag>/engine.ts`, is what its `game.ts` imports on demand.
import { posix } from 'node:path';
import MagicString from 'magic-string';

const BUILT = 'built-engine:';

const tagOf = (importer, id) => id === './engine.js' && /\/src\/games\/([^/]+)\/[^/]+$/.exec(importer)?.[1];

/**
 * Two plugins for the npm entries. An engine is built first and apart, as one file that imports only Lit:
 * a failed download can then be retried under a new query, and no bundler splits the eager half around it.
 */
export function separateEngines() {
  const files = new Map();
  const record = (tag) => ({
    name: 'record-engine',
    generateBundle(_, bundle) {
      const [file, ...others] = Object.keys(bundle).filter((name) => name.endsWith('.js'));
      const imports = others.length > 0 || bundle[file].dynamicImports.length > 0;
      if (imports) this.error(`The engine of ${tag} must not use import(), or import its game.ts.`);
      files.set(tag, file);
    },
  });
  const link = {
    name: 'link-engines',
    enforce: 'pre',
    resolveId(id, importer) {
      // The lobby imports the games' entries, which are built before it too.
      const file = files.get(tagOf(importer, id)) ?? /^\.\.\/entries\/([\w-]+\.js)$/.exec(id)?.[1];
      return file && { id: BUILT + file, external: true };
    },
    // Only now is it known which folder the import is in.
    renderChunk(code, { fileName }) {
      const linked = new MagicString(code).replace(
        new RegExp(`${BUILT}([\\w/.-]+)`, 'g'),
        (_, file) => `./${posix.relative(posix.dirname(fileName), file)}`,
      );
      return { code: linked.toString(), map: linked.generateMap({ hires: 'boundary' }) };
    },
  };
  return { record, link };
}
