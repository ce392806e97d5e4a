import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { games, locales } from '../../scripts/entries.js';
import { assertHeard, playUntilScore, settle, visit } from './support/browser.js';
import { gitUrl, installApp, sh, tarball } from './support/project.js';
import { serve } from './support/site.js';

const SOURCES = { 'a tarball': () => tarball, 'a Git URL': gitUrl };

const plays = (url) => visit(url, async (page) => assertHeard(page, await playUntilScore(page)));

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    let app, installed, origin;

    before(async () => {
      app = await installApp('plain', await source());
      installed = join(app, 'node_modules/sling-shooter');
      cpSync(join(installed, 'dist/standalone'), join(app, 'public'), { recursive: true });
      await sh(app, 'npm run build');
      origin = await serve(join(app, 'dist'));
    });

    it('has every file that package.json and the manifest name, and no sources', () => {
      const read = (file) => JSON.parse(readFileSync(join(installed, file), 'utf8'));
      const { exports, types, customElements } = read('package.json');
      const targets = Object.values(exports).flatMap((target) =>
        target?.default ? Object.values(target) : (target ?? []),
      );
      const named = [
        ...targets.flatMap((target) =>
          (target.includes('/locales/') ? locales : games).map(({ name }) => target.replace('*', name)),
        ),
        ...locales.map(({ standalone }) => standalone),
        ...read(customElements).modules.map(({ path }) => path),
        types,
        'LICENSE',
        'THIRD-PARTY-NOTICES.md',
      ];
      assert.deepEqual(
        named.filter((file) => !existsSync(join(installed, file))),
        [],
      );
      assert.deepEqual(
        readdirSync(installed).filter((entry) => /^(src|test|scripts)$/.test(entry)),
        [],
      );
    });

    it('describes every attribute’s property in a game’s types', () => {
      for (const { name } of games) {
        const types = readFileSync(join(installed, `dist/types/entries/${name}.d.ts`), 'utf8');
        assert.match(types, /\/\*\* In a frame, .* \*\/\s+get postTo\(/);
        assert.doesNotMatch(types, /(;|\/\*\*\s*\*\/)\s+get \w+\(/);
      }
    });

    it('does not install Planck', () => assert(!existsSync(join(app, 'node_modules/planck'))));

    it('plays through a production bundler', () => plays(`${origin}/index.html`));
    it('plays from a plain script', () => plays(`${origin}/script.html`));
    it('plays from a module script', () => plays(`${origin}/module.html`));
    it('plays from file://', () => plays(pathToFileURL(join(app, 'public/script.html')).href));
    it('plays with two copies on the page', () => plays(`${origin}/twice.html`));

    it('speaks the language that a bundled page imports, and no other', () =>
      visit(`${origin}/index.html`, async (page) => {
        const playTextIn = async (lang) => {
          await page.$eval('html', (html, value) => (html.lang = value), lang);
          await settle(page);
          return page.$eval('sling-shooter >>> [part~="play-button"]', (play) => play.textContent.trim());
        };
        assert.deepEqual([await playTextIn('de-AT'), await playTextIn('fr')], ['Spielen', 'Play']);
      }));

    it('runs headless in Node', async () => {
      const { phase, time, score, verdict } = JSON.parse(await sh(app, 'node headless.js'));
      assert.deepEqual({ phase, time }, { phase: 'over', time: 20 });
      assert(score > 0);
      assert.deepEqual([verdict.ok, verdict.score], [true, score]);
    });

    for (const project of ['bundler', 'nodenext', 'headless']) {
      it(`passes a strict type check: ${project}`, () => sh(app, `npx --no tsc -- -p types/${project}.json`));
    }
  });
}
