import { games } from '../../scripts/entries.js';
import { crowdPages, markupOf, OURS } from '../crowd.js';
import { atMost, listOf } from '../table.js';

const FRAMES = 30;

/** Frame callbacks for each 60 frames of the screen, once the page has settled. */
const callbacksOf = (page) =>
  page.evaluate(async (frames) => {
    await probe.frames(5);
    const before = probe.callbacks;
    await probe.frames(frames);
    return ((probe.callbacks - before) * 60) / frames;
  }, FRAMES);

const moveOffScreen = (page) => page.evaluate(() => void (document.body.style.paddingTop = '300vh'));

/** The most in any state in which a game is not being played. */
async function callbacksAtRest({ page }) {
  const call = (method) => page.$eval('body > *', (game, method) => game[method](), method);
  const expectPhase = (phase) => page.waitForSelector(`body > :state(${phase})`);
  const counts = [await callbacksOf(page)];
  await call('start');
  await call('pause');
  await expectPhase('paused');
  counts.push(await callbacksOf(page));
  await call('resume');
  await page.evaluate(() => probe.skip(660));
  await expectPhase('over');
  counts.push(await callbacksOf(page));
  await call('start');
  await moveOffScreen(page);
  return Math.max(...counts, await callbacksOf(page));
}

async function callbacksOffScreen({ page }) {
  await page.evaluate(() => probe.started);
  await moveOffScreen(page);
  return callbacksOf(page);
}

export async function measure({ site, visit }) {
  const [ours, peers] = [[], {}];
  for (const { name } of games) {
    ours.push(await visit(site.publish(name, markupOf(name, { timeLimit: 10 })), {}, callbacksAtRest));
  }
  for (const [name, url] of Object.entries(crowdPages(site, 20))) {
    if (name !== OURS) peers[name] = await visit(url, {}, callbacksOffScreen);
  }
  return [
    {
      measure: 'Frame callbacks of any game: title, paused, over, off screen',
      ...atMost(Math.max(...ours), 0, 'a second'),
      detail: `Off screen: ${listOf(peers)}`,
    },
  ];
}
