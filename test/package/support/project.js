import { exec } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../../scripts/run.js';

export const tarball = process.env.PACKAGE_TARBALL;
if (!tarball) throw new Error('Run these tests with `npm run test:package`.');

function copy(source) {
  const folder = mkdtempSync(join(dirname(tarball), `${basename(source)}-`));
  const filter = (path) => !['node_modules', 'dist', '.git'].includes(basename(path));
  cpSync(source, folder, { recursive: true, filter });
  return folder;
}

/** Runs a shell command and resolves with its output. A failure's message includes that output. */
export const sh = (cwd, command) =>
  new Promise((resolve, reject) => {
    exec(command, { cwd }, (error, stdout, stderr) =>
      error ? reject(new Error(`${command} failed:\n${stdout}${stderr}`)) : resolve(stdout),
    );
  });

/** Copies an app out of the checkout, and installs the package into it beside its locked dependencies. */
export async function installApp(name, source = tarball) {
  const folder = copy(join(root, 'test/package/apps', name));
  await sh(
    folder,
    `npm install --include=dev --engine-strict --prefer-offline --no-audit --no-fund "${source}"`,
  );
  return folder;
}

/** The URL of a new repository that holds the working tree, so that uncommitted work is tested too. */
export async function gitUrl() {
  const folder = copy(root);
  const git = 'git -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await sh(folder, `git init -q && git add -A && ${git} commit -qm "Add everything"`);
  return `git+${pathToFileURL(folder)}`;
}
