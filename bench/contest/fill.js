// Fills a database with SQL, since playing a million runs would take hours.
import { createHash } from 'node:crypto';
import { query } from '../../server/test/support.js';

/** Lets `statement` select from `numbers`, whose `n` counts from 1. */
const withNumbers = (count, statement) =>
  `with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${count})
  ${statement}`;

export const addCodes = (database, count) =>
  query(
    database,
    withNumbers(
      count,
      `insert into codes (code, contest, prize) select 'CODE-' || n, 'summer', 'gold' from numbers`,
    ),
  );

/** A multiple of 10 up to 30,000, and mostly low: one player in fourteen ties with the others at 0. */
const EVEN = '(n * 7919 % 10007)';
const SCORE = `${EVEN} * ${EVEN} * ${EVEN} / 334000000 * 10`;

/** As the server knows an anonymous player. */
const idOf = (token) => createHash('sha256').update(token).digest('hex').slice(0, 32);

/** Gives each of `count` players a ticket, a run with an empty replay, and a place. `tokens` are spread among them. */
export async function addPlayers(database, count, tokens) {
  const isPostgres = database.startsWith('postgres:');
  const id = `'p' || (${count} * 10 + n)`;
  const inserts = [
    `entrants (contest, player, name, created_at) select 'summer', ${id}, 'Player ' || n, 0`,
    `tickets (id, contest, entrant, day, seed, issued_at, expires_at, used_at)
      select ${id}, 'summer', n, '2027-05-31', 'seed', 0, 0, 0`,
    `runs (ticket, contest, entrant, day, period, score, duration, stats, actions, created_at, replay)
      select ${id}, 'summer', n, '2027-05-31', 'all', ${SCORE}, 60, '{}', 0, 0, '{}'`,
    `bests (contest, period, entrant, score, run) select 'summer', 'all', n, ${SCORE}, n`,
  ];
  const step = Math.floor(count / tokens.length);
  await query(
    database,
    // Checking the references would take most of the time.
    isPostgres ? 'set session_replication_role = replica' : 'pragma foreign_keys = off',
    isPostgres ? 'set synchronous_commit = off' : 'pragma cache_size = -200000',
    'begin',
    ...inserts.map((insert) => withNumbers(count, `insert into ${insert} from numbers`)),
    `insert into score_counts select contest, period, score, count(*) from bests group by contest, period, score`,
    ...tokens.map(
      (token, index) => `update entrants set player = '${idOf(token)}' where id = ${(index + 1) * step}`,
    ),
    'commit',
    // What each would have done by itself, had the players come one by one.
    ...(isPostgres ? ['vacuum analyze', 'checkpoint'] : ['pragma wal_checkpoint(truncate)']),
  );
}
