// How long each bot lasts in arcade, and what it scores.
import { createRun } from '../dist/headless.js';
import { BOTS, play } from './bots.js';

const RUNS = 40;

function spread(values) {
  const sorted = values.map(Math.round).sort((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} (${sorted[0]}–${sorted.at(-1)})`;
}

const table = {};
for (const difficulty of ['easy', 'medium', 'hard']) {
  for (const [name, bot] of Object.entries(BOTS)) {
    const results = Array.from({ length: RUNS }, (_, index) =>
      play(createRun('sling-shooter', { mode: 'arcade', difficulty, seed: `balance ${index}` }), bot).at(-1),
    );
    table[`${difficulty}, ${name}`] = {
      seconds: spread(results.map(({ time }) => time)),
      score: spread(results.map(({ score }) => score)),
      wave: spread(results.map(({ stats }) => stats.wave)),
      'accuracy %': spread(results.map(({ stats }) => stats.accuracy * 100)),
    };
  }
}
console.log(`Bot play: the median, and the range, of ${RUNS} seeded runs.`);
console.table(table);
