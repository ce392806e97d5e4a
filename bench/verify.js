// How much faster than real time a ten-minute replay verifies.
import { createRun, verifyReplay } from '../dist/headless.js';
import { BOTS, play } from './bots.js';

const REPEATS = 7;

const table = {};
for (const options of [{ mode: 'classic' }, { mode: 'arcade', lives: 0 }]) {
  const settings = { ...options, seed: 'verify', timeLimit: 600 };
  const { replay, time } = play(createRun('sling-shooter', settings), BOTS.sharp).at(-1);
  const text = JSON.stringify(replay);
  const timings = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    const verdict = verifyReplay(text, { game: 'sling-shooter', ...settings });
    if (!verdict.ok) throw new Error(verdict.message);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const median = timings[REPEATS >> 1];
  table[options.mode] = {
    'game seconds': time,
    bytes: text.length,
    'median ms': Math.round(median),
    'slowest ms': Math.round(timings.at(-1)),
    '× real time': Math.round((time * 1000) / median),
  };
}
console.table(table);
