/** With thousands marked, and three significant digits unless it is a whole number. */
export const figure = (value) =>
  value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });

export const atMost = (value, limit, unit) => judged(value, unit, `≤ ${figure(limit)}`, value <= limit);
export const atLeast = (value, limit, unit) => judged(value, unit, `≥ ${figure(limit)}`, value >= limit);

const judged = (value, unit, limit, holds) => ({
  result: `${figure(value)} ${unit}`,
  limit: holds ? limit : `${limit}, **not met**`,
});

/** `{ a: 1, b: 2 }` as "a 1; b 2". */
export const listOf = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name} ${figure(value)}`)
    .join('; ');

/** Laid out as Prettier would, so that it can be pasted into the docs as it is. */
export function markdownOf(rows) {
  const lines = [
    ['Measure', 'Result', 'Limit', 'Detail'],
    ...rows.map(({ measure, result, limit = '', detail = '' }) => [measure, result, limit, detail]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
