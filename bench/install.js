import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, root } from '../scripts/run.js';

const readJson = (path) => JSON.parse(readFileSync(join(root, 'bench', path), 'utf8'));

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(join(root, 'bench', path)) && readJson(path).version === version;
}

/** The engines are dependencies of this folder alone, so that nothing else has to download them. */
export function installPeers() {
  if (Object.entries(readJson('package.json').dependencies).every(isInstalled)) return;
  if (!npm('ci --prefix bench --ignore-scripts --no-audit --no-fund')) {
    fail('The engines could not be installed; npm says why above.');
  }
}
