// A run's way from one visitor's browser to another's, and through two reloads to a server.
import assert from 'node:assert/strict';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { playUntilScore, settle, visit, visitInFirefox } from './support/browser.js';
import { sh, tarball } from './support/project.js';
import { serve } from './support/site.js';

const folder = mkdtempSync(join(dirname(tarball), 'replays-'));

const LISTENER = `window.heard = {};
  for (const type of ['game-start', 'score', 'game-over', 'share-request', 'replay-start', 'replay-end']) {
    addEventListener(type, (event) => {
      heard[type] = event.detail;
      event.preventDefault();
    });
  }`;

let origin;
before(async () => {
  await sh(folder, `tar -xzf "${tarball}"`);
  origin = await serve(folder);
});

function publish(tag, attributes) {
  const scripts = `<script>${LISTENER}</script><script src="package/dist/standalone/${tag}.js"></script>`;
  writeFileSync(
    join(folder, `${tag}.html`),
    `<!doctype html>${scripts}<${tag} id="game" ${attributes}></${tag}>`,
  );
  return `${origin}/${tag}.html`;
}

const until = async (page, condition, ...values) =>
  (await page.waitForFunction(condition, { polling: 20 }, ...values)).jsonValue();
const heard = (page, type) => until(page, (name) => window.heard[name], type);
const untilPhase = (page, phase) => until(page, (name) => window.game.phase === name, phase);
const advance = (page, seconds) => page.evaluate((length) => window.clock.advance(length, 10), seconds);

/** Finds a part in the game's shadow tree, or in that of its HUD or overlay. */
const find = (page, name) =>
  page.waitForFunction(
    (selector) => {
      const root = window.game.shadowRoot;
      const roots = [root, ...[...root.querySelectorAll('.parts > *')].map((child) => child.shadowRoot)];
      return roots.map((each) => each?.querySelector(selector)).find(Boolean);
    },
    { polling: 20 },
    `[part~="${name}"]`,
  );

const numberIn = async (page, name) =>
  Number((await (await find(page, name)).evaluate((part) => part.textContent)).replace(/\D/g, ''));

async function press(page, name) {
  const button = await find(page, `${name}-button`);
  // A panel's entrance, and the moment in which a press counts as the rest of a double tap.
  await button.evaluate((element) => {
    for (const root of [window.game.shadowRoot, element.getRootNode()]) {
      for (const animation of root.getAnimations()) animation.finish();
    }
  });
  await button.click();
}

it('a run played in Chromium is shared as a link, and watched and raced in Firefox with the same score', async () => {
  const url = publish('sling-shooter', 'mode="arcade" time-limit="60" lives="0" share-url="page"');
  let played, link;
  await visit(url, async (page) => {
    await playUntilScore(page);
    for (const x of [120, 230, 160, 205]) {
      await page.mouse.move(188, 508);
      await page.mouse.down();
      await page.mouse.move(x, 590);
      await page.mouse.up();
      await advance(page, 1);
    }
    await advance(page, 60);
    played = await heard(page, 'game-over');
    await press(page, 'share');
    link = (await heard(page, 'share-request')).text.split(' ').at(-1);
  });
  assert(played.score > 0 && link.startsWith(`${url}#challenge=`), link);

  await visitInFirefox(link, async (page) => {
    assert.equal(await numberIn(page, 'challenge'), played.score);
    await press(page, 'watch');
    await untilPhase(page, 'watching');
    await advance(page, 61);
    assert.equal((await heard(page, 'replay-end')).score, played.score);
    assert.equal(await numberIn(page, 'score'), played.score);
    assert.deepEqual(await page.evaluate(() => Object.keys(window.heard)), ['replay-start', 'replay-end']);

    await press(page, 'beat-this');
    assert.equal((await heard(page, 'game-start')).seed, played.replay.seed);
    await advance(page, 59.9);
    await settle(page);
    assert.equal(await numberIn(page, 'rival'), played.score);
    await advance(page, 1);
    const raced = await heard(page, 'game-over');
    assert.deepEqual(raced.rival, { score: played.score });
    assert.deepEqual(raced.replay.settings, played.replay.settings);
  });
});

it('a run that was reloaded twice, with keys held, verifies in Node as one', async () => {
  const { verifyReplay } = await import(pathToFileURL(join(folder, 'package/dist/headless.js')));
  await visit(publish('jetpack-run', 'seed="kept" time-limit="20" health="0" keep-run'), async (page) => {
    await press(page, 'play');
    for (let reloads = 0; reloads < 2; reloads++) {
      await untilPhase(page, 'playing');
      for (const key of ['d', 'w']) await page.keyboard.down(key);
      await advance(page, 4.5);
      const left = await page.evaluate(() => window.game.replay());
      await page.reload();
      for (const key of ['d', 'w']) await page.keyboard.up(key);
      await press(page, 'carry-on');
      assert.equal((await heard(page, 'game-start')).resumed, true);
      assert.deepEqual(await page.evaluate(() => window.game.replay()), left);
      await press(page, 'resume');
      await advance(page, 1);
      const { actions } = await page.evaluate(() => window.game.replay());
      const letGo = ['right', 'thrust'].map((control) => ({
        tick: left.ticks,
        type: 'hold',
        control,
        down: false,
      }));
      assert.deepEqual(actions.slice(left.actions.length), letGo);
    }
    await advance(page, 20);
    const { replay, score } = await heard(page, 'game-over');
    const verdict = verifyReplay(replay, { game: 'jetpack-run', seed: 'kept', timeLimit: 20, health: 0 });
    assert.deepEqual([verdict.ok, verdict.score, verdict.time], [true, score, 20], verdict.message);
    assert(score > 0);
  });
});
