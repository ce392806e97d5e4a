// The tutorial's game, as its reader has it: a Vite project outside the checkout, with the packed package.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { root } from '../../scripts/run.js';
import { runInBrowsers } from '../../scripts/runner/run.js';
import { ADMIN_TOKEN, bodyOf, MINUTE, startContest } from '../../server/test/support.js';
import { settle, visit } from './support/browser.js';
import { installApp, sh } from './support/project.js';
import { serve } from './support/site.js';

const GAME = 'fruit-catch';

let folder;
before(async () => {
  folder = await installApp('own-game');
  cpSync(join(root, 'demo/own-game'), folder, { recursive: true });
});

const waitFor = (page, condition, ...values) => page.waitForFunction(condition, { polling: 20 }, ...values);

/** Presses Play, catches the first fruit with the mouse, and lets the run end. Gives its `game-over`. */
async function playRun(page) {
  await (await page.waitForSelector(`${GAME} >>> [part~="play-button"]`)).click();
  const game = await page.$(GAME);
  await waitFor(page, (element) => element.phase === 'playing', game);
  await game.evaluate((element) => {
    element.addEventListener('game-over', ({ detail }) => (window.result = detail));
    // Until these end, a press is taken for the rest of a double tap on Play.
    for (const animation of element.shadowRoot.getAnimations()) animation.finish();
  });
  const { entities, field } = await game.evaluate((element) => element.snapshot());
  const box = await (await page.$(`${GAME} >>> [part~="field"]`)).boundingBox();
  await page.mouse.click(box.x + (box.width * entities[0].x) / field.width, box.y + box.height / 2);
  await page.evaluate(() => window.clock.advance(61, 5));
  await settle(page);
  const result = await page.evaluate(() => window.result);
  assert(result.score > 0 && result.replay.actions.length > 0, JSON.stringify(result));
  return result;
}

it('passes its own check', async () => {
  assert.match(await sh(folder, 'node check.js'), /runs: [1-9][^]*ok: true/);
});

it('is built as a page, on which a played run earns what Node finds it to', async () => {
  await sh(folder, 'npx vite build --base ./');
  let result;
  await visit(`${await serve(folder)}/dist/`, async (page) => (result = await playRun(page)));
  writeFileSync(join(folder, 'replay.json'), JSON.stringify(result.replay));
  const { ok, score } = JSON.parse(await sh(folder, 'node verify.js'));
  assert.deepEqual({ ok, score }, { ok: true, score: result.score });
});

it('passes the suites that our own games share, as a module and as a classic script', async () => {
  await sh(folder, 'node build-scripts.js');
  process.env.OWN_GAME_DIST = join(folder, 'scripts');
  const files = ['contract', 'host-page'].map((suite) => `test/package/own-game/${suite}.js`);
  assert(await runInBrowsers(files.map((file) => ({ file, browser: 'chromium' }))), 'See the output above.');
});

it('is played in a contest on the server’s own page, and watched by the organiser', async (t) => {
  await sh(folder, 'npx vite build --config vite.contest.js');
  const config = readFileSync(join(folder, 'contests.yaml'));
  const { url, clock, request, stop, database } = await startContest(t, { folder, config });
  let result;
  await visit(`${url}/play/harvest`, async (page) => {
    await page.waitForSelector(`${GAME}[time-limit]`);
    await page.exposeFunction('wait', () => clock.advance(MINUTE));
    await page.$eval(GAME, (game) => {
      game.addEventListener('game-start', () => window.wait());
      addEventListener('contest-result', ({ detail }) => (window.entered = detail));
    });
    result = await playRun(page);
    await waitFor(page, () => window.entered);
  });
  const { entries } = await bodyOf(request('GET', '/v1/contests/harvest/board'));
  assert.deepEqual([entries.length, entries[0].score, result.time], [1, result.score, 30]);

  async function watch(page) {
    await (await page.waitForSelector('[name="token"]')).type(`${ADMIN_TOKEN}\n`);
    await (await page.waitForSelector('board-panel .watch')).click();
  }
  await visit(`${url}/admin`, async (page) => {
    await watch(page);
    await waitFor(page, (tag) => document.querySelector(tag)?.phase === 'watching', GAME);
    assert.equal(await page.$eval(GAME, (game) => (window.clock.advance(31, 5), game.score)), result.score);
  });

  await stop();
  const scriptless = String(config).replace(/.*script:.*\n/, '');
  const again = await startContest(t, { folder, database, clock, config: scriptless });
  await visit(`${again.url}/admin`, async (page) => {
    await watch(page);
    const problem = await page.waitForSelector('dialog [role="alert"]');
    assert.match(await problem.evaluate(({ textContent }) => textContent), /add script to contests\.harvest/);
  });
});
