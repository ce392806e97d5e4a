import { crowdMarkup, crowdPages, FROM_NPM, OURS } from '../crowd.js';
import { interleave, mapValues } from '../samples.js';
import { NPM_ENTRY } from '../site.js';
import { atMost, listOf } from '../table.js';
import { cpuMsOf, traceMainThread } from '../trace.js';

const ROUNDS = 7;
const ENEMIES = 20;
/** In bytes a second, and milliseconds. */
const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

async function prepare({ page, slowDown }) {
  await page.emulateNetworkConditions(NETWORK);
  await slowDown(4);
}

const started = (page) => page.evaluate(() => probe.started);

/** It is a visit of its own, since tracing slows the start. */
async function longestTask({ page }, url) {
  const events = await traceMainThread(page, () => page.goto(url).then(() => started(page)));
  return { ms: Math.max(...events.filter(({ name }) => name === 'RunTask').map(cpuMsOf)) };
}

export async function measure({ site, visit }) {
  const crowd = crowdPages(site, ENEMIES);
  const ours = { [OURS]: crowd[OURS], [FROM_NPM]: site.publish(NPM_ENTRY, crowdMarkup(ENEMIES)) };
  const inMs = (samples) => mapValues(samples, ({ ms }) => Math.round(ms));
  const times = inMs(
    await interleave({ ...ours, ...crowd }, ROUNDS, (url) =>
      visit(url, { prepare }, async ({ page }) => ({ ms: await started(page) })),
    ),
  );
  const tasks = inMs(
    await interleave(ours, ROUNDS, (url) =>
      visit('about:blank', { prepare }, (tab) => longestTask(tab, url)),
    ),
  );
  return [
    {
      measure: 'First playable frame, standalone, 4× slowdown, 1.6 Mbit/s, 150 ms',
      ...atMost(times[OURS] / times.Phaser, 0.42, '× Phaser'),
      detail: `ms: ${listOf(times)}`,
      bars: { title: 'Time to play, slow phone, ms', values: times },
    },
    {
      measure: "The same, from the npm entry in a host's bundle",
      ...atMost(times[FROM_NPM] / times.Phaser, 0.35, '× Phaser'),
    },
    {
      measure: 'Longest main-thread task from load to play, 4× slowdown',
      ...atMost(Math.max(...Object.values(tasks)), 100, 'ms'),
      detail: `ms: ${listOf(tasks)}`,
    },
  ];
}
