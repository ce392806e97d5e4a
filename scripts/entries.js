// What the package offers, read from package.json and the catalogue of games.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './run.js';

export const packageJson = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** @param {string} path A file of src/, without its extension. */
function entryAt(path) {
  const name = posix.normalize(path).replace(/^entries\/(games\/)?/, '');
  return {
    name,
    importPath: name === packageJson.name ? name : `${packageJson.name}/${name}`,
    source: join(root, `src/${path}.ts`),
    module: `dist/${name}.js`,
    // The compiler's own declaration file, before it is bundled.
    types: join(root, `dist/types/${path}.d.ts`),
  };
}

// As text, since Node cannot run it before it is built.
const catalogue = readFileSync(join(root, 'src/games/catalogue.ts'), 'utf8');

/** In the catalogue's order, which the manifest and the reference follow. */
export const games = [...catalogue.matchAll(/^ {2}'([\w-]+)': \[/gm)].map(([, tag]) =>
  entryAt(`entries/games/${tag}`),
);

/** The paths that `exports` spells out. Its patterns serve the games and the standalone files. */
const namedPaths = Object.keys(packageJson.exports).filter(
  (path) => packageJson.exports[path] && !path.includes('*'),
);

/** All that is built from `src/entries/`. */
export const entries = [
  ...games,
  ...namedPaths.map((path) => entryAt(`entries/${path}`)).filter(({ source }) => existsSync(source)),
];

/** The entries that define an element. Each also has a standalone file. */
export const elements = entries.filter(({ name }) => !/^(headless|kit)\b/.test(name));

/** The languages: each file of `src/locales/` that is named after one. */
export const locales = readdirSync(join(root, 'src/locales'))
  .flatMap((file) => file.match(/^[a-z]{2}(?=\.ts$)/) ?? [])
  .map((name) => ({
    name,
    importPath: `${packageJson.name}/locales/${name}`,
    source: join(root, `src/locales/${name}.ts`),
    standalone: `dist/standalone/locales/${name}.js`,
  }));

/** Those that can be shown with no server behind them. */
export const exhibits = elements.filter(({ name }) => name !== 'game-contest');

/** Every path that a host may import. */
export const importPaths = [
  ...new Set([
    ...entries.map(({ importPath }) => importPath),
    ...namedPaths.map((path) => packageJson.name + path.slice(1)),
    ...elements.map(({ name }) => `${packageJson.name}/dist/standalone/${name}.js`),
    ...locales.flatMap(({ importPath, standalone }) => [importPath, `${packageJson.name}/${standalone}`]),
  ]),
];
