import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { games } from '../../scripts/entries.js';
import { root } from '../../scripts/run.js';
import { startWeatherService } from '../../scripts/runner/weather-service.js';
import { axeViolations, settle, visit } from './support/browser.js';
import { sh, tarball } from './support/project.js';
import { serve } from './support/site.js';

const MOST_FRAMES = 1800;

const folder = mkdtempSync(join(dirname(tarball), 'app-'));
const built = join(folder, 'under/a/path');

let url, weather;
before(async () => {
  await sh(root, `npx --no vite -- build --config demo/lobby/vite.config.js --outDir "${built}"`);
  url = `${await serve(folder)}/under/a/path/`;
  weather = await startWeatherService();
});

const part = (name) => `arcade-lobby >>> [part~="${name}"]`;

/** The page's frames are the test's to turn, so Puppeteer must not wait on them. */
const until = (page, condition, ...values) => page.waitForFunction(condition, { polling: 20 }, ...values);

async function find(page, selector) {
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    const element = await page.$(selector);
    if (element) return element;
    await settle(page);
  }
  assert.fail(`Nothing came to match ${selector}.`);
}

async function press(page, selector) {
  await (await find(page, selector)).focus();
  await page.keyboard.press('Enter');
}

async function enter(page) {
  await page.$eval('arcade-lobby', (lobby, endpoint) => (lobby.weatherEndpoint = endpoint), weather.url);
  await press(page, part('enter-button'));
}

/** The size in a PNG's header. */
const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

describe('the lobby as an app', { timeout: 180_000 }, () => {
  it('has a manifest that Chromium accepts, true icon sizes, and what iOS asks for', () =>
    visit(url, async (page) => {
      const { errors, data } = await (await page.createCDPSession()).send('Page.getAppManifest');
      const { display, orientation, start_url: start, icons } = JSON.parse(data);
      assert.deepEqual([errors, display, orientation, start], [[], 'standalone', 'any', './']);
      const found = icons.map(({ src, purpose }) => `${purpose} ${sizeOf(readFileSync(join(built, src)))}`);
      assert.deepEqual(found, ['any 192x192', 'maskable 192x192', 'any 512x512', 'maskable 512x512']);
      const touchIcon = await page.$eval('[rel="apple-touch-icon"]', (link) => link.getAttribute('href'));
      assert.equal(sizeOf(readFileSync(join(built, touchIcon))), '180x180');
    }));

  it("keeps its buttons clear of a phone's notch and home bar", () =>
    visit(url, async (page) => {
      await page.setViewport({ width: 390, height: 844 });
      await (
        await page.createCDPSession()
      ).send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59, bottom: 34 } });
      const boxOf = async (name) =>
        (await find(page, part(name))).evaluate((element) => element.getBoundingClientRect().toJSON());
      assert((await boxOf('enter-button')).bottom <= 844 - 34);
      await enter(page);
      assert((await boxOf('exit-button')).top >= 59);
      assert((await boxOf('reset-button')).bottom <= 844 - 34);
    }));

  it('links to a page of its own about its authors, which leads back', () =>
    visit(url, async (page) => {
      await until(page, () => navigator.serviceWorker.controller);
      await enter(page);
      const link = await find(page, `${part('introduction-panel')} a`);
      await page.goto(await link.evaluate(({ href }) => href));
      assert.equal(await page.$eval('h1', ({ textContent }) => textContent), 'The sling-shooter authors');
      assert.equal(await page.$eval('a', ({ href }) => href), url);
      assert.deepEqual(await axeViolations(page), []);
    }));

  it("answers the browser's own Back, and stays on its page", () =>
    visit(url, async (page) => {
      await enter(page);
      await find(page, part('introduction-panel'));
      await page.goBack();
      await until(page, () => history.state?.arcadeLobby);
      while (await page.$(part('panel'))) await settle(page);
      await page.goBack();
      await find(page, part('opening'));
      assert.equal(page.url(), url);
    }));

  it('reloads offline, shows the last weather, and plays all four games that it has never opened', (test) =>
    visit(url, async (page) => {
      await until(page, () => navigator.serviceWorker.controller);
      await enter(page);
      await press(page, part('close-button'));
      await find(page, `${part('weather-card')} svg`);

      // Puppeteer's offline mode does not reach a service worker, so the site's files go too.
      renameSync(built, `${built}-gone`);
      test.after(() => renameSync(`${built}-gone`, built));
      await page.setOfflineMode(true);
      await page.reload();
      await enter(page);
      const card = await find(page, part('weather-card'));
      assert.match(await card.evaluate(({ textContent }) => textContent), /London\s+4°C/);
      for (const { name } of games) {
        await press(page, `arcade-lobby >>> .cabinet:has([href="#screen-${name}"])`);
        await find(page, `arcade-lobby >>> [data-game="${name}"] slot`);
        await press(page, `${name} >>> [part~="play-button"]`);
        const game = await page.$(name);
        await until(page, (element) => element.phase === 'playing', game);
        assert(await game.evaluate((element) => (window.clock.advance(0.5), element.snapshot().time > 0)));
        await press(page, part('back-button'));
        await press(page, part('leave-button'));
      }
    }));
});
