// Starts a server from its configuration, and stops it again.
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { pino, type DestinationStream } from 'pino';
import { createApp } from './app.js';
import { readConfig } from './config/read.js';
import { registerContest } from './contest/contests.js';
import { openDatabase } from './database/open.js';
import { keptSecret } from './database/secrets.js';
import type { Services } from './services.js';
import { StartError } from './start-error.js';
import { Verifier, type VerifierOptions } from './verifier.js';

export interface ServerOptions {
  /** The path of the YAML file. */
  config: string;
  /** The path of an SQLite file, or a postgres:// address. */
  database: string;
  host: string;
  port: number;
  /** Without one, the database's own is used. */
  adminToken?: string;
  playerSecret?: string;
  now?: () => number;
  /** Where the log goes, if not to standard output. */
  logTo?: DestinationStream;
  verifier?: VerifierOptions;
}

/** Longer than the verifier's deadline, so only a stalled client is cut off. */
const STOP_DEADLINE = 40_000;
/** Longer than a proxy's usual minute, so that it never reuses a connection just as this end closes it. */
const KEEP_ALIVE = 65_000;
const SHORTEST_GOOD_SECRET = 16;

/** A database's error also carries the values of its row, which may be personal. */
const describeError = ({ message, code, stack }: NodeJS.ErrnoException) => ({ message, code, stack });

async function listen(server: Server, { host, port }: ServerOptions): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Choose another with --port' : message;
    throw new StartError(`Port ${port} of ${host} cannot be opened: ${cause}.`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Serves the app. Its `close` takes no more requests, and finishes those that it has, even if their clients have left. */
function serve(services: Services) {
  const listener = getRequestListener(createApp(services).fetch);
  const underWay = new Map<ServerResponse, Promise<void>>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE }, (request, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    const answered = listener(request, response).finally(() => underWay.delete(response));
    underWay.set(response, answered);
  });

  async function close() {
    const deadline = setTimeout(() => server.closeAllConnections(), STOP_DEADLINE);
    const sweep = setInterval(() => server.closeIdleConnections(), 100);
    for (const response of underWay.keys()) response.shouldKeepAlive = false;
    await new Promise((resolve) => server.close(resolve));
    await Promise.allSettled(underWay.values());
    clearTimeout(deadline);
    clearInterval(sweep);
  }
  return { server, close };
}

export async function startServer(options: ServerOptions) {
  const { adminToken, playerSecret, now = Date.now } = options;
  const log = pino({ serializers: { err: describeError } }, options.logTo);
  const config = await readConfig(options.config);
  const signedIn = [...config.contests.values()].find(({ players }) => players === 'signed-in');
  if (signedIn && !playerSecret) {
    throw new StartError(
      `contests.${signedIn.id} has signed-in players, so set CONTEST_PLAYER_SECRET to the secret of their tokens.`,
    );
  }
  if ([adminToken, playerSecret].some((secret) => secret && secret.length < SHORTEST_GOOD_SECRET)) {
    log.warn('CONTEST_ADMIN_TOKEN or CONTEST_PLAYER_SECRET is short enough to be guessed.');
  }

  const { db, pool } = await openDatabase(options.database, log);
  const verifier = new Verifier(options.verifier);
  const release = () => Promise.all([verifier.close(), db.destroy()]);
  try {
    for (const contest of config.contests.values()) await registerContest({ db, pool, now }, contest);
    const secrets = {
      admin: adminToken || (await keptSecret(db, 'admin-token')),
      signIn: playerSecret,
      hashing: await keptSecret(db, 'hashing'),
    };
    const services: Services = { config, db, pool, now, log, verifier, secrets };
    const { server, close } = serve(services);
    const url = await listen(server, options);
    log.info({ url, contests: [...config.contests.keys()] }, 'Listening.');

    let stopped: Promise<void> | undefined;
    async function stop() {
      await close();
      await release();
      log.info('Stopped.');
    }
    return { url, services, stop: () => (stopped ??= stop()) };
  } catch (error) {
    await release();
    throw error;
  }
}
