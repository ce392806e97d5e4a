// Lets `npm start` and `npm test` work on a fresh clone. It runs before anything is installed, so it uses Node alone.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, root } from './run.js';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** @param {string} range Either `^1.2.3` or `>=1.2.3`. */
function admitsThisNode(range) {
  const { node } = process.versions;
  const oldest = range.replace(/^\D+/, '');
  if (range.startsWith('^') && parseInt(node) !== parseInt(oldest)) return false;
  return node.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

function checkNode() {
  const ranges = readJson('package.json').engines.node;
  if (!ranges.split(' || ').some(admitsThisNode)) {
    fail(`sling-shooter needs Node ${ranges}, and this is Node ${process.versions.node}.`);
  }
}

function dependenciesAreCurrent() {
  // npm writes this record last, so an interrupted install does not count.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(root, record))) return false;
  const installed = readJson(record).packages;
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...installed, ...locked }).every((path) => {
    if (path === '') return true;
    // Optional packages are mostly binaries for other platforms.
    if (!(path in installed)) return locked[path].optional;
    return ['version', 'integrity'].every((field) => installed[path][field] === locked[path]?.[field]);
  });
}

checkNode();
if (!dependenciesAreCurrent()) {
  console.log('Installing the dependencies in package-lock.json…');
  // No dependency needs its install script, and our own `prepare` would build what the caller is about to build.
  if (!npm('ci --ignore-scripts --include=dev --no-audit --no-fund')) {
    fail('The dependencies could not be installed; npm says why above.');
  }
}
