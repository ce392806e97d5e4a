import assert from 'node:assert/strict';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.js';
import {
  assertRefused,
  bodyOf,
  MOLES,
  newDatabase,
  newFolder,
  replayOf,
  send,
  writeConfig,
} from './support.js';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const EXPORT = '/v1/admin/contests/summer/export.csv';

function contestFolder() {
  const cwd = newFolder();
  writeConfig({ contests: { summer: { ...MOLES, title: 'Moles' } } }, cwd);
  return cwd;
}

const cli = (t, args, options) => runCommand(t, process.execPath, [CLI, ...args], options);

it('serves on loopback, prints its pages, logs as JSON, and stops cleanly', async (t) => {
  const cwd = contestFolder();
  const server = cli(t, ['serve', '--port', '0'], { cwd });
  const [, url] = await server.printed(/Moles: (http:\/\/127\.0\.0\.1:\d+)\/play\/summer\n/);
  await server.printed(new RegExp(`page: ${url}/admin\n`));
  await bodyOf(send(url, 'GET', '/v1/contests/summer'));

  const { code, stdout } = await server.end('SIGTERM');
  const log = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    [code, ...log.map(({ msg, status }) => msg ?? status)],
    [0, 'Listening.', 200, 'Stopped.'],
  );
  if (process.platform !== 'win32') assert.equal(statSync(join(cwd, 'contests.db')).mode & 0o777, 0o600);
});

it('keeps its token and all that it acknowledged through a kill, unless the environment names a token', async (t) => {
  const args = ['serve', '--port=0', '--database', await newDatabase()];
  const cwd = contestFolder();
  const READY = /page: (\S+)\/admin\n(?:.*token: (\S+))?\n/;
  const first = cli(t, args, { cwd });
  let [, url, made] = await first.printed(READY);
  const { token } = await bodyOf(send(url, 'POST', '/v1/players'));
  await bodyOf(send(url, 'PATCH', '/v1/contests/summer/me', { token, body: { name: 'Zoë' } }));
  const ticket = await bodyOf(send(url, 'POST', '/v1/contests/summer/tickets', { token }));
  await first.end('SIGKILL');

  const second = cli(t, args, { cwd, env: { CONTEST_ADMIN_TOKEN: '' } });
  [, url] = await second.printed(READY);
  await bodyOf(send(url, 'GET', EXPORT, { token: made }));
  assert.equal((await bodyOf(send(url, 'GET', '/v1/contests/summer/me', { token }))).name, 'Zoë');
  const body = { ...replayOf(ticket), score: 1 };
  assertRefused(await send(url, 'PUT', `/v1/tickets/${ticket.ticket}/run`, { token, body }), 422, 'score');
  assert.equal((await second.end('SIGINT')).code, 0);

  const third = cli(t, args, { cwd, env: { CONTEST_ADMIN_TOKEN: 'named-in-the-environment' } });
  [, url] = await third.printed(READY);
  await bodyOf(send(url, 'GET', EXPORT, { token: 'named-in-the-environment' }));
  assertRefused(await send(url, 'GET', EXPORT, { token: made }), 401, 'unauthorized');
  const { stdout, stderr } = await third.end('SIGTERM');
  assert.doesNotMatch(stdout + stderr, /named-in/);
});

it('says what is wrong with a command, without a stack', async (t) => {
  const taken = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(taken, 'listening');
  t.after(() => taken.close());
  const { port } = taken.address();

  for (const [args, message] of [
    [['serve', '--prot', '1'], /'--prot'[^]*--port/],
    [['serve', '--port', 'eighty'], /--port must be a number/],
    [['serve', '--host', ''], /--host needs a value/],
    [['serve', '--config', 'missing.yaml'], /There is no .*missing\.yaml/],
    [['serve', '--port', String(port)], /in use/],
    [['serve', '--database', `postgres://shop:hunter2@127.0.0.1:${port}/x`], /^PostgreSQL cannot be opened/],
  ]) {
    const { code, stderr } = await cli(t, args, { cwd: contestFolder() }).end();
    assert.equal(code, 1);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /hunter2|\n +at /);
  }
});
