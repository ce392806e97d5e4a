// A failed download is retried by importing its URL under a new query. The browser would still remember
// a failure among that chunk's own imports, so those must all be loaded already.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, it } from 'node:test';
import { parseAst, Visitor } from 'vite';
import { games } from '../../scripts/entries.js';

const sourceOf = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');

/** The built files that a built file imports, statically and with `import()`. */
function importsOf(file) {
  const found = { eager: [], lazy: [] };
  const addTo =
    (list) =>
    ({ source }) => {
      if (source?.value?.startsWith('.')) list.push(posix.join(posix.dirname(file), source.value));
    };
  new Visitor({
    ImportDeclaration: addTo(found.eager),
    ExportNamedDeclaration: addTo(found.eager),
    ExportAllDeclaration: addTo(found.eager),
    ImportExpression: addTo(found.lazy),
  }).visit(parseAst(sourceOf(file)));
  return found;
}

/** The bundler keeps this apart whatever it is told. It is asked for only after its importer has arrived. */
const isBundlerHelper = (file) => file.includes('/rolldown-runtime-');

function loadedWith(entry) {
  const files = new Set([entry]);
  // A Set's loop also visits what is added on the way.
  for (const file of files) for (const imported of importsOf(file).eager) files.add(imported);
  return [...files];
}

for (const { name, module } of games) {
  describe(module, () => {
    const loaded = loadedWith(module);
    const downloads = loaded.flatMap((file) => importsOf(file).lazy);

    it("downloads its own game's code, and no other's", () => {
      const tags = downloads.flatMap((file) => file.match(/\/play-(.+)-[\w-]{8}\.js$/)?.[1] ?? []);
      assert.deepEqual(tags, [name]);
    });

    it('downloads for a mode only what imports nothing but the title screen and the gameplay', () => {
      const gameplay = downloads.find((file) => file.includes('/play-'));
      const missing = importsOf(gameplay)
        .lazy.flatMap((mode) => importsOf(mode).eager)
        .filter((imported) => imported !== gameplay && !loaded.includes(imported));
      assert.deepEqual(missing, []);
    });

    it('downloads the code for replays, music, the gamepad and Controls only from the runtime, and has loaded all that they import', () => {
      const { lazy } = importsOf(downloads.find((file) => file.includes('/runtime-')));
      assert.deepEqual(lazy.map((file) => file.match(/chunks\/([a-z]+)-/)[1]).sort(), [
        'controls',
        'gamepad',
        'replays',
        'soundtrack',
      ]);
      assert.deepEqual(
        lazy.flatMap((file) => importsOf(file).eager).filter((file) => !loaded.includes(file)),
        [],
      );
      const reading = loaded.filter((file) => sourceOf(file).includes('DecompressionStream'));
      assert.deepEqual(reading, []);
    });

    it('downloads only chunks whose imports it has loaded already', () => {
      const missing = downloads.flatMap((file) =>
        importsOf(file)
          .eager.filter((imported) => !loaded.includes(imported) && !isBundlerHelper(imported))
          .map((imported) => `${file} imports ${imported}`),
      );
      assert.deepEqual(missing, []);
    });
  });
}
