import { crowdPages, gather, OURS } from '../crowd.js';
import { interleave, mapValues } from '../samples.js';
import { atMost, figure, listOf } from '../table.js';

/** By the number of enemies, as a share of what Phaser costs at its defaults. */
const LIMITS = { 20: 1, 500: 0.7 };
const CHARTED = '20';
const UNTUNED = 'Phaser at its defaults';
const [ROUNDS, WARM_UP, FRAMES] = [7, 30, 60];
const SPRITES_TO_WARM_UP = 10_000;

async function costOfFrame({ page, cpuTimeOf }, count) {
  const play = (frames) => page.evaluate((frames) => probe.frames(frames), frames);
  await gather(page, count);
  // A small scene takes more frames to get its code optimised.
  await page.evaluate((frames) => probe.skip(frames, 1), SPRITES_TO_WARM_UP / count);
  await play(WARM_UP);
  return mapValues(await cpuTimeOf(() => play(FRAMES)), (total) => total / FRAMES);
}

export async function measure({ site, visit }) {
  const rows = [];
  for (const [count, limit] of Object.entries(LIMITS)) {
    const sample = (url) => visit(url, {}, (tab) => costOfFrame(tab, count));
    const pages = crowdPages(site, count);
    const costs = await interleave({ ...pages, [UNTUNED]: `${pages.Phaser}&defaults` }, ROUNDS, sample);
    const ratio = (meter, peer = 'Phaser') => costs[OURS][meter] / costs[peer][meter];
    const detail = (meter) => `ms: ${listOf(mapValues(costs, (cost) => cost[meter]))}`;
    const mainThread = mapValues(costs, (cost) => cost.mainThread);
    rows.push(
      {
        measure: `A frame with ${count} enemies, main thread`,
        result: `${figure(ratio('mainThread'))} × Phaser`,
        detail: detail('mainThread'),
        bars:
          count === CHARTED ? { title: `A frame with ${count} enemies, ms`, values: mainThread } : undefined,
      },
      {
        measure: `The same, against ${UNTUNED}`,
        ...atMost(ratio('mainThread', UNTUNED), limit, '× Phaser'),
      },
      {
        measure: 'The same frame, with the GPU process',
        result: `${figure(ratio('withGpuProcess'))} × Phaser`,
        detail: detail('withGpuProcess'),
      },
    );
  }
  return rows;
}
