import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { locales } from '../../scripts/entries.js';
import { elementsOf } from '../../scripts/manifest/read.js';
import { root } from '../../scripts/run.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const blanksOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const PLURAL = /^(.+)\.(zero|one|two|few|many)$/;

/** What a language's standalone file leaves on a page. */
function load({ standalone }) {
  const document = { defaultView: { Event }, dispatchEvent() {} };
  runInNewContext(read(standalone), { document });
  return structuredClone(document[Symbol.for('sling-shooter.locales')][0]);
}

const elements = elementsOf(JSON.parse(read('custom-elements.json'))).filter(({ messages }) => messages);

it('twelve languages ship', () => {
  assert.equal(locales.map(({ name }) => name).join(' '), 'ar de es fr it ja ko nl pl pt tr zh');
});

for (const locale of locales) {
  describe(locale.name, () => {
    const { language, direction, sections } = load(locale);

    it('names itself and its direction', () => {
      assert.deepEqual([language, direction], [locale.name, locale.name === 'ar' ? 'rtl' : 'ltr']);
    });

    it('has every message of the reference, with the same blanks', () => {
      assert(elements.length >= 6);
      for (const { tagName, messages } of elements) {
        const texts = { ...sections.games, ...sections[tagName] };
        for (const [key, english] of Object.entries(messages).filter(([key]) => !PLURAL.test(key))) {
          assert(texts[key], `<${tagName}> lacks ${key}`);
          assert.deepEqual(blanksOf(texts[key]), blanksOf(english), `${key} of <${tagName}>`);
        }
      }
    });

    it('has only plural forms that it can use, with no blank of their own', () => {
      const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
      for (const texts of Object.values(sections)) {
        for (const [key, base, category] of Object.keys(texts).flatMap((key) => [PLURAL.exec(key) ?? []])) {
          if (!key) continue;
          assert(pluralCategories.includes(category), key);
          for (const blank of blanksOf(texts[key])) assert(texts[base].includes(blank), key);
        }
      }
    });

    it('names as many cities as English does', () => {
      const { messages } = elements.find(({ tagName }) => tagName === 'sky-bombardier');
      for (const key of ['city.names', 'campaign.names'])
        assert.equal(sections['sky-bombardier'][key].split(',').length, messages[key].split(',').length, key);
    });
  });
}

it('a missing key, a stale key or a lost blank fails the build', () => {
  const german = read('src/locales/de.ts');
  const variants = {
    whole: german,
    missing: german.replace(/^ +play: .*\n/m, ''),
    stale: german.replace(/^ +play: /m, "'no-longer': 'Weg',\n$&"),
    blank: german.replace(/('wave.start': '.*){wave}/, '$1{welle}'),
  };
  const pathOf = (name) => join(root, `src/locales/${name}.ts`);
  const files = new Map(Object.entries(variants).map(([name, text]) => [pathOf(name), text]));
  const config = ts.getParsedCommandLineOfConfigFile(join(root, 'tsconfig.build.json'), {}, ts.sys);
  assert(config.fileNames.some((file) => file.endsWith('src/locales/de.ts')));

  const host = ts.createCompilerHost(config.options);
  host.readFile = (path) => files.get(join(path)) ?? ts.sys.readFile(path);
  const declarations = config.fileNames.filter((file) => file.endsWith('.d.ts'));
  const program = ts.createProgram([...declarations, ...files.keys()], config.options, host);
  const errorsOf = (name) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(pathOf(name)))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))
      .join('\n');

  assert.equal(errorsOf('whole'), '');
  assert.match(errorsOf('missing'), /'play' is missing/);
  assert.match(errorsOf('stale'), /no-longer.* does not exist/);
  assert.match(errorsOf('blank'), /{wave}/);
});
