import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { launch } from 'puppeteer-core';
import { startRefusingProxy } from '../../../scripts/browsers/network.js';
import { chromiumOptions, firefoxOptions, VIEWPORT } from '../../../scripts/browsers/puppeteer.js';

// As a classic script, since it must run before the page's own, and on file:// too.
const clockSource = readFileSync(new URL('../../support/clock.js', import.meta.url), 'utf8');
const CLOCK = `{${clockSource.replaceAll(/^export /gm, '')}; window.clock = installClock();}`;

const MOST_SHOTS = 100;

let browser;
before(async () => {
  browser = await launch({ defaultViewport: VIEWPORT, ...chromiumOptions(await startRefusingProxy()) });
});
after(() => browser?.close());

/**
 * Opens a page on a manual clock and hands it to `use`. Any error or warning on the page fails the test,
 * unless it matches `expected`.
 */
export const visit = (...parameters) => visitIn(browser, ...parameters);

/** The same, in a Firefox of its own. */
export async function visitInFirefox(...parameters) {
  const firefox = await launch({ defaultViewport: VIEWPORT, ...firefoxOptions(await startRefusingProxy()) });
  try {
    await visitIn(firefox, ...parameters);
  } finally {
    await firefox.close();
  }
}

async function visitIn(browser, url, use, expected) {
  const context = await browser.createBrowserContext();
  const complaints = [];
  try {
    const page = await context.newPage();
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => /error|warn/.test(message.type()) && complaints.push(message.text()));
    await page.evaluateOnNewDocument(CLOCK);
    await page.goto(url);
    await use(page);
    await settle(page);
  } catch (cause) {
    throw complaints.length > 0 ? new Error(`The page said:\n${complaints.join('\n')}`, { cause }) : cause;
  } finally {
    await context.close();
  }
  assert.deepEqual(
    complaints.filter((text) => !expected?.test(text)),
    [],
  );
}

/** Another tab beside one that is being visited, on a clock of its own. */
export async function openPage(context, url) {
  const page = await context.newPage();
  await page.evaluateOnNewDocument(CLOCK);
  await page.goto(url);
  return page;
}

/** Lets the page render and report, without game time passing. */
export const settle = (page) => page.evaluate(() => window.clock.realFrame());

/** What axe finds wrong with the page, one line each. */
export async function axeViolations(page) {
  await page.evaluate(readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Presses Play on the page's first game and shoots with Space until it scores. Returns the score. */
export async function playUntilScore(page) {
  await (await page.waitForSelector('sling-shooter >>> [part~="play-button"]')).click();
  const game = await page.$('sling-shooter');
  await page.waitForFunction((element) => element.phase === 'playing', { polling: 20 }, game);
  for (let shot = 0; shot < MOST_SHOTS; shot++) {
    await page.keyboard.press(' ');
    const score = await game.evaluate((element) => (window.clock.advance(0.5), element.score));
    if (score > 0) return score;
  }
  assert.fail(`None of ${MOST_SHOTS} shots scored.`);
}

/** Checks that the page heard the score: every app shows it in an `<output>`. */
export async function assertHeard(page, score) {
  await settle(page);
  assert.equal(await page.$eval('output', (output) => output.textContent), String(score));
}
