// What ten times the load costs. Work that grows in step with it comes to 10 × or less.
import { createRun } from '../../dist/headless.js';
import { crowdSettings, FILL_TICKS, markupOf, OURS } from '../crowd.js';
import { timeVerifying } from '../replays.js';
import { cpuTimeOf, interleave } from '../samples.js';
import { atMost, figure } from '../table.js';

const TICKS = 1200;
/** Enough that what they hold stands out from the collector's own noise. */
const RUNS_WEIGHED = 10;

function rowFor(measure, { usual, tenfold }, key, unit, limit) {
  const ratio = tenfold[key] / usual[key];
  return {
    measure,
    ...(limit ? atMost(ratio, limit, '×') : { result: `${figure(ratio)} ×` }),
    detail: `${figure(usual[key])} ${unit}, then ${figure(tenfold[key])} ${unit}`,
  };
}

function crowdedRun(count) {
  const run = createRun(OURS, crowdSettings(count));
  run.step(FILL_TICKS);
  return run;
}

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

function weighRun(count) {
  const runs = Array.from({ length: RUNS_WEIGHED }, () => crowdedRun(count));
  const held = heapUsed();
  runs.length = 0;
  return { kB: (held - heapUsed()) / RUNS_WEIGHED / 1000 };
}

async function enemies() {
  const step = (run) => ({ ms: cpuTimeOf(() => run.step(TICKS)) / TICKS });
  const times = await interleave({ usual: crowdedRun(50), tenfold: crowdedRun(500) }, 7, step);
  const weights = await interleave({ usual: 50, tenfold: 500 }, 1, weighRun);
  return [
    rowFor('From 50 to 500 enemies: a tick of the simulation', times, 'ms', 'ms', 12),
    rowFor('The same: heap', weights, 'kB', 'kB'),
  ];
}

/** Adds games as a framework does: one at a time, setting and reading properties. */
async function addGames(count, markup) {
  for (let index = 0; index < count; index++) {
    document.body.insertAdjacentHTML('beforeend', markup);
    const game = Object.assign(document.body.lastElementChild, { id: `game-${index}`, lives: 5 });
    if (game.lives !== 5) throw new Error('The game was not upgraded.');
  }
  await probe.frames(5);
}

async function elements({ site, visit }) {
  const markup = markupOf(OURS, {}, '<score-hud></score-hud>');
  // The first game on a page also pays for compiling, and is left out.
  const url = site.publish(OURS, markup);
  const costs = await interleave({ usual: 10, tenfold: 100 }, 3, (count) =>
    visit(url, {}, async ({ page, cpuTimeOf, heap }) => {
      await page.evaluate(() => probe.frames(5));
      const before = await heap();
      const { mainThread } = await cpuTimeOf(() => page.evaluate(addGames, count, markup));
      return { ms: mainThread, kB: Math.round(((await heap()) - before) / 1000) };
    }),
  );
  return [
    rowFor('From 10 to 100 games on a page: showing them', costs, 'ms', 'ms'),
    rowFor('The same: heap', costs, 'kB', 'kB'),
  ];
}

async function replays() {
  const steady = { spawnInterval: 1, speedup: 0, lives: 0 };
  const costs = await timeVerifying({
    usual: { ...steady, timeLimit: 180 },
    tenfold: { ...steady, timeLimit: 1800 },
  });
  return [
    rowFor('From 3 to 30 minutes of replay: verifying', costs, 'ms', 'ms'),
    rowFor('The same: JSON', costs, 'bytes', 'B'),
  ];
}

export const measure = async (lab) => [...(await enemies()), ...(await elements(lab)), ...(await replays())];
