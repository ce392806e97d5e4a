import { MOMENTS, visitMoment } from '../moments.js';
import { median, quantile } from '../samples.js';
import { atMost, figure } from '../table.js';
import { cpuMsOf, traceMainThread } from '../trace.js';

const FRAMES = 300;
/** A game is given this many frames to find the resolution that the device can keep up with. */
const SETTLING_FRAMES = 240;
const FRAME_MS = 16.7;

/** The main thread's CPU from each frame to the next, in milliseconds: all of it, and the part that is script. */
function framesIn(events) {
  const frames = [];
  let task;
  for (const event of events) {
    const { name } = event;
    if (name === 'RunTask') {
      task = { total: cpuMsOf(event), script: 0 };
      if (frames.length) frames.at(-1).total += task.total;
    } else if (name === 'FireAnimationFrame' && task) {
      if (frames.at(-1) !== task) {
        if (frames.length) frames.at(-1).total -= task.total;
        frames.push(task);
      }
      task.script += cpuMsOf(event);
    }
  }
  // The last one also holds the end of the trace.
  return frames.slice(0, -1);
}

/** Runs in the page. */
async function playFrames(frames) {
  const start = performance.now();
  await probe.frames(frames);
  const rate = (1000 * frames) / (performance.now() - start);
  const canvas = probe.game.shadowRoot.querySelector('canvas + canvas');
  return { phase: probe.game.phase, pixelRatio: canvas.width / canvas.clientWidth, rate };
}

async function traceFrames({ page, slowDown }) {
  await slowDown(4);
  await page.evaluate((frames) => {
    probe.keepsRealTime = true;
    return probe.frames(frames);
  }, SETTLING_FRAMES);
  let state;
  const events = await traceMainThread(page, async () => {
    state = await page.evaluate(playFrames, FRAMES);
    await slowDown(1);
  });
  return { ...state, frames: framesIn(events) };
}

export async function measure(lab) {
  const rows = [];
  for (const [name, moment] of Object.entries(MOMENTS)) {
    const { phase, frames, pixelRatio, rate } = await visitMoment(lab, moment, traceFrames);
    if (phase !== 'playing') throw new Error(`The run of ${name} is ${phase}, and so not busy.`);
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
