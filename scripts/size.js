// Checks what the built files cost a page, in bytes after gzip at level 9.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { games, locales } from './entries.js';
import { fail, root } from './run.js';

/** @type {{ file: string, part: string, read: typeof wholeFile, limit?: number }[]} */
const BUDGETS = [
  ...games.map(({ module }) => ({
    file: module,
    part: 'to the title screen',
    read: eagerCode,
    limit: 37_000,
  })),
  { file: 'dist/sling-shooter.js', part: 'up to playing', read: eagerAndLazyCode, limit: 91_000 },
  { file: 'dist/arcade-lobby.js', part: 'both scenes', read: eagerAndLazyCode, limit: 40_500 },
  ...games.map(({ name }) => ({
    file: `dist/standalone/${name}.js`,
    part: 'whole',
    read: wholeFile,
    limit: name === 'sling-shooter' ? 136_000 : 102_000,
  })),
  { file: 'dist/standalone/game-contest.js', part: 'whole', read: wholeFile, limit: 23_500 },
  { file: 'dist/standalone/arcade-lobby.js', part: 'whole', read: wholeFile },
  ...locales.map(({ standalone }) => ({ file: standalone, part: 'whole', read: wholeFile, limit: 11_000 })),
];

/** @param {string} path */
async function wholeFile(path) {
  return [readFileSync(path, 'utf8')];
}

/**
 * The entry and its static imports, Lit among them.
 * @param {string} path
 */
async function eagerCode(path) {
  const chunks = await bundleAsHost(path);
  const entry = chunks.filter(({ isEntry }) => isEntry);
  return withImports(entry, chunks).map(({ code }) => code);
}

/**
 * Adds what the eager code downloads: a game's run, or the lobby's main scene. It leaves out the lobby's
 * games, its gamepad and whatever lazy code downloads in its turn, since those cost nothing until they are used.
 * @param {string} path
 */
async function eagerAndLazyCode(path) {
  const chunks = await bundleAsHost(path);
  const entry = chunks.filter(({ isEntry }) => isEntry);
  const downloads = withImports(entry, chunks).flatMap(({ dynamicImports }) => dynamicImports);
  const gameEntries = games.map(({ module }) => join(root, module));
  const lazy = chunks
    .filter(({ fileName }) => downloads.includes(fileName) && !fileName.includes('/gamepad-'))
    .filter(({ facadeModuleId }) => !gameEntries.includes(join(facadeModuleId ?? '')));
  return withImports([...entry, ...lazy], chunks).map(({ code }) => code);
}

/**
 * The chunks of a host's production build.
 * @param {string} input
 */
async function bundleAsHost(input) {
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // Keeping every export counts a host that uses them all.
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'allow-extension' } },
  });
  return 'output' in result ? result.output.filter((file) => file.type === 'chunk') : [];
}

/**
 * @param {import('vite').Rolldown.OutputChunk[]} start
 * @param {import('vite').Rolldown.OutputChunk[]} chunks
 */
function withImports(start, chunks) {
  const found = new Set(start);
  // A Set's loop also visits what is added on the way.
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

// Under any other value Vite would bundle Lit's development build.
process.env.NODE_ENV = 'production';

/** @type {Record<string, { bytes: number, limit?: number, spare?: number }>} */
const table = {};
const excesses = [];
for (const { file, part, read, limit } of BUDGETS) {
  const path = join(root, file);
  if (!existsSync(path)) fail(`There is no ${file}. Run \`npm run build\` first.`);
  const responses = await read(path);
  const bytes = responses.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  table[`${file}, ${part}`] = limit ? { bytes, limit, spare: limit - bytes } : { bytes };
  if (limit && bytes > limit) excesses.push(`${bytes - limit} bytes over the limit: ${file}, ${part}`);
}
console.table(table);
if (excesses.length > 0) fail(excesses.join('\n'));
