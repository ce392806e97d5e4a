import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createRun } from '../../dist/headless.js';
import { assertRefused, bodyOf, HOUR, MINUTE, query, replayOf, startContest } from './support.js';

const GOLD = { id: 'gold', text: 'Gold', code: '007' };
const WITH_PRIZE = { prizes: [{ ...GOLD, score: 100 }] };

/** A player whose ticket is old enough for its run. */
async function startWithTicket(t, options) {
  const server = await startContest(t, options);
  const player = await server.newPlayer();
  const ticket = await bodyOf(player.ticket());
  server.clock.advance(MINUTE);
  return { server, player, ticket };
}

it('scores every mode of every game under the ticket’s seed and settings', async (t) => {
  const modes = {
    'sling-shooter': ['classic', 'arcade', 'quest'],
    'whack-a-mole': ['classic', 'rush'],
    'sky-bombardier': ['classic', 'campaign'],
    'jetpack-run': ['classic', 'dash'],
  };
  const contests = Object.entries(modes).flatMap(([game, names]) =>
    names.map((mode) => [`${game}-${mode}`, { game, settings: { mode, timeLimit: 3 } }]),
  );
  const server = await startContest(t, { config: { contests: Object.fromEntries(contests) } });
  for (const [id, { game }] of contests) {
    const player = await server.newPlayer(id);
    const ticket = await bodyOf(player.ticket());
    const { score, replay } = createRun(game, { ...ticket.settings, seed: ticket.seed })
      .step(Infinity)
      .at(-1);
    server.clock.advance(3000);
    assert.deepEqual(await bodyOf(player.submit(ticket, replay)), {
      score,
      best: score,
      rank: 1,
      prize: null,
    });
  }
});

it('refuses a bad replay with the verifier’s reason, and leaves the ticket good', async (t) => {
  const { player, ticket } = await startWithTicket(t);
  const honest = replayOf(ticket, 2);
  const cutShort = createRun('whack-a-mole', { ...ticket.settings, seed: ticket.seed });
  cutShort.step(60);
  const unfinished = cutShort.replay();
  cutShort.end();

  for (const [body, status, reason] of [
    [{ ...honest, score: 9000 }, 422, 'score'],
    [replayOf({ ...ticket, seed: 'rehearsed' }), 422, 'settings'],
    [replayOf({ ...ticket, settings: { ...ticket.settings, showTimeScale: 2 } }), 422, 'settings'],
    [unfinished, 422, 'unfinished'],
    [cutShort.replay(), 422, 'unfinished'],
    [{ ...honest, format: 99 }, 422, 'unsupported'],
    [{ score: 9000 }, 400, 'malformed'],
    ['', 400, 'malformed'],
    ['['.repeat(100_000), 400, 'malformed'],
    [Buffer.from([0xff, 0, 0xfe]), 400, 'malformed'],
    [' '.repeat(4_000_001), 413, 'too-large'],
  ]) {
    assertRefused(await player.submit(ticket, body), status, reason);
  }
  assert.equal((await bodyOf(player.board())).total, 0);
  assert.equal((await bodyOf(player.submit(ticket, honest))).score, 100);
});

it('keeps a ticket for its own player', async (t) => {
  const { server, player, ticket } = await startWithTicket(t);
  const replay = replayOf(ticket);
  assertRefused(await (await server.newPlayer()).submit(ticket, replay), 404, 'not-found');
  assertRefused(await server.as().submit(ticket, replay), 401, 'unauthorized');
  assertRefused(await player.submit({ ticket: '%00' }, replay), 404, 'not-found');
  assert.equal((await player.submit(ticket, replay)).status, 200);
});

it('refuses a run that arrives sooner than it took to play, and says how long to wait', async (t) => {
  const server = await startContest(t);
  const player = await server.newPlayer();
  const ticket = await bodyOf(player.ticket());
  server.clock.advance(15_000);
  const answer = await player.submit(ticket, replayOf(ticket));
  assertRefused(answer, 425, 'too-soon');
  assert.equal(answer.headers.get('Retry-After'), '5');
  server.clock.advance(5000);
  assert.equal((await player.submit(ticket, replayOf(ticket))).status, 200);
});

