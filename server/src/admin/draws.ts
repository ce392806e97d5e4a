// Draws winners at random, and keeps the record of each draw.
import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { DateTime } from 'luxon';
import type { Contest } from '../config/schema.js';
import { periodOf } from '../contest/calendar.js';
import { changeContest } from '../contest/contests.js';
import type { Db, Row } from '../database/tables.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import type { Draw } from './answers.js';
import { holds, peopleOf } from './players.js';
import { openTickets } from './statistics.js';

export interface DrawTerms {
  winners: number;
  minScore: number;
  /** One board, or else all of them. */
  period?: string;
  /** Only players who have filled the required fields. */
  withFields: boolean;
  /** Also those who won an earlier draw. */
  repeatWinners: boolean;
}

/** A run that arrived just before its ticket lapsed may still be with the verifier. */
const SETTLING = 60_000;

async function refuseWhileTicketsAreOpen(db: Db, contest: Contest, { period }: DrawTerms, now: number) {
  const byDay = await openTickets(db, contest, now - SETTLING)
    .select(({ fn }) => ['day', fn.countAll<number>().as('count'), fn.max('expires_at').as('last')])
    .groupBy('day')
    .execute();
  const open = byDay.filter(({ day }) => !period || periodOf(contest, day) === period);
  if (open.length === 0) return;

  const count = open.reduce((sum, day) => sum + day.count, 0);
  const settled = Math.max(...open.map(({ last }) => last)) + SETTLING;
  const minute = DateTime.fromMillis(Math.ceil(settled / 60_000) * 60_000, { zone: contest.timeZone });
  throw new Refusal('open-tickets', {
    message:
      `${count === 1 ? 'One ticket is' : `${count} tickets are`} still open, so a run may yet arrive. ` +
      `Draw once that is over: by ${minute.toFormat('yyyy-MM-dd HH:mm')} (${contest.timeZone}), unless more are taken.`,
    retryAfter: (settled - now) / 1000,
  });
}

/** Each has one lot, however often they played. A banned or erased player is on no board. */
function candidatesOf(db: Db, contest: Contest, { minScore, period, withFields, repeatWinners }: DrawTerms) {
  let query = db
    .selectFrom('bests')
    .select(({ fn }) => ['entrant', fn.max('score').as('score')])
    .where('bests.contest', '=', contest.id)
    .where('score', '>=', minScore)
    .groupBy('entrant');
  if (period) query = query.where('period', '=', period);
  if (!repeatWinners)
    query = query.where('entrant', 'not in', db.selectFrom('draw_winners').select('entrant'));
  if (withFields) {
    let complete = db.selectFrom('entrants').select('id').where('contest', '=', contest.id);
    for (const { name, type } of contest.fields.filter(({ required }) => required)) {
      // The two databases share no way to look into JSON, but it is always written alike.
      complete = complete.where(holds('fields', `"${name}":${type === 'checkbox' ? 'true' : '"'}`));
    }
    query = query.where('entrant', 'in', complete);
  }
  return query;
}

/** Without putting any back, in the order in which they came up. */
function drawLots<Lot>(wanted: number, lots: Lot[]): Lot[] {
  const drawn = new Set<number>();
  while (drawn.size < Math.min(wanted, lots.length)) drawn.add(randomInt(lots.length));
  return [...drawn].map((index) => lots[index]!);
}

async function describeDraw(db: Db, contest: Contest, draw: Row<'draws'>): Promise<Draw> {
  const winners = await db
    .selectFrom('draw_winners')
    .selectAll()
    .where('draw', '=', draw.id)
    .orderBy('place')
    .execute();
  const entrants = winners.map(({ entrant }) => entrant);
  const people = await peopleOf(db, contest, entrants);
  return {
    id: draw.id,
    time: new Date(draw.created_at).toISOString(),
    period: draw.period,
    minScore: draw.min_score,
    wanted: draw.wanted,
    candidates: draw.candidates,
    winners: winners.map(({ place, score, entrant }) => ({ place, score, player: people.get(entrant)! })),
  };
}

export function makeDraw(services: Services, contest: Contest, terms: DrawTerms): Promise<Draw> {
  return changeContest(services, contest, async (db) => {
    const now = services.now();
    await refuseWhileTicketsAreOpen(db, contest, terms, now);
    // One text, as in the export, so that the lots are those of one moment and a million of them fit.
    const { list } = await db
      .selectFrom(candidatesOf(db, contest, terms).as('candidates'))
      .select(sql<string | null>`string_agg(entrant || ',' || score, ' ')`.as('list'))
      .executeTakeFirstOrThrow();
    if (list === null)
      throw new Refusal('no-candidates', { message: 'No player meets the terms of this draw.' });
    const candidates = list.split(' ');

    const draw = await db
      .insertInto('draws')
      .values({
        contest: contest.id,
        period: terms.period ?? null,
        min_score: terms.minScore,
        wanted: terms.winners,
        candidates: candidates.length,
        created_at: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const winners = drawLots(terms.winners, candidates).map((lot, index) => {
      const [entrant, score] = lot.split(',').map(Number) as [number, number];
      return { draw: draw.id, place: index + 1, entrant, score };
    });
    await db.insertInto('draw_winners').values(winners).execute();
    return describeDraw(db, contest, draw);
  });
}

export async function drawsOf(db: Db, contest: Contest): Promise<Draw[]> {
  const draws = await db
    .selectFrom('draws')
    .selectAll()
    .where('contest', '=', contest.id)
    .orderBy('id', 'desc')
    .execute();
  return Promise.all(draws.map((draw) => describeDraw(db, contest, draw)));
}
