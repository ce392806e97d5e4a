import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { startPlayers } from '../../bench/contest/players.js';
import { SPEED } from '../../bench/contest/server.js';

test('the benchmark’s players keep coming while earlier ones play, and send each run once it is over', async (t) => {
  // Each ticket takes a fifth of a run's length on this clock.
  let tickets = 0;
  t.mock.method(performance, 'now', () => (tickets * 12_000) / SPEED);
  const runs = [];
  const server = createServer(({ method, url }, response) => {
    if (url.endsWith('/tickets')) tickets++;
    if (method === 'PUT') runs.push({ url, tickets });
    response.end(JSON.stringify({ token: 'token', ticket: tickets }));
  }).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');

  const url = `http://127.0.0.1:${server.address().port}`;
  const players = startPlayers({ url }, { options: { timeLimit: 60 }, replays: ['{}'] }, 1);
  await players.waitFor(2);
  await players.stop();

  assert.deepEqual(runs.slice(0, 2), [
    { url: '/v1/tickets/1/run', tickets: 6 },
    { url: '/v1/tickets/2/run', tickets: 7 },
  ]);
});
