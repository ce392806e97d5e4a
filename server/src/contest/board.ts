// Each player's best run of a period, in order. The earlier run wins a tie.
import { sql } from 'kysely';
import type { Db, Row } from '../database/tables.js';

export interface BoardKey {
  contest: string;
  period: string;
}

/** A place in the order. */
type Place = Pick<Row<'bests'>, 'score' | 'run'>;

export interface Standing extends Place {
  rank: number;
}

/** A public route must leave out a name that is hidden. */
export type BoardRow = Awaited<ReturnType<ReturnType<typeof rowsOf>['execute']>>[number] & { rank: number };

const bestsOf = (db: Db, { contest, period }: BoardKey) =>
  db.selectFrom('bests').where('bests.contest', '=', contest).where('bests.period', '=', period);

const rowsOf = (db: Db, board: BoardKey) =>
  bestsOf(db, board)
    .innerJoin('entrants', 'entrants.id', 'bests.entrant')
    .select(['score', 'run', 'entrant', 'name', 'name_hidden_at']);

const countsOf = (db: Db, { contest, period }: BoardKey) =>
  db
    .selectFrom('score_counts')
    .select(({ fn }) => fn.sum<number | null>('players').as('players'))
    .where('contest', '=', contest)
    .where('period', '=', period);

const ranked = <Item>(rows: Item[], first: number) =>
  rows.map((row, index) => ({ ...row, rank: first + index }));

export async function totalOf(db: Db, board: BoardKey): Promise<number> {
  return (await countsOf(db, board).executeTakeFirstOrThrow()).players ?? 0;
}

export async function standingOf(db: Db, board: BoardKey, entrant: number): Promise<Standing | undefined> {
  const earlierTies = bestsOf(db, board)
    .select(({ fn }) => fn.countAll<number>().as('players'))
    .where('bests.score', '=', sql.ref<number>('own.score'))
    .where('bests.run', '<', sql.ref<number>('own.run'));
  const higher = countsOf(db, board).where('score_counts.score', '>', sql.ref<number>('own.score'));
  const own = await db
    .selectFrom('bests as own')
    .select(['score', 'run', higher.as('higher'), earlierTies.as('tied')])
    .where('entrant', '=', entrant)
    .where('period', '=', board.period)
    .executeTakeFirst();
  return own && { score: own.score, run: own.run, rank: (own.higher ?? 0) + (own.tied ?? 0) + 1 };
}

/** The rows next to a place, nearest first. Ties are asked for apart, so that each query is one stretch of the index. */
async function neighbours(db: Db, board: BoardKey, place: Place, side: 'above' | 'below', limit: number) {
  const isAbove = side === 'above';
  const ties = await rowsOf(db, board)
    .where('score', '=', place.score)
    .where('run', isAbove ? '<' : '>', place.run)
    .orderBy('run', isAbove ? 'desc' : 'asc')
    .limit(limit)
    .execute();
  if (ties.length === limit) return ties;
  const others = await rowsOf(db, board)
    .where('score', isAbove ? '>' : '<', place.score)
    .orderBy('score', isAbove ? 'asc' : 'desc')
    .orderBy('run', isAbove ? 'desc' : 'asc')
    .limit(limit - ties.length)
    .execute();
  return [...ties, ...others];
}

/** The top of the board, or the rows that follow `after`. */
export async function pageOf(db: Db, board: BoardKey, limit: number, after?: Standing): Promise<BoardRow[]> {
  if (after) return ranked(await neighbours(db, board, after, 'below', limit), after.rank + 1);
  return ranked(await rowsOf(db, board).orderBy('score', 'desc').orderBy('run').limit(limit).execute(), 1);
}

/** As many rows, with that one as near their middle as the board's ends allow. */
export async function pageAround(db: Db, board: BoardKey, limit: number, own: Standing): Promise<BoardRow[]> {
  const [nearestAbove, ownAndBelow] = await Promise.all([
    neighbours(db, board, own, 'above', limit),
    neighbours(db, board, { ...own, run: own.run - 1 }, 'below', limit),
  ]);
  const room = Math.max(Math.floor((limit - 1) / 2), limit - ownAndBelow.length);
  const above = nearestAbove.slice(0, room);
  return ranked(
    [...above.toReversed(), ...ownAndBelow].slice(0, limit),
    Math.max(own.rank - above.length, 1),
  );
}

// What follows changes the board, and so needs the transaction of `changeContest`.

async function count(db: Db, { contest, period }: BoardKey, score: number, change: 1 | -1): Promise<void> {
  await db
    .insertInto('score_counts')
    .values({ contest, period, score, players: change })
    .onConflict((conflict) =>
      conflict
        .columns(['contest', 'period', 'score'])
        .doUpdateSet((sum) => ({ players: sum('score_counts.players', '+', change) })),
    )
    .execute();
}

/** Lists a run, if it beats its player's best. */
export async function listRun(db: Db, run: Row<'bests'>): Promise<void> {
  const best = await db
    .selectFrom('bests')
    .select('score')
    .where('entrant', '=', run.entrant)
    .where('period', '=', run.period)
    .executeTakeFirst();
  if (best && best.score >= run.score) return;
  await db
    .insertInto('bests')
    .values(run)
    .onConflict((conflict) =>
      conflict.columns(['entrant', 'period']).doUpdateSet({ score: run.score, run: run.run }),
    )
    .execute();
  if (best) await count(db, run, best.score, -1);
  await count(db, run, run.score, 1);
}

/** Takes a player off every board of their contest. Their runs stay. */
export async function unlistEntrant(db: Db, entrant: number): Promise<void> {
  const removed = await db.deleteFrom('bests').where('entrant', '=', entrant).returningAll().execute();
  for (const best of removed) await count(db, best, best.score, -1);
}

/** Undoes {@link unlistEntrant}. */
export async function relistEntrant(db: Db, entrant: number): Promise<void> {
  const runs = await db
    .selectFrom('runs')
    .select(['contest', 'period', 'entrant', 'score', 'id as run'])
    .where('entrant', '=', entrant)
    .orderBy('id')
    .execute();
  for (const run of runs) await listRun(db, run);
}
