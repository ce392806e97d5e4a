// What editors get from the packed tarball. The HTML is completed by VS Code's own language service.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import html from 'vscode-html-languageservice';
import { elementsOf } from '../../scripts/manifest/read.js';
import { snippets } from './support/manual.js';
import { sh, tarball } from './support/project.js';

const folder = mkdtempSync(join(dirname(tarball), 'editors-'));
await sh(folder, `tar -xzf "${tarball}"`);

const read = (file) => JSON.parse(readFileSync(join(folder, 'package', file), 'utf8'));
const namesOf = (items) => items.map(({ name }) => name);
const lacking = (wanted, offered) => wanted.filter((name) => !offered.includes(name));

const packed = read('package.json');
const elements = elementsOf(read(packed.customElements));
const customProperties = elements.flatMap(({ cssProperties }) => namesOf(cssProperties));

describe('VS Code, with the manual’s settings', () => {
  const settings = JSON.parse(snippets.find(({ code }) => code.includes('"html.customData"')).code);
  const dataOf = (setting) => read(settings[setting][0].replace('./node_modules/sling-shooter/', ''));
  const service = html.getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [html.newHTMLDataProvider('ours', dataOf('html.customData'))],
  });

  /** What is offered at the end of the text. */
  function complete(text) {
    const page = html.TextDocument.create('page.html', 'html', 1, text);
    const { items } = service.doComplete(page, page.positionAt(text.length), service.parseHTMLDocument(page));
    return items.map(({ label }) => label);
  }

  it('completes every tag', () => {
    const tags = elements.map(({ tagName }) => tagName);
    assert(tags.includes('sling-shooter'));
    assert.deepEqual(lacking(tags, complete('<')), []);
  });

  it('completes every attribute', () => {
    for (const { tagName, attributes } of elements) {
      assert.deepEqual(lacking(namesOf(attributes), complete(`<${tagName} `)), [], tagName);
    }
  });

  it('offers an attribute’s keywords, and nothing that is not one', () => {
    assert.deepEqual(complete('<whack-a-mole difficulty="').sort(), ['easy', 'hard', 'medium']);
    for (const { tagName, attributes } of elements) {
      const values = attributes.flatMap(({ name }) => complete(`<${tagName} ${name}="`));
      assert.deepEqual(
        values.filter((value) => !/^[a-z\d-]+$/.test(value)),
        [],
      );
    }
  });

  it('knows every custom property', () =>
    assert.deepEqual(lacking(customProperties, namesOf(dataOf('css.customData').properties)), []));
});

describe('JetBrains, through `web-types` in package.json', () => {
  const { name, version, contributions } = read(packed['web-types']);

  it('finds data for this very package', () =>
    assert.deepEqual([name, version], [packed.name, packed.version]));

  it('knows every tag, with its attributes, events and slots', () => {
    const outline = (tag, { attributes, events, slots }) => [tag, [attributes, events, slots].map(namesOf)];
    assert.deepEqual(
      contributions.html.elements.map((element) => outline(element.name, element)),
      elements.map((element) => outline(element.tagName, element)),
    );
  });

  it('knows every custom property', () =>
    assert.deepEqual(lacking(customProperties, namesOf(contributions.css.properties)), []));
});
