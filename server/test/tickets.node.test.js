import assert from 'node:assert/strict';
import { it } from 'node:test';
import { assertRefused, bodyOf, HOUR, MINUTE, newClock, replayOf, startContest } from './support.js';

const RUN = 20_000;
const BERLIN = { timeZone: 'Europe/Berlin' };

it('gives a fresh seed and the pinned settings, and uses a try', async (t) => {
  const server = await startContest(t, { contest: { triesPerDay: 2 } });
  const player = await server.newPlayer();
  const { settings } = await bodyOf(server.request('GET', '/v1/contests/summer'));
  const { status, body: first } = await player.ticket();
  const second = await bodyOf(player.ticket());

  assert.equal(status, 201);
  assert.deepEqual([first.settings, first.triesLeft, second.triesLeft], [settings, 1, 0]);
  assert.notEqual(first.seed, second.seed);
  assertRefused(await player.ticket(), 403, 'no-tries');
  assert.equal((await bodyOf(player.me())).triesLeft, 0);
  assert.equal((await bodyOf((await server.newPlayer()).me())).triesLeft, 2);
});

it('gives the same ticket for the same key, to that player alone, even after the last try', async (t) => {
  const server = await startContest(t, { contest: { triesPerDay: 1, closes: '2027-06-02 10:30' } });
  const [player, other] = [await server.newPlayer(), await server.newPlayer()];
  const key = { 'Idempotency-Key': 'one' };
  const ticket = await bodyOf(player.ticket(key));

  assert.deepEqual(await bodyOf(player.ticket(key)), ticket);
  assertRefused(await player.ticket({ 'Idempotency-Key': 'two' }), 403, 'no-tries');
  assertRefused(await player.ticket({ 'Idempotency-Key': 'x'.repeat(256) }), 400, 'invalid');
  assert.notEqual((await bodyOf(other.ticket(key))).ticket, ticket.ticket);
  server.clock.advance(31 * MINUTE);
  assert.deepEqual(await bodyOf(player.ticket(key)), ticket);
});

it('opens and closes in the contest’s zone, and includes the last day', async (t) => {
  const server = await startContest(t, { contest: { ...BERLIN, opens: '2027-06-01', closes: '2027-06-14' } });
  const player = await server.newPlayer();
  for (const [time, state] of [
    ['2027-05-31T21:59:59.999Z', 'not-open'],
    ['2027-05-31T22:00:00Z', 'open'],
    ['2027-06-14T21:59:59.999Z', 'open'],
    ['2027-06-14T22:00:00Z', 'closed'],
  ]) {
    server.clock.set(time);
    assert.equal((await bodyOf(server.request('GET', '/v1/contests/summer'))).state, state);
    if (state === 'open') assert.equal((await bodyOf(player.ticket())).triesLeft, null);
    else assertRefused(await player.ticket(), 403, state);
  }
});

for (const [name, timeZone, first, next] of [
  ['an ordinary day', 'Europe/Berlin', '2027-06-01T22:00Z', '2027-06-02T22:00Z'],
  ['a day of 23 hours', 'Europe/Berlin', '2027-03-27T23:00Z', '2027-03-28T22:00Z'],
  ['a day of 25 hours', 'Europe/Berlin', '2027-10-30T22:00Z', '2027-10-31T23:00Z'],
  ['a day that begins at 01:00', 'America/Havana', '2027-03-14T05:00Z', '2027-03-15T04:00Z'],
  ['the day before one with two midnights', 'America/Havana', '2027-11-06T04:00Z', '2027-11-07T04:00Z'],
]) {
  it(`renews the tries and the daily seed after ${name}`, async (t) => {
    const contest = { timeZone, triesPerDay: 1, seed: 'daily' };
    const server = await startContest(t, { contest, clock: newClock(first) });
    const [player, other] = [await server.newPlayer(), await server.newPlayer()];
    const { seed } = await bodyOf(player.ticket());
    const { nextDay } = await bodyOf(server.request('GET', '/v1/contests/summer'));
    assert.equal(Date.parse(nextDay), Date.parse(next));

    server.clock.set(next);
    server.clock.advance(-1);
    assertRefused(await player.ticket(), 403, 'no-tries');
    assert.equal((await bodyOf(other.ticket())).seed, seed);
    server.clock.advance(1);
    assert.notEqual((await bodyOf(player.ticket())).seed, seed);
  });
}

it('takes a daily seed from the database’s own secret', async (t) => {
  const contest = { seed: 'daily' };
  const seedOf = async (server) => (await bodyOf((await server.newPlayer()).ticket())).seed;
  const first = await startContest(t, { contest });
  const seed = await seedOf(first);
  await first.stop();
  assert.equal(await seedOf(await startContest(t, { contest, database: first.database })), seed);
  assert.notEqual(await seedOf(await startContest(t, { contest })), seed);
});

for (const [name, contest, issued, lasts] of [
  ['a run’s length plus an hour', {}, '2027-06-02T10:00Z', RUN + HOUR],
  ['a run’s length plus ticketLasts', { ticketLasts: '5min' }, '2027-06-02T10:00Z', RUN + 5 * MINUTE],
  ['until a run and ten minutes after its day', BERLIN, '2027-06-02T21:59Z', RUN + 11 * MINUTE],
  ['until as long after the contest', { closes: '2027-06-02 10:02' }, '2027-06-02T10:00Z', RUN + 12 * MINUTE],
]) {
  it(`lets a ticket last ${name}`, async (t) => {
    const server = await startContest(t, { contest, clock: newClock(issued) });
    const player = await server.newPlayer();
    const [inTime, late] = [await bodyOf(player.ticket()), await bodyOf(player.ticket())];
    assert.equal(Date.parse(late.expires), Date.parse(issued) + lasts);

    server.clock.advance(lasts - 1);
    assert.equal((await bodyOf(player.submit(inTime, replayOf(inTime)))).score, 50);
    server.clock.advance(1);
    assertRefused(await player.submit(late, replayOf(late)), 410, 'expired');
  });
}
