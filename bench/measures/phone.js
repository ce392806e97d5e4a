import { MOMENTS, visitMoment } from '../moments.js';
import { median, quantile } from '../samples.js';
import { atMost, figure } from '../table.js';

const FRAMES = 180;
const FRAME_MS = 16.7;
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/** The main thread's CPU from each frame to the next, in milliseconds: all of it, and the part that is script. */
function framesIn({ traceEvents }) {
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.tdur);
  const frames = [];
  let task;
  // A task sorts before what it holds.
  for (const { name, tdur } of events.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (name === 'RunTask') {
      task = { total: tdur / 1000, script: 0 };
      if (frames.length) frames.at(-1).total += task.total;
    } else if (name === 'FireAnimationFrame' && task) {
      if (frames.at(-1) !== task) {
        if (frames.length) frames.at(-1).total -= task.total;
        frames.push(task);
      }
      task.script += tdur / 1000;
    }
  }
  // The last one also holds the end of the trace.
  return frames.slice(0, -1);
}

async function traceFrames({ page, slowDown }) {
  await slowDown(4);
  await page.tracing.start({ categories: CATEGORIES });
  await page.evaluate((frames) => probe.frames(frames), FRAMES);
  await slowDown(1);
  const trace = JSON.parse(Buffer.from(await page.tracing.stop()));
  const phase = await page.evaluate(() => probe.game.phase);
  if (phase !== 'playing') throw new Error(`The game is ${phase}, and so not busy.`);
  return framesIn(trace);
}

export async function measure(lab) {
  const rows = [];
  for (const tag of Object.keys(MOMENTS)) {
    const frames = await visitMoment(lab, tag, traceFrames);
    const [totals, scripts] = ['total', 'script'].map((part) => frames.map((frame) => frame[part]));
    const spread = (values) => `median ${figure(median(values))}, worst ${figure(Math.max(...values))}`;
    rows.push({
      measure: `95% of busy frames of \`${tag}\` on a phone, 4× slowdown`,
      ...atMost(quantile(totals, 0.95), FRAME_MS, 'ms'),
      detail: `${spread(totals)}. Script alone: ${spread(scripts)}`,
    });
  }
  return rows;
}
