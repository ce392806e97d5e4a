#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { startServer } from './server.js';
import { StartError } from './start-error.js';

const USAGE = `Usage: sling-shooter-contest serve [options]

  --config <file>      The contests (contests.yaml)
  --database <where>   An SQLite file, or a postgres:// address (contests.db)
  --host <address>     The address to listen on (127.0.0.1)
  --port <number>      The port to listen on (8070)
  --help, --version

Environment:
  CONTEST_ADMIN_TOKEN     The organiser's token. Without it, one is made, kept and printed.
  CONTEST_PLAYER_SECRET   The secret that signed-in players' tokens are signed with.
  PGPASSWORD              PostgreSQL's password, to keep it out of the command line.`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        config: { type: 'string', default: 'contests.yaml' },
        database: { type: 'string', default: 'contests.db' },
        host: { type: 'string', default: '127.0.0.1' },
        port: { type: 'string', default: '8070' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean' },
      },
    });
  } catch (error) {
    throw new StartError(`${(error as Error).message.split('. ')[0]}.\n\n${USAGE}`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(version);
  if (positionals.join(' ') !== 'serve') throw new StartError(USAGE);
  // An unset shell variable leaves one empty, and an empty host would mean every address.
  const empty = Object.entries(values).find(([, value]) => value === '');
  if (empty) throw new StartError(`--${empty[0]} needs a value.`);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new StartError(`--port must be a number from 0 to 65535, not "${values.port}".`);
  }

  const adminToken = process.env.CONTEST_ADMIN_TOKEN?.trim();
  const playerSecret = process.env.CONTEST_PLAYER_SECRET;
  const { url, services, stop } = await startServer({
    ...values,
    port: Number(values.port),
    adminToken,
    playerSecret,
  });
  // A terminal and npm may each send the same signal, so a second one changes nothing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

  // For a person, and so apart from the log.
  const lines = [...services.config.contests.values()].map(({ id, title }) => `${title}: ${url}/play/${id}`);
  lines.push(`The organiser's page: ${url}/admin`);
  if (!adminToken) lines.push(`The organiser's token: ${services.secrets.admin}`);
  console.error(`\n${lines.join('\n')}\n`);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exitCode = 1;
}
