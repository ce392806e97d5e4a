import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { assertHeard, playUntilScore, settle, visit } from './support/browser.js';
import { installApp, sh } from './support/project.js';
import { serve } from './support/site.js';

/** Angular checks what a template reads from a custom element, but not what it writes to one. */
const ANGULAR_MISTAKES = {
  'an event’s detail': ['detail.score', () => 'detail.scores'],
  'a method': ['game.start()', () => 'game.begin()'],
};

// Each app shows the manual's Game, then a Tunable game whose attributes its buttons set and clear.
const APPS = {
  'react-19': {
    game: 'Game.tsx',
    pages: ['index.html', 'hydrated.html', 'development/index.html', 'development/hydrated.html'],
  },
  'react-18': { game: 'Game.tsx', pages: ['index.html'] },
  vue: { game: 'Game.vue', pages: ['index.html'] },
  svelte: { game: 'Game.svelte', pages: ['index.html'] },
  angular: { game: 'Game.ts', pages: ['index.html'], mistakes: ANGULAR_MISTAKES, describeMore: describeZone },
};

// Single words are also property names and hyphenated ones are not, so frameworks treat them differently.
const CONFIGURED = {
  spawnInterval: 2,
  redChance: 0.5,
  lives: 7,
  difficulty: 'hard',
  width: 200,
  seed: 'a',
  storageKey: 'shop',
  muted: true,
  noStorage: true,
  messages: { play: 'Go' },
};

/** Edits to Game, each of which must fail the type check. */
const MISTAKES = {
  'an attribute': [/:?lives=\S+/, (isVue) => (isVue ? ':lives="[5]"' : 'lives={[5]}')],
  'a hyphenated attribute': [
    /:?spawn-interval=\S+/,
    (isVue) => (isVue ? ':spawn-interval="true"' : 'spawn-interval={true}'),
  ],
  'a keyword': ['difficulty="easy"', () => 'difficulty="simple"'],
  'a child’s attribute': ['position="bottom"', () => 'position="left"'],
  'an event’s detail': ['detail.score', () => 'detail.scores'],
};

/** The Tunable game's properties, beside those of an element that was never configured. */
async function readTunable(page) {
  await settle(page);
  const read = (game, names) =>
    [game, document.createElement('sling-shooter')].map((element) =>
      Object.fromEntries(names.map((name) => [name, element[name]])),
    );
  const [actual, defaults] = await page.$eval('#tunable', read, Object.keys(CONFIGURED));
  return { actual, defaults };
}

function describePage(name, url) {
  it(`${name}: mounts, hears score and unmounts`, () =>
    visit(url(), async (page) => {
      await assertHeard(page, await playUntilScore(page));
      const game = await page.$('sling-shooter');
      await page.click('#remove');
      await settle(page);
      assert.equal(await page.$('sling-shooter'), null);
      assert.equal(await game.evaluate((element) => element.phase), 'paused');
      assert.equal(await page.evaluate(() => window.clock.pending), 0);
    }));

  for (const blank of ['false', 'null', 'undefined']) {
    it(`${name}: configures, and ${blank} gives the defaults`, () =>
      visit(url(), async (page) => {
        assert.deepEqual((await readTunable(page)).actual, CONFIGURED);
        await page.click(`#${blank}`);
        const { actual, defaults } = await readTunable(page);
        assert.deepEqual(actual, defaults);
        await page.click('#configure');
        assert.deepEqual((await readTunable(page)).actual, CONFIGURED);
      }));
  }
}

function describeZone(url) {
  const checksOf = (page) => page.evaluate(() => window.checks);
  const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

  /** Opens a game, and starts it from one of Angular's own listeners. */
  const withRun = (use) =>
    visit(`${url()}/index.html?started`, async (page) => {
      await page.locator('#start').setWaitForStableBoundingBox(false).click();
      const game = await page.waitForSelector('jetpack-run:state(playing)');
      await settle(page);
      await use(page, game);
    });

  it('with zone.js, looks for no changes on a frame or a pointer’s move', () =>
    withRun(async (page, game) => {
      const before = await checksOf(page);
      await page.evaluate(() => window.clock.advance(3));
      await settle(page);
      assert((await game.evaluate((element) => element.snapshot().time)) > 2.9);
      const afterFrames = await checksOf(page);
      await game.hover();
      const afterField = await checksOf(page);
      await (await game.$('>>> [part~="pad-button"]')).hover();
      assert.deepEqual([afterFrames, afterField, await checksOf(page)], [before, before, before]);
    }));

  it('with zone.js, shows what its own listeners hear', () =>
    withRun(async (page, game) => {
      await page.keyboard.down('d');
      await game.evaluate((element) => {
        while (element.phase === 'playing' && element.score === 0) window.clock.frame();
      });
      const score = await game.evaluate((element) => element.score);
      assert(score > 0);
      await assertHeard(page, score);
      await page.evaluate(() => window.clock.advance(20, 10));
      assert.equal(await textOf(page, '#reason'), 'time');
    }));
}

for (const [name, { game, pages, mistakes = MISTAKES, describeMore }] of Object.entries(APPS)) {
  describe(name, () => {
    let app, origin;

    before(async () => {
      app = await installApp(name);
      await sh(app, 'npm run build');
      origin = await serve(join(app, 'dist'));
    });

    for (const page of pages) describePage(page, () => `${origin}/${page}`);
    describeMore?.(() => origin);

    it('passes its type check', () => sh(app, 'npm run check'));

    it('fails its type check on each mistake', async () => {
      const source = readFileSync(join(app, 'src', game), 'utf8');
      // One file for each, so that a single slow check shows them all.
      const files = Object.entries(mistakes).map(([mistake, [pattern, replacement]], index) => {
        const file = `Wrong${index}${game}`;
        writeFileSync(join(app, 'src', file), source.replace(pattern, replacement(name === 'vue')));
        return { mistake, file };
      });
      const report = await sh(app, 'npm run check').catch((error) => error.message);
      assert.deepEqual(
        files.filter(({ file }) => !report.includes(file)),
        [],
        report,
      );
    });
  });
}
