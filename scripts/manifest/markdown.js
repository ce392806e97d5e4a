export const code = (text) => (text ? `\`${text}\`` : '');

export const codeList = (texts) => texts.map(code).join(', ');

const row = (cells) => `| ${cells.map((cell) => (cell ?? '').replaceAll('|', '\\|')).join(' | ')} |`;

/** A titled table, or nothing when it has no rows. */
export function section(title, headings, rows, lead = '') {
  if (rows.length === 0) return [];
  return [`### ${title}`, lead, [headings, headings.map(() => '---'), ...rows].map(row).join('\n')];
}
