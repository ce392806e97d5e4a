import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

export const packageJson = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The import paths in package.json that are built from `src/entries/`. */
export const entries = Object.values(packageJson.exports).flatMap((target) => {
  const name = target.default?.match(/^\.\/dist\/([\w-]+)\.js$/)?.[1];
  const source = join(root, `src/entries/${name}.ts`);
  return existsSync(source)
    ? { name, source, module: `dist/${name}.js`, types: join(root, target.types) }
    : [];
});

/** The entries that define an element. Each also has a standalone file. */
export const elements = entries.filter(({ name }) => name !== 'headless');

export const games = elements.filter(({ name }) => name !== 'arcade-lobby');
