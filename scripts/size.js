// Checks what the built files cost a page, in bytes after gzip at level 9.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { elements, games } from './entries.js';
import { fail, root } from './run.js';

/** By element. `entry` is the npm entry with Lit, until it loads a game's code; `standalone` is that whole file. */
const LIMITS = {
  'sling-shooter': { entry: 23_000, standalone: 68_000 },
  'whack-a-mole': { standalone: 32_000 },
  'sky-bombardier': { standalone: 34_000 },
  'jetpack-run': { standalone: 38_000 },
  'arcade-lobby': { entry: 30_000 },
};

const MEASURES = elements.flatMap(({ name, module }) => [
  {
    file: module,
    measure: name === 'arcade-lobby' ? 'both scenes, with Lit' : 'to the first screen, with Lit',
    load: bundled,
    limit: LIMITS[name]?.entry,
  },
  { file: `dist/standalone/${name}.js`, measure: 'whole', load: asItIs, limit: LIMITS[name]?.standalone },
]);

function asItIs(path) {
  return [readFileSync(path)];
}

/** Code that waits for a game to be wanted: an engine, or a game's entry that the lobby imports. */
const isGameCode = (id) =>
  /chunks.engine-/.test(id) || games.some(({ module }) => join(root, module) === join(id));

/** What a host's production build would send before that: the entry, and the lobby's main scene. */
async function bundled(path) {
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // Keeping every export counts a host that uses them all.
    build: { write: false, rolldownOptions: { input: path, preserveEntrySignatures: 'allow-extension' } },
  });
  const eager = new Set(output.filter((chunk) => chunk.isEntry));
  // A Set's loop also visits what is added on the way.
  const named = (name) => output.find((chunk) => chunk.fileName === name);
  for (const { imports, dynamicImports } of eager) {
    const lazy = dynamicImports.map(named).filter(({ moduleIds }) => !moduleIds.some(isGameCode));
    for (const chunk of [...imports.map(named), ...lazy]) eager.add(chunk);
  }
  return [...eager].map((chunk) => chunk.code);
}

async function weigh({ file, load }) {
  const path = join(root, file);
  if (!existsSync(path)) fail(`There is no ${file}. Run \`npm run build\` first.`);
  const responses = await load(path);
  return responses.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
}

// Under any other value Vite would bundle Lit's development build.
process.env.NODE_ENV = 'production';

const table = {};
for (const budget of MEASURES) {
  const { file, measure, limit } = budget;
  const bytes = await weigh(budget);
  table[`${file}, ${measure}`] = limit ? { bytes, limit, spare: limit - bytes } : { bytes };
}
console.table(table);

const over = Object.entries(table).filter(([, { spare }]) => spare < 0);
if (over.length > 0)
  fail(over.map(([name, { spare }]) => `${-spare} bytes over the limit: ${name}`).join('\n'));
