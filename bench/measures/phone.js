import { MOMENTS, visitMoment } from '../moments.js';
import { median, quantile } from '../samples.js';
import { atMost, figure } from '../table.js';

const FRAMES = 300;
/** A game is given this many frames to find the resolution that the device can keep up with. */
const SETTLING_FRAMES = 240;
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
  await page.evaluate((frames) => {
    probe.keepsRealTime = true;
    return probe.frames(frames);
  }, SETTLING_FRAMES);
  await page.tracing.start({ categories: CATEGORIES });
  const { phase, pixelRatio, rate } = await page.evaluate(async (frames) => {
    const start = performance.now();
    await probe.frames(frames);
    const canvas = probe.game.shadowRoot.querySelector('canvas + canvas');
    const rate = (1000 * frames) / (performance.now() - start);
    return { phase: probe.game.phase, pixelRatio: canvas.width / canvas.clientWidth, rate };
  }, FRAMES);
  await slowDown(1);
  const trace = JSON.parse(Buffer.from(await page.tracing.stop()));
  if (phase !== 'playing') throw new Error(`The game is ${phase}, and so not busy.`);
  return { frames: framesIn(trace), pixelRatio, rate };
}

export async function measure(lab) {
  const rows = [];
  for (const [name, moment] of Object.entries(MOMENTS)) {
    const { frames, pixelRatio, rate } = await visitMoment(lab, moment, traceFrames);
    const [totals, scripts] = ['total', 'script'].map((part) => frames.map((frame) => frame[part]));
    const spread = (values) => `median ${figure(median(values))}, worst ${figure(Math.max(...values))}`;
    rows.push({
      measure: `95% of busy frames of \`${name}\` on a phone, 4× slowdown`,
      ...atMost(quantile(totals, 0.95), FRAME_MS, 'ms'),
      detail: `${figure(rate)} frames a second at pixel ratio ${figure(pixelRatio)}; ${spread(totals)}. Script alone: ${spread(scripts)}`,
    });
  }
  return rows;
}
