import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the project's root, on this terminal, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/**
 * Runs npm through a shell, because on Windows it is a batch file. The words are not escaped.
 * @param {string} words
 */
export function npm(words) {
  return run(`npm ${words}`, [], { shell: true });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Builds the games and the contest server, without the types and manifests that only a package needs. */
export function buildCode() {
  const isBuilt = npm('exec -- vite build --logLevel error') && run(process.execPath, ['server/build.js']);
  if (!isBuilt) fail('The build failed.');
}
