// A ticket is one try: a seed, for one player, for a while.
import { randomBytes, randomUUID } from 'node:crypto';
import type { Contest } from '../config/schema.js';
import { keyedHash } from '../database/secrets.js';
import type { Db, Row } from '../database/tables.js';
import { transact } from '../database/transaction.js';
import type { TicketAnswer } from '../http/answers.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import { dayOf, lapseOf, runLength, stateOf } from './calendar.js';
import { enter, type Entrant, type Player } from './entrants.js';

/** Null where there is no limit. */
export async function triesLeft(db: Db, contest: Contest, entrant: Entrant | undefined, now: number) {
  if (contest.triesPerDay === undefined) return null;
  if (!entrant) return contest.triesPerDay;
  const { used } = await db
    .selectFrom('tickets')
    .select(({ fn }) => fn.countAll<number>().as('used'))
    .where('entrant', '=', entrant.id)
    .where('day', '=', dayOf(contest, now))
    .executeTakeFirstOrThrow();
  return Math.max(contest.triesPerDay - used, 0);
}

const ticketWithKey = (db: Db, entrant: Entrant, key: string) =>
  db
    .selectFrom('tickets')
    .select(['id', 'seed', 'expires_at'])
    .where('entrant', '=', entrant.id)
    .where('idempotency_key', '=', key)
    .executeTakeFirst();

const answerFor = (
  { rules }: Contest,
  { id, seed, expires_at }: Pick<Row<'tickets'>, 'id' | 'seed' | 'expires_at'>,
  triesLeft: number | null,
): TicketAnswer => ({
  ticket: id,
  seed,
  settings: rules.settings,
  expires: new Date(expires_at).toISOString(),
  triesLeft,
});

/** Uses a try, unless the player has sent that key before. */
export function issueTicket(
  { db, pool, now, secrets }: Pick<Services, 'db' | 'pool' | 'now' | 'secrets'>,
  contest: Contest,
  player: Player,
  idempotencyKey?: string,
): Promise<TicketAnswer> {
  return transact({ db, pool }, async (transaction) => {
    const time = now();
    // This lock makes a player's requests take turns, so two cannot both get the last try.
    const entrant = await enter(transaction, contest, player, time);
    if (entrant.banned_at !== null) throw new Refusal('banned');

    const left = await triesLeft(transaction, contest, entrant, time);
    const earlier = idempotencyKey && (await ticketWithKey(transaction, entrant, idempotencyKey));
    if (earlier) return answerFor(contest, earlier, left);

    const state = stateOf(contest, time);
    if (state !== 'open') throw new Refusal(state);
    if (left === 0) throw new Refusal('no-tries');

    const day = dayOf(contest, time);
    const ticket = {
      id: randomUUID(),
      contest: contest.id,
      entrant: entrant.id,
      day,
      seed:
        contest.seed === 'daily'
          ? keyedHash(secrets.hashing, `seed ${contest.id} ${day}`)
          : randomBytes(16).toString('hex'),
      idempotency_key: idempotencyKey,
      issued_at: time,
      expires_at: Math.min(time + runLength(contest) + contest.ticketLasts, lapseOf(contest, day)),
    };
    await transaction.insertInto('tickets').values(ticket).execute();
    return answerFor(contest, ticket, left === null ? null : left - 1);
  });
}
