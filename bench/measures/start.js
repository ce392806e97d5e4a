import { crowdPages, OURS } from '../crowd.js';
import { interleave, mapValues } from '../samples.js';
import { atMost, listOf } from '../table.js';

const ROUNDS = 7;
/** In bytes a second, and milliseconds. */
const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

async function prepare({ page, slowDown }) {
  await page.emulateNetworkConditions(NETWORK);
  await slowDown(4);
}

export async function measure({ site, visit }) {
  const times = await interleave(crowdPages(site, 20), ROUNDS, (url) =>
    visit(url, { prepare }, async ({ page }) => ({ ms: await page.evaluate(() => probe.started) })),
  );
  return [
    {
      measure: 'First playable frame, 4× slowdown, 1.6 Mbit/s, 150 ms',
      ...atMost(times[OURS].ms / times.Phaser.ms, 0.42, '× Phaser'),
      detail: `ms: ${listOf(mapValues(times, ({ ms }) => Math.round(ms)))}`,
    },
  ];
}
