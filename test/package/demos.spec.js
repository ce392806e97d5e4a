import assert from 'node:assert/strict';
import { once } from 'node:events';
import { it } from 'node:test';
import { createPromotion } from '../../demo/promotion/server.js';
import { playUntilScore, settle, visit } from './support/browser.js';

const demo = (name) => new URL(`../../demo/${name}`, import.meta.url).href;
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent.trim());
const untilPlaying = (page) =>
  page.waitForFunction(() => document.querySelector('sling-shooter:state(playing)'), { polling: 20 });
const playOut = (page, seconds) => page.evaluate((length) => window.clock.advance(length, 10), seconds);

it('the plain page plays from disk, and hears the end', () =>
  visit(demo('index.html'), async (page) => {
    await page.click('sling-shooter >>> [part~="play-button"]');
    await untilPlaying(page);
    await playOut(page, 60);
    assert.equal(await textOf(page, 'output'), 'game over, best 0');
  }));

it('the 404 page is in German and its own colours, with no script of its own', () =>
  visit(demo('404.html'), async (page) => {
    assert.equal(await page.$('script:not([src])'), null);
    const play = 'sling-shooter >>> [part~="play-button"]';
    assert.equal(await textOf(page, play), 'Spielen');
    assert.equal(
      await page.$eval(play, (button) => getComputedStyle(button).backgroundColor),
      'rgb(176, 35, 90)',
    );
    await playUntilScore(page);
    await playOut(page, 120);
    await settle(page);
    assert.equal(await textOf(page, 'sling-shooter >>> [part~="play-again-button"]'), 'Noch mal');
  }));

it('the 404 page has the whole game in view, at its full width, on a phone held sideways', () =>
  visit(demo('404.html'), async (page) => {
    await page.setViewport({ width: 844, height: 340 });
    await page.waitForFunction(() => innerHeight === 340, { polling: 20 });
    const { width, top, bottom } = await page.$eval('sling-shooter', (game) =>
      game.getBoundingClientRect().toJSON(),
    );
    assert.equal(width, 360);
    assert(top >= 0 && bottom <= 340, `from ${top} to ${bottom}`);
  }));

it('the promotion gets a seed for each run, and shows a coupon after 60 s', async (test) => {
  const server = createPromotion();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  await visit(`http://127.0.0.1:${server.address().port}/`, async (page) => {
    const seed = () => page.$eval('sling-shooter', (game) => game.seed);
    await playUntilScore(page);
    const first = await seed();
    await playOut(page, 61);
    await page.waitForFunction(() => !/Checking/.test(document.querySelector('#prize').textContent), {
      polling: 20,
    });
    assert.match(await textOf(page, '#prize'), /^5% off with\nACORN-/);
    await page.keyboard.press('Enter');
    await untilPlaying(page);
    assert.notEqual(await seed(), first);
  });
});

it('the promotion starts no run without a seed, and loses no coupon to a lost answer or a reload', async (test) => {
  const server = createPromotion();
  let fault = 'seed';
  let lostCoupon;
  server.prependListener('request', ({ url }, response) => {
    if (!url.startsWith(`/${fault}`)) return;
    const end = response.end.bind(response);
    const writeHead = response.writeHead.bind(response);
    response.writeHead = () => writeHead(502);
    response.end = (body) => {
      lostCoupon = JSON.parse(body).coupon;
      end('{}');
    };
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  const use = async (page) => {
    const untilText = (selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);
    await page.locator('sling-shooter >>> [part~="play-button"]').setWaitForStableBoundingBox(false).click();
    await page.waitForSelector('sling-shooter >>> [part~="error"]');
    assert.equal(await page.$eval('sling-shooter', (game) => game.phase), 'ready');

    fault = 'claim';
    await playUntilScore(page);
    await playOut(page, 61);
    await untilText('#prize', 'has not answered yet');
    await page.reload();
    await untilText('#coupons li', 'waiting');
    fault = undefined;
    await page.reload();
    await untilText('#coupons li', 'ACORN');
    fault = 'claim';
    await page.reload();
    assert.equal(await textOf(page, '#coupons'), `5% off with ${lostCoupon}`);
  };
  await visit(`http://127.0.0.1:${server.address().port}/`, use, /status of 502/);
});
