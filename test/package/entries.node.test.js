import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { importPaths, packageJson } from '../../scripts/entries.js';
import { root } from '../../scripts/run.js';

const { resolve } = createRequire(import.meta.url);

function isImportable(specifier) {
  try {
    return Boolean(resolve(specifier));
  } catch {
    return false;
  }
}

describe('in Node', () => {
  for (const specifier of importPaths.filter((path) => !/\.(json|css)$/.test(path))) {
    it(`${specifier} can be loaded twice`, async (test) => {
      const warn = test.mock.method(console, 'warn');
      await import(specifier);
      await import(`${import.meta.resolve(specifier)}?again`);
      assert.equal(warn.mock.callCount(), 0);
    });
  }

  it('the patterns in `exports` let no other built file be imported', () => {
    const candidates = readdirSync(join(root, 'dist'), { recursive: true })
      .map((file) => file.replaceAll('\\', '/'))
      .flatMap((file) => [file, file.replace(/\.js$/, ''), `dist/${file}`])
      .map((path) => `${packageJson.name}/${path}`);
    const importable = candidates.filter(isImportable);
    assert(importable.includes('sling-shooter/whack-a-mole'));
    assert.deepEqual(
      importable.filter((path) => !importPaths.includes(path)),
      [],
    );
  });
});
