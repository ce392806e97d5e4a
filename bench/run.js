// Measures the built package beside four game engines, and prints one Markdown table.
// `npm run bench -- frames phone` takes only the measures that it names.
import { cpus, loadavg } from 'node:os';
import { fail, npm } from '../scripts/run.js';
import { installPeers } from './install.js';
import { markdownOf } from './table.js';

const MEASURES = ['bytes', 'frames', 'start', 'idle', 'verify', 'replays', 'heap', 'growth', 'phone'];

const words = process.argv.slice(2);
const named = words.filter((word) => word !== '--no-build');
const unknown = named.find((name) => !MEASURES.includes(name));
if (unknown) fail(`There is no measure "${unknown}". There are ${MEASURES.join(', ')}.`);

installPeers();
if (!words.includes('--no-build') && !npm('exec -- vite build --logLevel error')) fail('The build failed.');

// Imported only now, since these need the engines and the build.
const { openLab } = await import('./lab.js');
const lab = await openLab();
const rows = [];
try {
  for (const name of named.length ? named : MEASURES) {
    console.error(`Measuring ${name}…`);
    const { measure } = await import(`./measures/${name}.js`);
    rows.push(...(await measure(lab)));
  }
} finally {
  await lab.close();
}

console.log(
  `\n${cpus().length} × ${cpus()[0].model}, ${process.platform} ${process.arch}, Node ${process.versions.node},`,
  `${lab.version} without a GPU. Load average ${loadavg()[1].toFixed(1)}.\n`,
);
const cellsOf = ({ measure, result, limit = '', detail = '' }) => [measure, result, limit, detail];
console.log(markdownOf([['Measure', 'Result', 'Limit', 'Detail'], ...rows.map(cellsOf)]));
