// How long each bot lasts in arcade, and what it scores.
import { createRun } from '../dist/headless.js';
import { BOTS, play } from './bots.js';
import { median } from './samples.js';
import { figure, markdownOf } from './table.js';

const RUNS = 40;

function spread(values) {
  const whole = values.map(Math.round);
  return `${figure(median(whole))} (${figure(Math.min(...whole))}–${figure(Math.max(...whole))})`;
}

const lines = [['Difficulty', 'Bot', 'Seconds', 'Score', 'Wave', 'Accuracy, %']];
for (const difficulty of ['easy', 'medium', 'hard']) {
  for (const [name, bot] of Object.entries(BOTS)) {
    const results = Array.from({ length: RUNS }, (_, index) =>
      play(createRun('sling-shooter', { mode: 'arcade', difficulty, seed: `balance ${index}` }), bot).at(-1),
    );
    lines.push([
      difficulty,
      name,
      spread(results.map(({ time }) => time)),
      spread(results.map(({ score }) => score)),
      spread(results.map(({ stats }) => stats.wave)),
      spread(results.map(({ stats }) => stats.accuracy * 100)),
    ]);
  }
}
console.log(`Bot play: the median, and the range, of ${RUNS} seeded runs.\n`);
console.log(markdownOf(lines));
