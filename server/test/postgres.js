// node server/test/postgres.js <command>...
// Runs a command beside a throw-away PostgreSQL on loopback, whose address it gets as CONTEST_TEST_POSTGRES.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

export const programOf = (name) =>
  existsSync(DEBIAN) ? join(DEBIAN, String(Math.max(...readdirSync(DEBIAN))), 'bin', name) : name;

export const hasPostgres = () => spawnSync(programOf('initdb'), ['--version']).status === 0;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Tests never cut the power, so unless it is `durable` it does not wait for the disk. */
export async function startPostgres({ durable = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'contest-postgres-'));
  const user = owner();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (name, ...args) => execFileSync(programOf(name), args, { ...user, cwd: folder });

  const password = randomUUID();
  const port = await freePort();
  writeFileSync(join(folder, 'password'), password);
  run(
    'initdb',
    '-D',
    'data',
    '-U',
    'postgres',
    '-A',
    'password',
    '--pwfile=password',
    '-E',
    'UTF8',
    '-N',
    '--no-locale',
  );
  const settings = `-h 127.0.0.1 -p ${port} -k "" -c fsync=${durable}`;
  run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', settings);
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    stop() {
      run('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [command, ...args] = process.argv.slice(2);
  // Ctrl+C then ends only the command, and the database is still removed.
  process.on('SIGINT', () => {});
  const { url, stop } = await startPostgres();
  const env = { ...process.env, CONTEST_TEST_POSTGRES: url };
  process.exitCode = spawnSync(command, args, { stdio: 'inherit', env }).status ?? 1;
  stop();
}
