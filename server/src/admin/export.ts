// A contest's boards as a spreadsheet, written a page at a time.
import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import { DateTime, FixedOffsetZone, type Zone } from 'luxon';
import type { Contest } from '../config/schema.js';
import { answersOf, consentsOf } from '../contest/entrants.js';
import type { Db } from '../database/tables.js';
import type { WonPrize } from '../http/answers.js';
import { prizesByEntrant } from './players.js';
import { periodsOf } from './statistics.js';

const SEPARATORS = { comma: ',', semicolon: ';' };

const PAGE = 500;

/** An Excel that expects the other separator splits a row at that one, even inside quotes, and so begins a cell there. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

/**
 * A board's runs in order, as they stand at one moment: paging through the board itself would miss a player who
 * moves up meanwhile. As one text, a million of them take a few megabytes.
 */
async function runsInOrder(db: Db, contest: Contest, period: string): Promise<number[]> {
  const { runs } = await db
    .selectFrom('bests')
    .select(sql<string | null>`string_agg(cast(run as text), ',' order by score desc, run)`.as('runs'))
    .where('contest', '=', contest.id)
    .where('period', '=', period)
    .executeTakeFirstOrThrow();
  return JSON.parse(`[${runs ?? ''}]`) as number[];
}

const pageOf = (db: Db, runs: number[]) =>
  db
    .selectFrom('runs')
    .innerJoin('entrants', 'entrants.id', 'runs.entrant')
    .select(['entrant', 'period', 'score', 'runs.created_at', 'player', 'sub', 'name', 'fields', 'consents'])
    .where('runs.id', 'in', runs)
    .orderBy('score', 'desc')
    .orderBy('runs.id')
    .execute();

type Entry = Awaited<ReturnType<typeof pageOf>>[number] & {
  rank: number;
  prizes: WonPrize[];
  draws: number[];
};
type Column = [heading: string, valueOf: (entry: Entry) => unknown];

async function drawsByEntrant(db: Db, contest: Contest): Promise<Map<number, number[]>> {
  const winners = await db
    .selectFrom('draws')
    .innerJoin('draw_winners', 'draw_winners.draw', 'draws.id')
    .select(['entrant', 'draw'])
    .where('contest', '=', contest.id)
    .orderBy('draw')
    .execute();
  const draws = new Map<number, number[]>();
  for (const { entrant, draw } of winners) draws.set(entrant, [...(draws.get(entrant) ?? []), draw]);
  return draws;
}

/** Writes times in ISO 8601. Looking up a zone's offset is slow, and it can change only on a quarter of an hour. */
function clockOf({ timeZone }: Contest) {
  const offsets = new Map<number, Zone>();
  return (time: number) => {
    const quarter = Math.floor(time / 900_000);
    if (!offsets.has(quarter)) {
      const { offset } = DateTime.fromMillis(time, { zone: timeZone });
      offsets.set(quarter, FixedOffsetZone.instance(offset));
    }
    return DateTime.fromMillis(time, { zone: offsets.get(quarter) }).toISO({ precision: 'second' });
  };
}

function columnsOf(contest: Contest): Column[] {
  const timeOf = clockOf(contest);
  const before: Column[] = [
    ['rank', ({ rank }) => rank],
    ['id', ({ sub, player }) => sub ?? player],
    ['name', ({ name }) => name],
    ['score', ({ score }) => score],
    ['time', ({ created_at }) => timeOf(created_at)],
    ['period', ({ period }) => period],
  ];
  const after: Column[] = [
    ['prizes', ({ prizes }) => prizes.map(({ id }) => id).join(' | ')],
    ['codes', ({ prizes }) => prizes.flatMap(({ code }) => code ?? []).join(' | ')],
    ['draws', ({ draws }) => draws.join(' | ')],
  ];
  const fields = contest.fields.flatMap(({ name, type }): Column[] => {
    const heading = [...before, ...after].some(([taken]) => taken === name) ? `${name} (field)` : name;
    const own = <Value>(values: Record<string, Value>) =>
      Object.hasOwn(values, name) ? values[name] : undefined;
    if (type !== 'checkbox') return [[heading, (entry) => own(answersOf(entry))]];
    const tickedAt = (entry: Entry) => own(consentsOf(entry));
    return [
      [heading, (entry) => (tickedAt(entry) ? 'yes' : 'no')],
      [`${name} given`, (entry) => tickedAt(entry) && timeOf(tickedAt(entry)!)],
    ];
  });
  return [...before, ...fields, ...after];
}

/** One row for each player and period. The byte order mark tells Excel that it is UTF-8. */
export async function* exportOf(db: Db, contest: Contest, separator: keyof typeof SEPARATORS) {
  const columns = columnsOf(contest);
  const write = (rows: unknown[][], bom = false) =>
    Buffer.from(
      stringify(rows, {
        bom,
        delimiter: SEPARATORS[separator],
        record_delimiter: 'windows',
        quoted_match: /[,;]/,
        cast: { string: (text) => text.replace(FORMULA_START, "$1'") },
      }),
    );

  const draws = await drawsByEntrant(db, contest);
  yield write([columns.map(([heading]) => heading)], true);
  for (const period of await periodsOf(db, contest)) {
    const runs = await runsInOrder(db, contest, period);
    let rank = 0;
    for (let start = 0; start < runs.length; start += PAGE) {
      const page = await pageOf(db, runs.slice(start, start + PAGE));
      const prizesOf = await prizesByEntrant(
        db,
        contest,
        page.map(({ entrant }) => entrant),
      );
      const entries = page.map((row) => ({
        ...row,
        rank: ++rank,
        prizes: prizesOf(row.entrant),
        draws: draws.get(row.entrant) ?? [],
      }));
      yield write(entries.map((entry) => columns.map(([, valueOf]) => valueOf(entry))));
      // SQLite answers at once, so nothing else would get a turn.
      await setImmediate();
    }
  }
}
