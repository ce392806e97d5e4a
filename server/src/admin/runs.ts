// Runs as the organiser sees them, with the figures that tell a person from a program.
import { pageOf, totalOf, type Standing } from '../contest/board.js';
import type { Contest } from '../config/schema.js';
import type { Entrant } from '../contest/entrants.js';
import type { Db } from '../database/tables.js';
import { Refusal } from '../http/refusal.js';
import type { FullBoard, FullRun, PlayerRecord, Run } from './answers.js';
import { peopleOf } from './players.js';

const MOST_RUNS = 100;

const runsOf = (db: Db) =>
  db
    .selectFrom('runs')
    .innerJoin('tickets', 'tickets.id', 'runs.ticket')
    .select(['runs.id', 'score', 'duration', 'stats', 'actions', 'created_at', 'issued_at']);

type StoredRun = Awaited<ReturnType<ReturnType<typeof runsOf>['execute']>>[number];

const statsOf = ({ stats }: StoredRun) => JSON.parse(stats) as Record<string, number>;

const describeRun = (run: StoredRun): Run => ({
  id: String(run.id),
  score: run.score,
  time: new Date(run.created_at).toISOString(),
  duration: run.duration,
  elapsed: (run.created_at - run.issued_at) / 1000,
  pace: run.duration && Math.round((run.actions * 600) / run.duration) / 10,
  accuracy: statsOf(run).accuracy ?? null,
});

/** Any run, whether or not a board lists it. */
export async function fullRunOf(db: Db, id: number): Promise<FullRun> {
  const run = await runsOf(db).select('replay').where('runs.id', '=', id).executeTakeFirst();
  if (!run) throw new Refusal('not-found', { message: `There is no run ${id}.` });
  return { run: describeRun(run), stats: statsOf(run), replay: JSON.parse(run.replay) };
}

export async function recordOf(db: Db, contest: Contest, entrant: Entrant): Promise<PlayerRecord> {
  const own = runsOf(db).where('runs.entrant', '=', entrant.id);
  const runs = await own.orderBy('score', 'desc').orderBy('runs.id').limit(MOST_RUNS).execute();
  const { totalRuns } = await own
    .clearSelect()
    .select(({ fn }) => fn.countAll<number>().as('totalRuns'))
    .executeTakeFirstOrThrow();
  const people = await peopleOf(db, contest, [entrant.id]);
  return { player: people.get(entrant.id)!, runs: runs.map(describeRun), totalRuns };
}

/** The place at which a page ended, as `rank-score-run`. */
export const CURSOR = /^(\d{1,15})-(-?\d{1,15})-(\d{1,15})$/;

function standingAt(cursor: string): Standing {
  const [rank, score, run] = CURSOR.exec(cursor)!.slice(1).map(Number) as [number, number, number];
  return { rank, score, run };
}

export async function fullBoardOf(
  db: Db,
  contest: Contest,
  { period, limit, after }: { period: string; limit: number; after?: string },
): Promise<FullBoard> {
  const board = { contest: contest.id, period };
  const found = await pageOf(db, board, limit + 1, after ? standingAt(after) : undefined);
  const rows = found.slice(0, limit);
  const total = await totalOf(db, board);
  if (rows.length === 0) return { period, total, entries: [], next: null };

  const runIds = rows.map(({ run }) => run);
  const runs = await runsOf(db).where('runs.id', 'in', runIds).execute();
  const entrants = rows.map(({ entrant }) => entrant);
  const people = await peopleOf(db, contest, entrants);
  const entries = rows.flatMap(({ rank, entrant, run }) =>
    // It is gone if its player has just been erased.
    runs
      .filter(({ id }) => id === run)
      .map((own) => ({ rank, player: people.get(entrant)!, run: describeRun(own) })),
  );
  const { rank, score, run } = rows.at(-1)!;
  return { period, total, entries, next: found.length > limit ? `${rank}-${score}-${run}` : null };
}
