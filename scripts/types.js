// Turns the compiler's declarations in dist/types into the published ones, and adds the frameworks' types.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { entries, packageJson } from './entries.js';
import { fail, root } from './run.js';
import { frameworkTypes } from './types/frameworks.js';
import { asHostsSeeThem } from './types/tables.js';

const folder = join(root, 'dist/types');
const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));

const emitted = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.d.ts'))
  .map((name) => join(folder, name));
for (const [path, text] of asHostsSeeThem(emitted, manifest)) writeFileSync(path, text);

// The compiler emits a declaration for every export. Bundling keeps those that the entries reach.
const bundle = await rollup({
  input: Object.fromEntries(entries.map(({ name, types }) => [name, types])),
  plugins: [dts()],
  // Drawings and styles, which have no declaration files.
  external: /\?\w+$/,
  onwarn(warning, warn) {
    // The base classes and each game's bundle of types are unnamed to hosts on purpose.
    if (!warning.message.includes('private shared type exports')) warn(warning);
  },
});
rmSync(folder, { recursive: true });
const { output } = await bundle.write({
  dir: folder,
  entryFileNames: 'entries/[name].d.ts',
  chunkFileNames: 'shared/[hash].d.ts',
  hoistTransitiveImports: false,
  minifyInternalExports: false,
});

const available = [...output.map(({ fileName }) => fileName), ...Object.keys(packageJson.dependencies)];
for (const chunk of output.filter((file) => file.type === 'chunk')) {
  const lacking = chunk.imports.find((id) => !available.some((name) => `${id}/`.startsWith(`${name}/`)));
  if (lacking) {
    fail(`${chunk.fileName} needs "${lacking}", which hosts do not have. Mark what leads there @internal.`);
  }
}

for (const [name, text] of Object.entries(frameworkTypes(manifest))) writeFileSync(join(folder, name), text);
