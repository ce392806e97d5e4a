// Measures the built package beside four game engines, and prints one Markdown table.
// It also redraws the chart in docs/performance.md. `npm run bench -- frames phone` takes only the measures that it names.
import { writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { buildCode, fail, root } from '../scripts/run.js';
import { installPeers } from './install.js';
import { markdownOf } from './table.js';

const MEASURES = [
  'bytes',
  'start',
  'frames',
  'idle',
  'verify',
  'replays',
  'heap',
  'growth',
  'phone',
  'contest',
];

/** The measures that have a panel in the chart, which is redrawn only whole. */
const CHARTED = ['bytes', 'start', 'frames'];

const words = process.argv.slice(2);
const named = words.filter((word) => word !== '--no-build');
const unknown = named.find((name) => !MEASURES.includes(name));
if (unknown) fail(`There is no measure "${unknown}". There are ${MEASURES.join(', ')}.`);
const chosen = named.length ? named : MEASURES;
const needsBrowser = chosen.some((name) => name !== 'contest');

if (needsBrowser) installPeers();
if (!words.includes('--no-build')) buildCode();

// Imported only now, since these need the engines and the build.
const lab = needsBrowser ? await (await import('./lab.js')).openLab() : undefined;
const rows = [];
try {
  for (const name of chosen) {
    console.error(`Measuring ${name}…`);
    const { measure } = await import(`./measures/${name}.js`);
    rows.push(...(await measure(lab)));
  }
} finally {
  await lab?.close();
}

console.log(
  `\n${cpus().length} × ${cpus()[0].model}, ${process.platform} ${process.arch}, Node ${process.versions.node}` +
    `${lab ? `, ${lab.version} without a GPU` : ''}. Load average ${loadavg()[1].toFixed(1)}.\n`,
);
const cellsOf = ({ measure, result, limit = '', detail = '' }) => [measure, result, limit, detail];
console.log(markdownOf([['Measure', 'Result', 'Limit', 'Detail'], ...rows.map(cellsOf)]));

const panels = rows.flatMap(({ bars }) => bars ?? []);
if (CHARTED.every((name) => chosen.includes(name))) {
  const { chartOf } = await import('./chart.js');
  writeFileSync(join(root, 'docs/performance.svg'), chartOf(panels));
}
