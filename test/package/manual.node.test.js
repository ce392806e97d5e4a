import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, it } from 'node:test';
import { packageJson } from '../../scripts/entries.js';
import { root } from '../../scripts/run.js';
import { belongsToApp, pages, snippets } from './support/manual.js';

/** A page's headings, as GitHub turns them into anchors. */
const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = ({ path, prose }) =>
  [...prose.matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, file, anchor]) => ({
    from: path,
    to: file ? posix.join(posix.dirname(path), file) : path,
    anchor,
  }));

function isBroken({ to, anchor }) {
  const page = pages.find(({ path }) => path === to);
  return page && anchor ? !anchorsOf(page).includes(anchor) : !existsSync(join(root, to));
}

describe('the manual', () => {
  it('links only to files and headings that exist', () => {
    const links = pages.flatMap(linksOf);
    assert(links.length > pages.length);
    assert.deepEqual(links.filter(isBroken), []);
  });

  it('names only npm scripts that exist', () => {
    const named = pages.flatMap(({ text }) => text.match(/(?<=npm run )[\w:-]+/g) ?? []);
    assert.deepEqual(
      named.filter((name) => !(name in packageJson.scripts)),
      [],
    );
  });

  it('names the oldest browsers that the build targets', () => {
    for (const path of ['README.md', 'docs/embedding.md']) {
      const { prose } = pages.find((page) => page.path === path);
      for (const query of packageJson.browserslist) {
        const name = query.replace('ios_saf', 'safari').replace(' >=', '');
        assert(prose.toLowerCase().includes(name), `${path} lacks ${name}`);
      }
    }
  });

  it('shows only framework code that the package tests build and run', () => {
    const sources = ['test/package/apps', 'demo/own-game'].flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true })
        .filter((name) => /\.(js|tsx?|vue|svelte|html|yaml)$/.test(name) && !name.includes('node_modules'))
        .map((name) => readFileSync(join(root, folder, name), 'utf8').replaceAll('\r\n', '\n')),
    );
    const shown = snippets.filter(belongsToApp);
    assert(shown.length > 0);
    assert.deepEqual(
      shown.filter(({ code }) => !sources.includes(code)),
      [],
    );
  });
});
