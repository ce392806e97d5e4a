import { markupOf, OURS } from '../crowd.js';
import { atMost, figure } from '../table.js';

const MINUTE = 3600;
const TICKS_PER_FRAME = 3;

async function megabytesAfter({ page, heap }, minutes) {
  await page.evaluate((...length) => probe.skip(...length), minutes * MINUTE, TICKS_PER_FRAME);
  return (await heap()) / 1e6;
}

export function measure({ site, visit }) {
  const game = markupOf(OURS, { mode: 'arcade', seed: 'heap', lives: 0, autostart: '' });
  return visit(site.publish(OURS, game), {}, async (tab) => {
    await tab.page.evaluate(() => probe.started.then(probe.handToBot));
    const [early, late] = [await megabytesAfter(tab, 1), await megabytesAfter(tab, 9)];
    const { time, score } = await tab.page.evaluate(() => probe.game.snapshot());
    if (time < 600 || !score) throw new Error(`The bot played ${time} s, for ${score} points.`);
    return [
      {
        measure: 'Heap after ten minutes of arcade, less that after one',
        ...atMost(late - early, 1, 'MB'),
        detail: `${figure(early)} MB, then ${figure(late)} MB`,
      },
    ];
  });
}
