// Only on PostgreSQL do their transactions overlap. On SQLite, the same requests take turns.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  assertRefused,
  bodyOf,
  MINUTE,
  MOLES,
  newClock,
  newDatabase,
  POSTGRES,
  query,
  replayOf,
  startContest,
} from './support.js';

const prizes = [{ id: 'gold', score: 50, text: 'Gold' }];
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const codesFrom = (first, count) => Array.from({ length: count }, (_, index) => `CODE-${first + index}`);

/** `on(index)` gives the servers in turn. */
async function startTwo(t, options) {
  const shared = { database: await newDatabase(), clock: newClock(), ...options };
  // Both find the database empty, and both want to migrate it.
  const servers = POSTGRES
    ? await times(2, () => startContest(t, shared))
    : [await startContest(t, shared), await startContest(t, shared)];
  return { on: (index) => servers[index % 2], ...shared };
}

it('share their secrets', async (t) => {
  const { on } = await startTwo(t, { contest: { seed: 'daily' }, adminToken: undefined });
  const { token } = await on(0).newPlayer();
  const [one, other] = await times(2, (index) => bodyOf(on(index).as(token).ticket()));
  assert.equal(one.seed, other.seed);
  assert.equal(on(0).services.secrets.admin, on(1).services.secrets.admin);
});

it('give no more tries than there are, and one ticket for one key', async (t) => {
  const { on } = await startTwo(t, { contest: { triesPerDay: 3 } });
  const [greedy, anxious] = await times(2, (index) => on(index).newPlayer());
  const answers = await times(16, (index) => on(index).as(greedy.token).ticket());
  const given = answers.filter(({ body }) => body.reason !== 'no-tries');
  assert.deepEqual(given.map(({ body }) => body.triesLeft).sort(), [0, 1, 2]);

  const tickets = await times(16, (index) =>
    bodyOf(on(index).as(anxious.token).ticket({ 'Idempotency-Key': 'k' })),
  );
  for (const ticket of tickets) assert.deepEqual(ticket, { ...tickets[0], triesLeft: 2 });
});

it('take one run for a ticket, whatever arrives at once', async (t) => {
  const { on, clock, database } = await startTwo(t, { contest: { prizes } });
  await bodyOf(on(0).upload('gold', codesFrom(0, 5).join('\n')));
  const player = await on(0).newPlayer();
  const ticket = await bodyOf(player.ticket());
  const replays = [1, 2, 3].map((hits) => replayOf(ticket, hits));
  clock.advance(MINUTE);

  const answers = await times(12, (index) =>
    on(index)
      .as(player.token)
      .submit(ticket, replays[index % 3]),
  );
  const { best, prizes: won } = await bodyOf(player.me());
  for (const [index, answer] of answers.entries()) {
    if (replays[index % 3].score === best)
      assert.deepEqual(answer.body, { score: best, best, rank: 1, prize: won[0] });
    else assertRefused(answer, 409, 'used');
  }
  assert.deepEqual(await query(database, 'select code from codes where given_at is not null'), [
    { code: 'CODE-0' },
  ]);
});

it('give each code to one player and each player one code, while more are uploaded', async (t) => {
  const { on, clock } = await startTwo(t, { contest: { prizes } });
  await bodyOf(on(0).upload('gold', codesFrom(0, 6).join('\n')));
  const players = await times(20, (index) => on(index).newPlayer());
  const runs = await times(40, async (index) => {
    const player = on(index).as(players[index >> 1].token);
    const ticket = await bodyOf(player.ticket());
    return { player, ticket, replay: replayOf(ticket, 1 + (index % 3)) };
  });
  clock.advance(MINUTE);

  const sent = runs.map(({ player, ticket, replay }) => bodyOf(player.submit(ticket, replay)));
  await Promise.race(sent);
  const uploads = await times(2, (index) => bodyOf(on(index).upload('gold', codesFrom(3, 12).join('\n'))));
  const answers = await Promise.all(sent);
  assert.equal(uploads[0].added + uploads[1].added, 9);

  const records = await Promise.all(players.map((player) => bodyOf(player.me())));
  const held = records.flatMap((record) => record.prizes.map(({ code }) => code));
  assert.deepEqual(held.sort(), codesFrom(0, 15).sort());
  for (const [index, { prize }] of answers.entries())
    if (prize) assert.deepEqual(records[index >> 1].prizes, [prize]);

  const { total, entries } = await bodyOf(on(1).as().board('limit=100'));
  assert.equal(total, 20);
  assert.deepEqual(
    records.toSorted((a, b) => a.rank - b.rank).map(({ rank, best }) => [rank, best]),
    entries.map(({ rank, score }) => [rank, score]),
  );
});

it('keep the board whole when players erase themselves as their runs arrive', async (t) => {
  const { on, clock } = await startTwo(t);
  const players = await times(10, (index) => on(index).newPlayer());
  const tickets = await Promise.all(players.map((player) => bodyOf(player.ticket())));
  clock.advance(MINUTE);
  await times(10, (index) => {
    const elsewhere = on(index + 1).as(players[index].token);
    const run = players[index].submit(tickets[index], replayOf(tickets[index]));
    return Promise.all([run, elsewhere.ticket(), elsewhere.me('DELETE')].map(bodyOf));
  });
  const { total, entries } = await bodyOf(on(0).as().board());
  const records = await Promise.all(players.map((player) => bodyOf(player.me())));
  assert.equal(total, entries.length);
  assert.equal(total, records.filter(({ best }) => best !== null).length);
});

const onPostgres = { skip: !POSTGRES && 'It needs PostgreSQL.' };

it('count requests together', onPostgres, async (t) => {
  const { on } = await startTwo(t, {
    config: { contests: { summer: MOLES }, limits: { newPlayersPerHour: 5 } },
  });
  const answers = await times(12, (index) => on(index).request('POST', '/v1/players'));
  assert.equal(answers.filter(({ status }) => status === 201).length, 5);
});

it('have PostgreSQL end a transaction that a frozen server leaves open', onPostgres, async (t) => {
  const { services } = await startContest(t);
  const { rows } = await services.pool.query('show idle_in_transaction_session_timeout');
  assert.deepEqual(rows, [{ idle_in_transaction_session_timeout: '30s' }]);
});

it('outlive their connections to the database', onPostgres, async (t) => {
  const { on, database } = await startTwo(t);
  const player = await on(0).newPlayer();
  await player.play(1);
  const { pool } = on(0).services;
  const emptied = new Promise((resolve) => pool.on('remove', () => pool.totalCount === 0 && resolve()));
  await query(
    database,
    'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
  );
  await emptied;
  assert.equal((await player.play(2)).best, 100);
});
