// Who wins which prize, and the stock of codes.
import { sql } from 'kysely';
import type { Contest, Prize } from '../config/schema.js';
import type { Db, Row } from '../database/tables.js';
import type { WonPrize } from '../http/answers.js';
import type { Services } from '../services.js';
import { changeContest } from './contests.js';
import { hasRequiredFields, type Entrant } from './entrants.js';

export type Award = Row<'awards'>;

/** Rows in one statement, well inside both databases' limits on parameters. */
const BATCH = 500;

export const hasCode = ({ code }: Prize): boolean => code?.toLowerCase() !== 'none';

/** Whether each winner gets a code of their own. */
export const takesUploads = ({ code }: Prize): boolean => code === undefined;

/** A prize as the configuration now has it, so that a corrected text or shared code reaches those who have won it. */
export function describeAward(contest: Contest, award: Award): WonPrize {
  const prize = contest.prizes.find(({ id }) => id === award.prize);
  const shared = prize && hasCode(prize) && award.code_id === null ? prize.code : undefined;
  return { id: award.prize, text: prize?.text ?? award.text, code: shared ?? award.code };
}

/** A prize as its winner sees it. Its code is kept back until the required fields are filled. */
export function showAward(contest: Contest, winner: Pick<Entrant, 'fields'>, award: Award): WonPrize {
  const prize = describeAward(contest, award);
  return hasRequiredFields(contest, winner) ? prize : { ...prize, code: null };
}

/** Best first. */
export const awardsOf = (db: Db, entrant: number): Promise<Award[]> =>
  db.selectFrom('awards').selectAll().where('entrant', '=', entrant).orderBy('score', 'desc').execute();

export const prizesOf = async (db: Db, contest: Contest, entrant: Entrant): Promise<WonPrize[]> =>
  (await awardsOf(db, entrant.id)).map((award) => showAward(contest, entrant, award));

/** The awards of that prize and of better ones. Whoever has one of them does not win it. */
function atLeastAsGood(db: Db, contest: Contest, prize: Prize) {
  const idsOf = (prizes: Prize[]) => prizes.map(({ id }) => id);
  const listed = idsOf(contest.prizes.filter(({ score }) => score >= prize.score));
  return db
    .selectFrom('awards')
    .select('awards.prize')
    .where((award) =>
      award.or([
        award('awards.prize', 'in', listed),
        // One that has left the configuration ranks by the score that it had.
        award('awards.prize', 'not in', idsOf(contest.prizes)).and('awards.score', '>=', prize.score),
      ]),
    );
}

export const freeCodes = (db: Db, contest: Contest, prize: Prize) =>
  db
    .selectFrom('codes')
    .where('contest', '=', contest.id)
    .where('prize', '=', prize.id)
    .where('given_at', 'is', null);

export async function codesLeft(db: Db, contest: Contest, prize: Prize): Promise<number> {
  const { left } = await freeCodes(db, contest, prize)
    .select(({ fn }) => fn.countAll<number>().as('left'))
    .executeTakeFirstOrThrow();
  return left;
}

/** Takes up to that many codes out of the stock, in the order of their upload. */
async function takeCodes(db: Db, contest: Contest, prize: Prize, count: number, now: number) {
  const next = freeCodes(db, contest, prize).select('id').orderBy('id').limit(count);
  const taken = await db
    .updateTable('codes')
    .set({ given_at: now })
    .where('id', 'in', next)
    .returning(['id', 'code'])
    .execute();
  return taken.toSorted((a, b) => a.id - b.id);
}

/** Gives the prize to those entrants in turn, while its codes last. */
async function give(
  db: Db,
  contest: Contest,
  prize: Prize,
  entrants: number[],
  now: number,
): Promise<Award[]> {
  const codes = takesUploads(prize)
    ? await takeCodes(db, contest, prize, entrants.length, now)
    : entrants.map(() => ({ id: null, code: hasCode(prize) ? prize.code! : null }));
  if (codes.length === 0) return [];

  const awards = codes.map(({ id, code }, index) => ({
    entrant: entrants[index]!,
    prize: prize.id,
    text: prize.text,
    score: prize.score,
    code,
    code_id: id,
    created_at: now,
  }));
  await db.insertInto('awards').values(awards).execute();
  return awards;
}

/** Gives the best prize that a score reaches and that is in stock. It needs the transaction of `changeContest`. */
export async function awardPrize(
  db: Db,
  contest: Contest,
  { entrant, score }: Pick<Row<'runs'>, 'entrant' | 'score'>,
  now: number,
): Promise<Award | undefined> {
  for (const prize of contest.prizes.filter((listed) => listed.score <= score)) {
    if (await atLeastAsGood(db, contest, prize).where('entrant', '=', entrant).executeTakeFirst()) break;
    const [award] = await give(db, contest, prize, [entrant], now);
    if (award) return award;
  }
  return undefined;
}

/** Those who reached the prize while its codes were out, earliest first. */
export function waitingFor(db: Db, contest: Contest, prize: Prize) {
  const alreadyWon = atLeastAsGood(db, contest, prize);
  return db
    .selectFrom('runs')
    .innerJoin('entrants', 'entrants.id', 'runs.entrant')
    .select('runs.entrant')
    .where('runs.contest', '=', contest.id)
    .where('runs.score', '>=', prize.score)
    .where('banned_at', 'is', null)
    .where(({ not, exists, ref }) =>
      not(exists(alreadyWon.where('awards.entrant', '=', ref('runs.entrant')))),
    )
    .groupBy('runs.entrant')
    .orderBy(({ fn }) => fn.min('runs.id'));
}

function* batchesOf<Item>(items: Item[]) {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

/** Adds the codes that the database has never held, and serves those who were waiting. All or nothing. */
export function addCodes(
  services: Pick<Services, 'db' | 'pool' | 'now'>,
  contest: Contest,
  prize: Prize,
  codes: string[],
) {
  return changeContest(services, contest, async (db) => {
    let added = 0;
    for (const batch of batchesOf(codes)) {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('codes')
        .values(batch.map((code) => ({ code, contest: contest.id, prize: prize.id })))
        .onConflict((conflict) => conflict.column('code').doNothing())
        .executeTakeFirstOrThrow();
      added += Number(numInsertedOrUpdatedRows);
    }

    const waiting = await waitingFor(db, contest, prize)
      .limit(await codesLeft(db, contest, prize))
      .execute();
    for (const batch of batchesOf(waiting.map(({ entrant }) => entrant))) {
      await give(db, contest, prize, batch, services.now());
    }
    // Until autovacuum came by, PostgreSQL would keep the plans that suited a small stock, and read every code.
    if (services.pool) await sql`analyze (skip_locked) codes`.execute(db);
    return { added, skipped: codes.length - added };
  });
}

/** Undoes a wrong upload, as far as nobody has won its codes. Gives how many went. */
export const removeFreeCodes = (
  services: Pick<Services, 'db' | 'pool' | 'now'>,
  contest: Contest,
  prize: Prize,
) =>
  changeContest(services, contest, async (db) => {
    const free = freeCodes(db, contest, prize).select('id');
    const { numDeletedRows } = await db.deleteFrom('codes').where('id', 'in', free).executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  });
