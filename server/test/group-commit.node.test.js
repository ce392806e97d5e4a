import assert from 'node:assert/strict';
import { it } from 'node:test';
import check from '../dist/worker.js';
import { findTicket, submitRun } from '../src/contest/runs.js';
import { changeInGroup } from '../src/contest/group-commit.js';
import { idOfSub } from '../src/http/auth.js';
import { bodyOf, MINUTE, query, replayOf, signIn, startContest } from './support.js';

/** `add(player)` adds an entrant in a group, and gives their id and the transaction that was used. */
async function start(t) {
  const { services, database } = await startContest(t);
  const add = (player, afterwards) =>
    changeInGroup(services, services.config.contests.get('summer'), async (transaction) => {
      const { id } = await transaction
        .insertInto('entrants')
        .values({ contest: 'summer', player, created_at: 0 })
        .returning('id')
        .executeTakeFirstOrThrow();
      afterwards?.();
      return { id, transaction };
    });
  const stored = () => query(database, 'select cast(id as integer) as id, player from entrants order by id');
  return { add, stored, database };
}

it('stores what waits together in transactions of eight, in order, and gives each its own result', async (t) => {
  const { add, stored } = await start(t);
  const players = [...'abcdefghij'];
  const results = await Promise.all(players.map((player) => add(player)));

  const transactions = [...new Set(results.map(({ transaction }) => transaction))];
  assert.deepEqual(
    results.map(({ transaction }) => transactions.indexOf(transaction)),
    [0, 0, 0, 0, 0, 0, 0, 0, 1, 1],
  );
  assert.deepEqual(
    await stored(),
    results.map(({ id }, index) => ({ id, player: players[index] })),
  );
});

it('puts what comes once a transaction has begun into the next', async (t) => {
  const { add } = await start(t);
  let late;
  const early = await add('early', () => (late = add('late')));
  assert.notEqual((await late).transaction, early.transaction);
});

it('keeps nothing of a change that fails, and stores the rest of its group once', async (t) => {
  const { add, stored } = await start(t);
  const [before, refused, after] = await Promise.allSettled([
    add('before'),
    add('refused', () => assert.fail('Refused.')),
    add('after'),
  ]);
  assert.equal(refused.reason.message, 'Refused.');
  assert.deepEqual(await stored(), [
    { id: before.value.id, player: 'before' },
    { id: after.value.id, player: 'after' },
  ]);
});

it('fails a whole group that cannot get the lock, and takes the next', async (t) => {
  const { add, stored, database } = await start(t);
  await query(database, 'alter table contests rename to away');
  await Promise.all(['a', 'b'].map((player) => assert.rejects(add(player), /contests/)));
  await query(database, 'alter table away rename to contests');

  const [c, d] = await Promise.all([add('c'), add('d')]);
  assert.equal(c.transaction, d.transaction);
  assert.equal((await stored()).length, 2);
});

it('keeps runs in their order, and the last code for the first, when one of them is a banned player’s', async (t) => {
  const contest = { players: 'signed-in', prizes: [{ id: 'gold', score: 50, text: 'Gold' }] };
  const { services, as, admin, upload, clock } = await startContest(t, { contest });
  await bodyOf(upload('gold', 'LAST'));
  const tries = [];
  for (const sub of 'abcdefghij') {
    const ticket = await bodyOf(as(await signIn({ sub })).ticket());
    const player = { id: idOfSub(services.secrets, sub), sub };
    tries.push({
      contest: services.config.contests.get('summer'),
      player,
      ticket: await findTicket(services.db, ticket.ticket, player),
      replay: JSON.stringify(replayOf(ticket)),
    });
  }
  clock.advance(MINUTE);
  await bodyOf(admin('PATCH', '/contests/summer/players/b', { banned: true }));

  // Without the threads, they all reach the queue at once.
  const direct = { ...services, verifier: { check } };
  const answers = await Promise.all(
    tries.map((each) => submitRun(direct, each, each.replay).catch((refusal) => refusal)),
  );
  assert.deepEqual(
    answers.map(({ rank, reason }) => rank ?? reason),
    [1, 'banned', 2, 3, 4, 5, 6, 7, 8, 9],
  );
  assert.equal(answers[0].prize.code, 'LAST');
});
