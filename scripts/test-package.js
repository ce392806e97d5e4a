// npm run test:package -- [files]
// Packs the checkout, then tests the tarball as a host would use it. It needs Git and the npm registry.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ensureChromium } from './browsers/find.js';
import { fail, npm, root, run } from './run.js';

// They are not named *.test.js, which keeps them out of `npm test`.
function chooseSpecs() {
  const named = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path));
  const folder = join(root, 'test/package');
  const all = readdirSync(folder).filter((name) => name.endsWith('.spec.js'));
  return named.length > 0 ? named : all.map((name) => join(folder, name));
}

async function main() {
  await ensureChromium();
  // Outside the checkout, so that nothing can be resolved from its node_modules.
  const scratch = mkdtempSync(join(tmpdir(), 'sling-shooter-'));
  try {
    if (!npm(`pack --loglevel=error --pack-destination "${scratch}"`)) throw new Error('npm pack failed.');
    const env = { ...process.env, PACKAGE_TARBALL: join(scratch, readdirSync(scratch)[0]) };
    const args = ['--test', '--test-reporter=spec', '--test-concurrency=2', ...chooseSpecs()];
    if (!run(process.execPath, args, { env })) throw new Error('The package tests failed.');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

await main().catch((error) => fail(error.message));
