import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

const dist = new URL('../../../dist/', import.meta.url);

/** The text of a built file and of every file that it imports, at once or later. */
function codeOf(path) {
  const files = new Set([new URL(path, dist).href]);
  let code = '';
  for (const file of files) {
    const text = readFileSync(new URL(file), 'utf8');
    for (const [, relative] of text.matchAll(/["'`](\.\.?\/[\w./-]+\.js)/g))
      files.add(new URL(relative, file).href);
    code += text;
  }
  return code;
}

// Texts that survive minifying. Each is looked for in the sling game too, so that none can go stale.
const FOREIGN = {
  Planck: /"dynamic"|`dynamic`/,
  'the sling’s rules': /pullX/,
  'the sling’s texts': /projectile/,
};

for (const folder of ['', 'standalone/']) {
  describe(`dist/${folder}whack-a-mole.js`, () => {
    const [moles, sling] = ['whack-a-mole', 'sling-shooter'].map((tag) => codeOf(`${folder}${tag}.js`));

    it('reaches its own rules', () => assert.ok(moles.includes('hole must be a whole number')));

    for (const [name, mark] of Object.entries(FOREIGN)) {
      it(`does not carry ${name}`, () =>
        assert.deepEqual([mark.test(sling), mark.test(moles)], [true, false]));
    }
  });
}
