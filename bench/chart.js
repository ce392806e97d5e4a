// Draws the chart at the top of docs/performance.md: one panel of bars for each row that has `bars`.
import { OURS } from './crowd.js';
import { figure } from './table.js';

const PANEL = { width: 330, padding: 16, top: 52 };
const BAR = { pitch: 34, height: 10, longest: 298 };
const COLORS = { paper: '#fff8ea', ink: '#2b2150', ours: '#f5455c', others: '#a9a3c2' };

function barOf([name, value], index, most) {
  const isOurs = name.startsWith(OURS);
  const width = Math.max(2, (BAR.longest * value) / most).toFixed(1);
  return `<g transform="translate(0 ${PANEL.top + index * BAR.pitch})" font-weight="${isOurs ? 700 : 400}">
  <text>${name}</text><text x="${BAR.longest}" text-anchor="end">${figure(value)}</text>
  <rect y="5" width="${width}" height="${BAR.height}" rx="2" fill="${isOurs ? COLORS.ours : COLORS.others}"/>
</g>`;
}

function panelOf({ title, values }, index) {
  const sorted = Object.entries(values).sort(([, a], [, b]) => a - b);
  const [, most] = sorted.at(-1);
  return `<g transform="translate(${PANEL.padding + index * PANEL.width} 0)">
<text y="26" font-size="15" font-weight="700">${title}</text>
${sorted.map((entry, row) => barOf(entry, row, most)).join('\n')}
</g>`;
}

/** Each panel is `{ title, values }`, with a number for each contender. */
export function chartOf(panels) {
  const rows = Math.max(...panels.map(({ values }) => Object.keys(values).length));
  const [width, height] = [panels.length * PANEL.width, PANEL.top + rows * BAR.pitch];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="13" fill="${COLORS.ink}">
<rect width="${width}" height="${height}" rx="12" fill="${COLORS.paper}"/>
${panels.map(panelOf).join('\n')}
</svg>
`;
}
