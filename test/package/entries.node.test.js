import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { packageJson } from '../../scripts/entries.js';

const paths = Object.keys(packageJson.exports).filter((path) => !path.endsWith('.json'));

describe('in Node', () => {
  for (const path of paths) {
    const specifier = packageJson.name + path.slice(1);
    it(`${specifier} can be loaded twice`, async (test) => {
      const warn = test.mock.method(console, 'warn');
      await import(specifier);
      await import(`${import.meta.resolve(specifier)}?again`);
      assert.equal(warn.mock.callCount(), 0);
    });
  }
});