it('gives the same replay the same score and prize for ever, and refuses any other', async (t) => {
  const { server, player, ticket } = await startWithTicket(t, { contest: WITH_PRIZE });
  const replay = replayOf(ticket, 2);
  const answer = { score: 100, best: 100, rank: 1, prize: GOLD };
  assert.deepEqual(await bodyOf(player.submit(ticket, replay)), answer);
  assertRefused(await player.submit(ticket, replayOf(ticket, 3)), 409, 'used');
  assertRefused(await player.submit(ticket, 'nonsense'), 409, 'used');
  await server.stop();

  const { database, clock } = server;
  const restarted = await startContest(t, { contest: WITH_PRIZE, database, clock });
  const again = restarted.as(player.token);
  clock.advance(1000 * HOUR);
  const reordered = Object.fromEntries(Object.entries(replay).toReversed());
  assert.deepEqual(await bodyOf(again.submit(ticket, replay)), answer);
  assert.deepEqual(await bodyOf(again.submit(ticket, JSON.stringify(reordered, null, 2))), answer);
  await again.play(3);
  assert.deepEqual(await bodyOf(again.submit(ticket, replay)), { ...answer, best: 150 });
});

it('shows a listed run without anything that its sender added', async (t) => {
  const { server, player, ticket } = await startWithTicket(t);
  const replay = replayOf(ticket);
  await bodyOf(player.submit(ticket, { ...replay, advert: 'Buy now' }));
  const [{ run }] = (await bodyOf(player.board())).entries;
  assert.deepEqual(await bodyOf(server.request('GET', `/v1/runs/${run}/replay`)), replay);

  await player.play(2);
  for (const unlisted of [run, '999', 'x', '9'.repeat(30)]) {
    assertRefused(await server.request('GET', `/v1/runs/${unlisted}/replay`), 404, 'not-found');
  }
});

it('withholds a run of a daily seed until that day’s tickets have lapsed', async (t) => {
  const server = await startContest(t, { contest: { seed: 'daily' } });
  const player = await server.newPlayer();
  await player.play(1);
  const path = `/v1/runs/${(await bodyOf(player.board())).entries[0].run}/replay`;
  server.clock.set('2027-06-03T00:10:19.999Z');
  assertRefused(await server.request('GET', path), 403, 'withheld');
  server.clock.advance(1);
  assert.equal((await bodyOf(server.request('GET', path))).score, 50);
});

it('is busy when the queue is full, which leaves the ticket good', async (t) => {
  const { server, player, ticket } = await startWithTicket(t, { verifier: { threads: 1, queue: 0 } });
  const replay = replayOf(ticket);
  // Another run takes the one thread just before this one.
  let other;
  const { verifier } = server.services;
  const check = verifier.check.bind(verifier);
  const crowded = t.mock.method(verifier, 'check', (claim) => ((other = check(claim)), check(claim)));
  const answer = await player.submit(ticket, replay);
  assertRefused(answer, 503, 'busy');
  assert.equal(answer.headers.get('Retry-After'), '2');

  crowded.mock.restore();
  await other;
  assert.equal((await bodyOf(player.submit(ticket, replay))).score, 50);
});

it('is busy when the deadline passes, which leaves the ticket good', async (t) => {
  const { server, player, ticket } = await startWithTicket(t);
  const late = t.mock.method(AbortSignal, 'timeout', () => AbortSignal.abort());
  assertRefused(await player.submit(ticket, replayOf(ticket)), 503, 'busy');
  late.mock.restore();
  assert.equal((await bodyOf(player.submit(ticket, replayOf(ticket)))).score, 50);
  assert.deepEqual(
    server.log.filter(({ level }) => level > 30),
    [],
  );
});

it('keeps nothing of a run that could not be stored whole, and takes it later', async (t) => {
  const { server, player, ticket } = await startWithTicket(t, { contest: WITH_PRIZE });
  const replay = replayOf(ticket, 2);
  // The last table that a run writes to.
  await query(server.database, 'alter table score_counts rename to away');
  const answer = await player.submit(ticket, replay);
  assertRefused(answer, 500, 'server-error');
  assert.doesNotMatch(JSON.stringify(answer.body), /score_counts/);
  assert.match(server.log.find(({ err }) => err).err.message, /score_counts/);
  await query(server.database, 'alter table away rename to score_counts');

  const { best, prizes } = await bodyOf(player.me());
  assert.deepEqual({ best, prizes }, { best: null, prizes: [] });
  assert.deepEqual(await bodyOf(player.submit(ticket, replay)), {
    score: 100,
    best: 100,
    rank: 1,
    prize: GOLD,
  });
});

it('finishes a run that it has accepted before it stops', async (t) => {
  const { server, player, ticket } = await startWithTicket(t);
  const { verifier } = server.services;
  const check = verifier.check.bind(verifier);
  t.mock.method(verifier, 'check', (claim) => (server.stop(), check(claim)));
  assert.equal((await bodyOf(player.submit(ticket, replayOf(ticket)))).score, 50);
  await server.stop();
  await assert.rejects(player.me());

  const restarted = await startContest(t, { database: server.database });
  assert.equal((await bodyOf(restarted.as(player.token).me())).best, 50);
});
