// How a contest is going: its players, its runs and its stock of codes.
import type { Contest, Prize } from '../config/schema.js';
import { codesLeft, freeCodes, takesUploads, waitingFor } from '../contest/prizes.js';
import type { Db } from '../database/tables.js';
import type { Statistics } from './answers.js';

/** The tickets whose runs could still count at that time. */
export const openTickets = (db: Db, contest: Contest, time: number) =>
  db
    .selectFrom('tickets')
    .innerJoin('entrants', 'entrants.id', 'tickets.entrant')
    .where('tickets.contest', '=', contest.id)
    .where('used_at', 'is', null)
    .where('expires_at', '>', time)
    .where('banned_at', 'is', null);

export async function periodsOf(db: Db, contest: Contest): Promise<string[]> {
  const rows = await db
    .selectFrom('score_counts')
    .select('period')
    .distinct()
    .where('contest', '=', contest.id)
    .where('players', '>', 0)
    .orderBy('period')
    .execute();
  return rows.map(({ period }) => period);
}

async function stockOf(db: Db, contest: Contest, prize: Prize) {
  if (!takesUploads(prize)) return { left: null, waiting: 0, nextCode: null };
  const next = await freeCodes(db, contest, prize).select('code').orderBy('id').limit(1).executeTakeFirst();
  if (next) return { left: await codesLeft(db, contest, prize), waiting: 0, nextCode: next.code };
  const { waiting } = await db
    .selectFrom(waitingFor(db, contest, prize).clearOrderBy().as('queue'))
    .select(({ fn }) => fn.countAll<number>().as('waiting'))
    .executeTakeFirstOrThrow();
  return { left: 0, waiting, nextCode: null };
}

export async function statisticsOf(db: Db, contest: Contest, now: number): Promise<Statistics> {
  const counts = db
    .selectFrom('runs')
    .select(({ fn }) => [
      fn.count<number>('entrant').distinct().as('players'),
      fn.countAll<number>().as('runs'),
    ])
    .where('contest', '=', contest.id);
  const { open } = await openTickets(db, contest, now)
    .select(({ fn }) => fn.countAll<number>().as('open'))
    .executeTakeFirstOrThrow();
  const awards = await db
    .selectFrom('awards')
    .innerJoin('entrants', 'entrants.id', 'awards.entrant')
    .select(({ fn }) => ['prize', fn.countAll<number>().as('won')])
    .where('contest', '=', contest.id)
    .groupBy('prize')
    .execute();

  const prizes = contest.prizes.map(async (prize) => ({
    id: prize.id,
    text: prize.text,
    score: prize.score,
    won: awards.find((award) => award.prize === prize.id)?.won ?? 0,
    ...(await stockOf(db, contest, prize)),
  }));
  return {
    prizes: await Promise.all(prizes),
    ...(await counts.executeTakeFirstOrThrow()),
    openTickets: open,
    days: await counts.select('day').groupBy('day').orderBy('day').execute(),
    periods: await periodsOf(db, contest),
  };
}
