// Turns the compiler's declarations in dist/types into the published ones, and adds the frameworks' types.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { entries } from './entries.js';
import { root } from './run.js';
import { frameworkTypes } from './types/frameworks.js';
import { hideLifecycle } from './types/lifecycle.js';
import { prune } from './types/prune.js';
import { expandTables } from './types/tables.js';

const folder = join(root, 'dist/types');
const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));

const emitted = new Map(
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => [join(folder, name), readFileSync(join(folder, name), 'utf8')]),
);
const files = prune(
  hideLifecycle(expandTables(emitted)),
  entries.map(({ types }) => types),
);
for (const [name, text] of Object.entries(frameworkTypes(manifest))) files.set(join(folder, name), text);

rmSync(folder, { recursive: true });
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
