import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { transformSync } from 'esbuild';
import { jsmin } from 'jsmin';
import { parseSync, Visitor } from 'vite';
import { elements } from '../../scripts/entries.js';
import { root } from '../../scripts/run.js';

const read = (file) => readFileSync(join(root, 'dist', file), 'utf8');

it('every built script is ASCII', () => {
  const scripts = readdirSync(join(root, 'dist'), { recursive: true }).filter((file) => file.endsWith('.js'));
  assert(scripts.length > elements.length);
  for (const file of scripts) {
    const code = read(file);
    const at = code.search(/\P{ASCII}/u);
    assert.equal(at, -1, `${file} has ${code.slice(at, at + 40)}`);
  }
});

for (const { name } of elements) {
  describe(`the standalone ${name}.js`, () => {
    const file = `standalone/${name}.js`;
    const code = read(file);

    it('has no template literal for an optimiser to misread', () => {
      const { program, errors } = parseSync(file, code);
      assert.deepEqual(errors, []);
      new Visitor({ TemplateLiteral: ({ start }) => assert.fail(code.slice(start, start + 80)) }).visit(
        program,
      );
    });

    it('is the same program after JSMin', () => {
      // JSMin turns a tab into a space even in a string. Only Lit has one there, to allow tabs in templates.
      const reprint = (text) => transformSync(text, { legalComments: 'none' }).code.replaceAll('\t', ' ');
      assert(reprint(jsmin(code)) === reprint(code));
    });

    it('has a source map that leads to the right place', () => {
      const text = 'is too long';
      const linesBefore = code.slice(0, code.lastIndexOf(`"${text}"`)).split('\n');
      const map = JSON.parse(read(`${file}.map`));
      const entry = new SourceMap(map).findEntry(linesBefore.length - 1, linesBefore.at(-1).length);
      const source = map.sourcesContent[map.sources.indexOf(entry.originalSource)];
      assert(source.split('\n')[entry.originalLine].startsWith(`'${text}'`, entry.originalColumn));
    });
  });
}
