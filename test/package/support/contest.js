// A shop's page with a contest, the real server on another origin, and a network between them that can fail.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { listen, LOOPBACK } from '../../../scripts/browsers/network.js';
import { RUN_SECONDS, startService } from '../../contest/support/service.js';
import { openPage, settle, visit } from './browser.js';

export const GAME = 'sling-shooter';
export const CARD = 'game-contest';
export const RESULT = '[slot="game-over"]';
export const part = (host, name) => `${host} >>> [part~="${name}"]`;

/** It only decides how long a hang takes to report. */
const PATIENCE_MS = 30_000;
/** What is logged of the faults that the tests cause. */
const EXPECTED = /Failed to load resource|CORS policy|^<game-contest>: |^<whack-a-mole>: |Storage is blocked/;

const LOG_EVENTS = `window.log = [];
for (const type of ['contest-result', 'game-error', 'game-start', 'replay-start', 'replay-end']) {
  addEventListener(type, ({ detail }) => log.push({ type, ...detail }));
}`;

function pageText(src, { lang = 'en', scripts = [GAME, CARD], attributes = '', card = '', extra = '' }) {
  const files = [...scripts, ...(lang === 'en' ? [] : [`locales/${lang}`])];
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Shop</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script>${LOG_EVENTS}</script>
    <main><h1>Shop</h1><sling-shooter id="game" height="480" ${attributes}></sling-shooter>${extra}
    <game-contest for="game" src="${src}" ${card}></game-contest></main>
    ${files.map((name) => `<script src="/standalone/${name}.js"></script>`).join('')}`;
}

/** What a test does in one tab. `wait` lets seconds pass on the server. */
function controlsOf(page, { wait, storageKey }) {
  const events = (wanted) => page.evaluate((name) => window.log.filter(({ type }) => type === name), wanted);
  const texts = (selector) =>
    page.$$eval(selector, (all) => all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()));

  // Puppeteer's own wait does not notice a change of text inside a shadow root.
  async function waitFor(selector, isMet, wanted) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let found = await texts(selector); !isMet(found); found = await texts(selector)) {
      assert(Date.now() < deadline, `${selector} has ${JSON.stringify(found)}, and not "${wanted}".`);
      await settle(page);
    }
  }

  const tab = {
    page,
    events,
    game: (name) => page.$eval(GAME, (game, property) => game[property], name),
    saved: () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), storageKey),
    texts,
    /** Waits for a match that holds the text. */
    until: (selector, text = '') => waitFor(selector, (all) => all.some((one) => one.includes(text)), text),
    untilGone: (selector) => waitFor(selector, (all) => all.length === 0, 'nothing'),
    async press(selector) {
      await tab.until(selector);
      await settle(page);
      await page.click(selector);
    },
    async advance(seconds) {
      wait(seconds);
      await page.evaluate((length) => window.clock.advance(length, 10), seconds);
    },
    async play(seconds = 0) {
      await tab.press(`${GAME} >>> :is([part~="play-button"], [part~="play-again-button"])`);
      await tab.until(`${GAME}:state(playing)`);
      await tab.advance(seconds);
    },
    finish: () => tab.advance(RUN_SECONDS + 1),
    /** Waits for that many results since the page was loaded. */
    async results(count) {
      const hasThem = (least) => window.log.filter(({ type }) => type === 'contest-result').length >= least;
      await page.waitForFunction(hasThem, { polling: 20, timeout: PATIENCE_MS }, count);
      const results = await events('contest-result');
      return results.map(({ score, rank, prize }) => ({ score, rank, code: prize?.code }));
    },
  };
  return tab;
}

/** Opens the shop's page on a new server, and hands both to `use`. */
export async function withContest(test, { contest, limits, viewport, ...options }, use) {
  const site = createServer(({ url }, response) => {
    if (url !== '/') return response.end(readFileSync(new URL(`../../../dist${url}`, import.meta.url)));
    response.writeHead(200, { 'content-type': 'text/html' }).end(pageText(service.src, options));
  });
  const origin = `http://${LOOPBACK}:${await listen(site)}`;
  test.after(() => site.close().closeAllConnections());
  const service = await startService(test, { origin, contest, limits });
  const wait = (seconds) => service.clock.advance(seconds * 1000);
  const shared = { wait, storageKey: `sling-shooter:game-contest:${service.src}` };

  async function useFirstTab(page) {
    const context = page.browserContext();
    await context.overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    if (viewport) await page.setViewport({ ...viewport, isMobile: true, hasTouch: true });
    const openTab = async () => controlsOf(await openPage(context, page.url()), shared);
    await use({ ...controlsOf(page, shared), ...shared, ...service, openTab });
  }

  await visit(`${origin}/`, useFirstTab, EXPECTED);
}
