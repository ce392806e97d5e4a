// Copies the drawings to dist/art/<game>/, for hosts who start a skin from them. The package has no src/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { root } from './run.js';

const sources = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' });
for (const source of sources.filter((path) => path.endsWith('.svg'))) {
  const folder = join(
    root,
    'dist/art',
    relative('games', dirname(dirname(source))).replace(/^\.\.[\\/]/, ''),
  );
  const svg = readFileSync(join(root, 'src', source), 'utf8');
  mkdirSync(folder, { recursive: true });
  // The lobby's drawing borrows from the games'.
  writeFileSync(join(folder, basename(source)), svg.replace(/\.\.\/games\/([\w-]+)\/art\//g, '$1/'));
}
