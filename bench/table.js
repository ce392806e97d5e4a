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

/** Rows of text, the first of them headings. Laid out as Prettier would, to be pasted into the docs as it is. */
export function markdownOf(lines) {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
