import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { assertRefused, bodyOf, MINUTE, MOLES, newClock, replayOf, startContest } from './support.js';

const scoresOf = async (player, query) =>
  (await bodyOf(player.board(query))).entries.map(({ score }) => score);

it('lists each player’s best, and the earlier run of a tie first', async (t) => {
  const server = await startContest(t);
  const [ana, bo] = [await server.newPlayer(), await server.newPlayer()];
  assert.deepEqual(await bodyOf(ana.board('around=me')), { total: 0, entries: [] });
  await bodyOf(ana.me('PATCH', { name: 'Ana' }));

  assert.deepEqual(await ana.play(1), { score: 50, best: 50, rank: 1, prize: null });
  assert.deepEqual(await bo.play(2), { score: 100, best: 100, rank: 1, prize: null });
  assert.deepEqual(await ana.play(2), { score: 100, best: 100, rank: 2, prize: null });
  assert.deepEqual(await bo.play(2), { score: 100, best: 100, rank: 1, prize: null });
  assert.deepEqual(await bo.play(0), { score: 0, best: 100, rank: 1, prize: null });
  assert.deepEqual(await bodyOf(server.as().board()), {
    total: 2,
    entries: [
      { rank: 1, name: null, score: 100, run: '2' },
      { rank: 2, name: 'Ana', score: 100, run: '3' },
    ],
  });
});

it('agrees with a sorted list after any runs and erasures', async (t) => {
  const server = await startContest(t);
  const players = await Promise.all(Array.from({ length: 13 }, () => server.newPlayer()));
  const turns = fc.sample(fc.noBias(fc.tuple(fc.nat(12), fc.integer({ min: -1, max: 4 }))), {
    seed: 7,
    numRuns: 45,
  });
  const bests = new Map();
  const sorted = () => [...bests.values()].toSorted((a, b) => b.score - a.score || a.turn - b.turn);
  const rankOf = (index) => sorted().indexOf(bests.get(index)) + 1;

  for (const [turn, [index, hits]] of turns.entries()) {
    if (hits < 0) {
      await bodyOf(players[index].me('DELETE'));
      bests.delete(index);
      continue;
    }
    await bodyOf(players[index].me('PATCH', { name: `No. ${index}` }));
    const { score, rank } = await players[index].play(hits);
    if (score > (bests.get(index)?.score ?? -1)) bests.set(index, { name: `No. ${index}`, score, turn });
    assert.equal(rank, rankOf(index));
  }

  const rows = sorted().map(({ name, score }, index) => [index + 1, name, score]);
  assert.ok(rows.length > 5);
  for (const [index, player] of players.entries()) {
    assert.equal((await bodyOf(player.me())).rank, rankOf(index) || null);
    for (const limit of [1, 4, 5, 100]) {
      const { total, entries } = await bodyOf(player.board(`around=me&limit=${limit}`));
      const first = Math.max(Math.min(rankOf(index) - Math.ceil(limit / 2), rows.length - limit), 0);
      assert.equal(total, rows.length);
      assert.deepEqual(
        entries.map(({ rank, name, score }) => [rank, name, score]),
        rows.slice(first, first + limit),
      );
    }
  }
  assert.equal((await scoresOf(players[0])).length, Math.min(rows.length, 10));
});

it('puts a run on the board of its ticket’s day', async (t) => {
  const contest = { board: 'daily', timeZone: 'Europe/Berlin', closes: '2027-06-03' };
  const server = await startContest(t, { contest, clock: newClock('2027-06-02T21:59:50Z') });
  const player = await server.newPlayer();
  const ticket = await bodyOf(player.ticket());
  server.clock.advance(MINUTE);
  assert.equal((await bodyOf(player.submit(ticket, replayOf(ticket, 3)))).rank, 1);
  assert.deepEqual(await scoresOf(player), []);
  assert.equal((await bodyOf(player.me())).best, null);

  assert.equal((await player.play(1)).best, 50);
  assert.deepEqual(await scoresOf(player, 'period=2027-06-02'), [150]);
  server.clock.set('2027-07-01T00:00Z');
  assert.deepEqual(await scoresOf(player), [50], 'A closed contest shows its last board.');
});

it('turns a week on Monday in the contest’s zone, across a new year', async (t) => {
  const server = await startContest(t, { contest: { board: 'weekly', timeZone: 'Pacific/Auckland' } });
  const player = await server.newPlayer();
  for (const [time, hits, best] of [
    ['2026-12-27T11:00Z', 3, 150],
    ['2027-01-03T10:59:59Z', 2, 150],
    ['2027-01-03T11:00Z', 1, 50],
  ]) {
    server.clock.set(time);
    assert.equal((await player.play(hits)).best, best);
  }
  assert.deepEqual(await scoresOf(player), [50]);
  assert.deepEqual(await scoresOf(player, 'period=2026-W53'), [150]);
  assert.deepEqual(await scoresOf(player, 'period=2027-01-02'), [150]);
});

it('keeps contests apart', async (t) => {
  const contest = { ...MOLES, triesPerDay: 1 };
  const server = await startContest(t, { config: { contests: { summer: contest, winter: contest } } });
  const summer = await server.newPlayer();
  const winter = server.as(summer.token, 'winter');
  await summer.play(2);
  assert.equal((await winter.play(1)).best, 50);
  await bodyOf(summer.me('DELETE'));
  assert.deepEqual([await scoresOf(summer), await scoresOf(winter)], [[], [50]]);
});

it('refuses a bad query, and names its place', async (t) => {
  const server = await startContest(t, { contest: { board: 'daily' } });
  const visitor = server.as();
  const limits = ['0', '101', '1.5', 'ten', ''].map((limit) => `limit=${limit}`);
  const periods = ['2027-02-30', '2027-W54', '2027-W22', 'yesterday'].map((period) => `period=${period}`);
  for (const query of [...limits, ...periods, 'around=you']) {
    const answer = await visitor.board(query);
    assertRefused(answer, 400, 'invalid');
    assert.ok(answer.body.detail.startsWith(query.split('=')[0]), answer.body.detail);
  }
  assertRefused(await visitor.board('around=me'), 401, 'unauthorized');
  assertRefused(await server.as(undefined, 'winter').board(), 404, 'not-found');
});
