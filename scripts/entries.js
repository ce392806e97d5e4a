import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

export const packageJson = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The import paths in package.json that are built from `src/entries/`. */
export const entries = Object.values(packageJson.exports).flatMap((target) => {
  const name = target.default?.match(/^\.\/dist\/([\w-]+)\.js$/)?.[1];
  const path = [`entries/${name}`, `entries/games/${name}`].find((each) =>
    existsSync(join(root, `src/${each}.ts`)),
  );
  if (!path) return [];
  // `types` is the compiler's own declaration file, before it is bundled.
  return {
    name,
    source: join(root, `src/${path}.ts`),
    module: `dist/${name}.js`,
    types: join(root, `dist/types/${path}.d.ts`),
  };
});

/** The entries that define an element. Each also has a standalone file. */
export const elements = entries.filter(({ name }) => name !== 'headless');

export const games = entries.filter(({ source }) => source.includes(join('entries', 'games')));
