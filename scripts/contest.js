// npm run contest -- [options of serve]
// Builds the contest server if its sources have changed, and serves the sample contest unless --config names another.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCode, root } from './run.js';

const SOURCES = ['src', 'patches', 'scripts/vite', 'server/src', 'server/pages'];
const RECIPES = ['package-lock.json', 'vite.config.ts', 'server/package.json', 'server/build.js'];
const CLI = 'server/dist/cli.js';

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} folder */
const filesIn = (folder) =>
  changedAt(folder)
    ? readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
    : [];

// A needless build would also take its files from under a server that is running.
const builtAt = Math.min(changedAt('dist/headless.js'), changedAt(CLI));
if ([...SOURCES.flatMap(filesIn), ...RECIPES].some((path) => changedAt(path) > builtAt)) {
  console.error('Building the games and the server…');
  buildCode();
}

const options = process.argv.slice(2);
const sample = join(root, 'server/sample');
if (!options.some((option) => /^--config(=|$)/.test(option))) {
  options.unshift('--config', join(sample, 'contests.yaml'), '--database', join(sample, 'contests.db'));
}

// npm passes a signal only to the shell between us, which dies without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 250).unref();

// npm runs scripts in the root, but people type paths from where they stand.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that a signal to stop reaches the server.
process.argv.splice(2, Infinity, 'serve', ...options);
await import(pathToFileURL(join(root, CLI)).href);
