// Reads an uploaded file of codes. A wrong code would reach a winner, so whatever is in doubt is refused.
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { decode } from 'whatwg-encoding';
import { Refusal } from '../http/refusal.js';

const MOST_ROWS = 250_000;
const LONGEST_CODE = 200;
/** A title may stand above the header. */
const ROWS_UP_TO_HEADER = 10;
const SLICE_BYTES = 16_384;

const HEADER =
  /^((coupon|voucher|discount|promo|gutschein|rabatt)[ _-]?)?(codes?|c[oó]digos?|codice|kod):?$/i;
/** The first bytes of .xlsx and .ods, and of .xls. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;
/** What Excel makes of a long number, with either decimal mark. */
const ROUNDED = /^"?\d([.,]\d+)?E\+\d+\b/;
/** Excel's hint at the separator, a comment, the fence of a pasted block, and a table's total row. */
const NOT_A_CODE = /^(sep=.?|# .*|```\w*|(grand )?totals?:?|summe?|ergebnis)$/i;
const PADDING = /^[\s\p{Cf}]+|(?<![\s\p{Cf}])[\s\p{Cf}]+$/gu;

interface Row {
  line: number;
  /** The first cell. */
  code: string;
  others: string[];
  /** What follows the first cell, if anything does. */
  separator: string | undefined;
  isRounded: boolean;
}

const refuse = (message: string, reason: 'codes' | 'encoding' = 'codes') =>
  new Refusal(reason, { message: `${message} No code was added.` });

const quote = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** `="007"` is how many programs keep Excel from dropping zeros. */
const tidy = (cell: string) => cell.replace(PADDING, '').replace(/^=?"(.*)"$/, '$1');

/** Other requests are answered between them. */
async function* slicesOf(text: string) {
  const file = Buffer.from(text);
  for (let start = 0; start < file.length; start += SLICE_BYTES) {
    yield file.subarray(start, start + SLICE_BYTES);
    await setImmediate();
  }
}

/** Those that may hold a code or a header. */
async function rowsOf(file: string): Promise<Row[]> {
  const parser = parse({
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    raw: true,
  });
  const records: AsyncIterable<{ record: string[]; raw: string }> = Readable.from(slicesOf(file)).pipe(
    parser,
  );
  const rows: Row[] = [];
  let line = 0;
  try {
    for await (const { record, raw } of records) {
      if (++line > MOST_ROWS)
        throw refuse(`A file may have ${MOST_ROWS.toLocaleString('en')} rows. Split it.`);
      const [code = '', ...others] = record.map(tidy);
      const hasOthers = others.some(Boolean);
      if ((!code && !hasOthers) || NOT_A_CODE.test(code)) continue;
      const text = raw.trim();
      const separator = hasOthers ? /[,;\t]/.exec(text.replace(/^[^",;\t]*("[^"]*")+/, ''))?.[0] : undefined;
      rows.push({ line, code, others, separator, isRounded: ROUNDED.test(text) });
    }
  } catch (error) {
    if (error instanceof CsvError) throw refuse('The file has a quotation mark that is never closed.');
    throw error;
  }
  return rows;
}

/** A word such as "Vouchers", above codes that look nothing like one. */
function looksLikeHeading([first, ...rest]: Row[]): boolean {
  const isWord = ({ code }: Row) => /\p{Ll}/u.test(code) && !/^\S*\d\S*$/.test(code);
  return rest.length > 1 && isWord(first!) && !rest.some(isWord);
}

function check({ line, code, separator, isRounded }: Row, top: Row): void {
  const place = `Row ${line}`;
  if (!code) throw refuse(`${place} has nothing in its first column, where the codes belong.`);
  if (/\p{Cc}/u.test(code)) throw refuse(`${place} is not one line of text. Save the file as “CSV UTF-8”.`);
  if (code.includes('\uFFFD')) {
    const advice = 'Save the file as “CSV UTF-8”, or name its encoding, such as windows-1252.';
    throw refuse(`${place} has ${quote(code)}, with a letter that cannot be read. ${advice}`, 'encoding');
  }
  if (code.length > LONGEST_CODE) throw refuse(`${place} has a code of over ${LONGEST_CODE} characters.`);
  if (isRounded) {
    throw refuse(
      `${place} has a long number that a spreadsheet has rounded. Fill the column again, as Text.`,
    );
  }
  if (separator && separator !== top.separator) {
    throw refuse(
      `${place} has ${JSON.stringify(separator)} after ${quote(code)}, and row ${top.line} has none there. ` +
        'Put one code on each row, and quotation marks around a code that holds that character.',
    );
  }
}

/** The file's first column. `encoding` is for a file with no byte order mark. */
export async function readCodes(file: Buffer, encoding: string): Promise<string[]> {
  if (WORKBOOK.test(file.toString('hex', 0, 4))) throw refuse('That is a workbook. Save it as “CSV UTF-8”.');
  const all = await rowsOf(decode(file, encoding));
  const start = all.slice(0, ROWS_UP_TO_HEADER);
  const header = start.find(({ code }) => HEADER.test(code));
  if (!header) {
    const misplaced = start.find(({ others }) => others.some((cell) => HEADER.test(cell)));
    if (misplaced)
      throw refuse(`Row ${misplaced.line} heads a later column as the codes. Move them to the first.`);
    if (looksLikeHeading(all)) {
      const advice = 'If it is one, change it to “code”. If it is a code, put a row with “code” above it.';
      throw refuse(`${quote(all[0]!.code)} looks like a heading. ${advice}`);
    }
  }

  // Files that were joined repeat their header.
  const rows = all.filter(({ line, code }) => line > (header?.line ?? 0) && !HEADER.test(code));
  if (rows.length === 0) throw refuse('The file has no codes.');
  const top = header?.separator ? header : rows[0]!;
  for (const row of rows) check(row, top);
  return rows.map(({ code }) => code);
}
