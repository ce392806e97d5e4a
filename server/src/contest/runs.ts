// Takes a replay for a ticket: checks it, then stores the run, its place and its prize in one transaction.
import type { Contest } from '../config/schema.js';
import type { Db, Row } from '../database/tables.js';
import type { RunAnswer } from '../http/answers.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import type { VerifiedRun } from '../worker.js';
import { listRun, standingOf } from './board.js';
import { lapseOf, periodOf } from './calendar.js';
import { enter, type Entrant, type Player } from './entrants.js';
import { changeInGroup } from './group-commit.js';
import { awardPrize, awardsOf, showAward, type Award } from './prizes.js';

/** With its player's answers, which decide whether a code is shown. */
type Ticket = Row<'tickets'> & Pick<Entrant, 'fields'>;
type Run = Pick<Row<'runs'>, 'entrant' | 'period' | 'score' | 'replay'> & { award: Award | undefined };

interface Try {
  contest: Contest;
  player: Player;
  ticket: Ticket;
}

/** A device's clock may run a little fast. */
const LEAST_SHARE_OF_GAME_TIME = 0.98;

/** Another player's ticket is not found. */
export const findTicket = (db: Db, id: string, player: Player): Promise<Ticket | undefined> =>
  db
    .selectFrom('tickets')
    .innerJoin('entrants', 'entrants.id', 'tickets.entrant')
    .selectAll('tickets')
    .select('fields')
    .where('tickets.id', '=', id)
    .where('player', '=', player.id)
    .executeTakeFirst();

/** The run of a used ticket. There is none once its player has been erased. */
async function runOf(db: Db, ticket: Ticket): Promise<Run | undefined> {
  const run = await db
    .selectFrom('runs')
    .select(['entrant', 'period', 'score', 'prize', 'replay'])
    .where('ticket', '=', ticket.id)
    .executeTakeFirst();
  return run && { ...run, award: (await awardsOf(db, run.entrant)).find(({ prize }) => prize === run.prize) };
}

async function answerFor(db: Db, contest: Contest, ticket: Ticket, run: Run): Promise<RunAnswer> {
  const standing = await standingOf(db, { contest: contest.id, period: run.period }, run.entrant);
  return {
    score: run.score,
    best: standing?.score ?? run.score,
    rank: standing?.rank ?? null,
    prize: run.award ? showAward(contest, ticket, run.award) : null,
  };
}

/** Gives whether its player is banned or erased by now, or nothing if the ticket was used already. */
function useTicket(db: Db, { id, entrant }: Ticket, now: number) {
  const player = db.selectFrom('entrants').where('entrants.id', '=', entrant);
  return db
    .updateTable('tickets')
    .set({ used_at: now })
    .where('id', '=', id)
    .where('used_at', 'is', null)
    .returning([player.select('banned_at').as('banned_at'), player.select('erased_at').as('erased_at')])
    .executeTakeFirst();
}

/** Gives the ticket's run: this one, or one that got there first. */
async function store(db: Db, { contest, player, ticket }: Try, verified: VerifiedRun, now: number) {
  const holder = await useTicket(db, ticket, now);
  if (!holder) return runOf(db, ticket);
  if (holder.banned_at !== null) {
    // Throwing would undo the other runs of its group, and cost them their turn.
    await db.updateTable('tickets').set({ used_at: null }).where('id', '=', ticket.id).execute();
    return 'banned';
  }
  // A player who was erased while they held the ticket comes back.
  if (holder.erased_at !== null) await enter(db, contest, player, now);

  const { entrant, day } = ticket;
  const { score, time, stats, actions, replay } = verified;
  const entry = { contest: contest.id, period: periodOf(contest, day), entrant, score };
  const award = await awardPrize(db, contest, entry, now);
  const { id } = await db
    .insertInto('runs')
    .values({
      ...entry,
      ticket: ticket.id,
      day,
      duration: time,
      stats,
      actions,
      prize: award?.prize ?? null,
      created_at: now,
      replay,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await listRun(db, { ...entry, run: id });
  return { ...entry, award, replay };
}

/** Only a stored run uses the ticket up. The same replay may come again at any time, since an answer can be lost. */
export async function submitRun(
  services: Pick<Services, 'db' | 'pool' | 'now' | 'verifier'>,
  { contest, player, ticket }: Try,
  replay: string,
): Promise<RunAnswer> {
  const { db, verifier } = services;
  const arrival = services.now();
  const check = () => verifier.check({ rules: contest.rules, seed: ticket.seed, replay });

  if (ticket.used_at !== null) {
    const run = await runOf(db, ticket);
    if (!run) throw new Refusal('used');
    if (run.replay !== replay) {
      // It may be the same run, with its JSON laid out in another way.
      const verdict = await check();
      if (!verdict.ok || verdict.replay !== run.replay) throw new Refusal('used');
    }
    return answerFor(db, contest, ticket, run);
  }

  if (arrival >= ticket.expires_at) throw new Refusal('expired');
  const verdict = await check();
  if (!verdict.ok) throw new Refusal(verdict.reason, { detail: verdict.message });
  const early = ticket.issued_at + verdict.time * 1000 * LEAST_SHARE_OF_GAME_TIME - arrival;
  if (early > 0) throw new Refusal('too-soon', { retryAfter: early / 1000 });

  const run = await changeInGroup(services, contest, (transaction) =>
    store(transaction, { contest, player, ticket }, verdict, arrival),
  );
  if (run === 'banned') throw new Refusal('banned');
  if (run?.replay !== verdict.replay) throw new Refusal('used');
  return answerFor(db, contest, ticket, run);
}

/** The JSON of a run that is on a board. */
export async function listedReplay({ db, now, config }: Pick<Services, 'db' | 'now' | 'config'>, id: number) {
  const run = await db
    .selectFrom('bests')
    .innerJoin('runs', 'runs.id', 'bests.run')
    .select(['runs.contest', 'day', 'replay'])
    .where('run', '=', id)
    .executeTakeFirst();
  const contest = run && config.contests.get(run.contest);
  if (!contest) throw new Refusal('not-found', { detail: 'No board lists that run.' });

  // It holds the day's seed and a way to win with it, which anyone could send in as their own.
  const wait = contest.seed === 'daily' ? lapseOf(contest, run.day) - now() : 0;
  if (wait > 0) throw new Refusal('withheld', { retryAfter: wait / 1000 });
  return run.replay;
}
