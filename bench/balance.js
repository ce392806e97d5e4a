// How long each bot lasts, and what it scores. `npm run bench:balance -- quest` takes only the modes that it names.
import { BOTS } from './bots.js';
import { median } from './samples.js';
import { endingsOf, SECOND_MODES } from './second-modes.js';
import { figure, markdownOf } from './table.js';

const RUNS = 40;

function spread(values) {
  const whole = values.map(Math.round);
  return `${figure(median(whole))} (${figure(Math.min(...whole))}–${figure(Math.max(...whole))})`;
}

const named = process.argv.slice(2);
const entries = [{ tag: 'sling-shooter', mode: 'arcade', bots: BOTS }, ...SECOND_MODES];

const lines = [['Mode', 'Difficulty', 'Bot', 'Seconds', 'Score']];
for (const entry of entries.filter(({ mode }) => !named.length || named.includes(mode))) {
  for (const difficulty of ['easy', 'medium', 'hard']) {
    const names = difficulty === 'medium' ? Object.keys(entry.bots) : ['clumsy', 'sharp'];
    for (const name of names) {
      const endings = endingsOf(entry, name, RUNS, { difficulty });
      const cells = ['time', 'score'].map((field) => spread(endings.map((ending) => ending[field])));
      lines.push([entry.mode, difficulty, name, ...cells]);
    }
  }
}
console.log(`Bot play: the median, and the range, of ${RUNS} seeded runs.\n`);
console.log(markdownOf(lines));
