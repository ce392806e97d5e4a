// Starts real servers for the tests, on SQLite, or on the PostgreSQL that CONTEST_TEST_POSTGRES names.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sign } from 'hono/jwt';
import Sqlite from 'libsql';
import pg from 'pg';
import { stringify } from 'yaml';
import { createRun } from '../../dist/headless.js';
import { startServer } from '../dist/server.js';

export const POSTGRES = process.env.CONTEST_TEST_POSTGRES;
export const ADMIN_TOKEN = 'the-token-of-the-organiser';
export const PLAYER_SECRET = 'the-secret-that-the-shop-signs-with';
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** Quick to verify, and every mole that is hit is worth 50. */
export const MOLES = {
  game: 'whack-a-mole',
  settings: { timeLimit: 20, spawnInterval: 0.5, standardChance: 1 },
};

const scratch = mkdtempSync(join(tmpdir(), 'contest-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** Writes contests.yaml from its text, its bytes or an object, and gives its path. */
export function writeConfig(config, folder = newFolder()) {
  const path = join(folder, 'contests.yaml');
  writeFileSync(path, typeof config === 'string' || Buffer.isBuffer(config) ? config : stringify(config));
  return path;
}

/** Runs statements beside any server that has the database open, and gives the rows of the last. */
export async function query(database, ...statements) {
  let rows;
  if (database.startsWith('postgres:')) {
    const client = new pg.Client(database);
    await client.connect();
    try {
      for (const statement of statements) ({ rows } = await client.query(statement));
    } finally {
      await client.end();
    }
  } else {
    const file = new Sqlite(database, { timeout: 5000 });
    for (const statement of statements) rows = file.prepare(statement).all();
    file.close();
  }
  return rows;
}

/** An empty database, as `--database` takes it. */
export async function newDatabase(postgres = POSTGRES) {
  if (!postgres) return join(newFolder(), 'contests.db');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(postgres, `create database ${name}`);
  return new URL(name, postgres).href;
}

/** A clock that moves only when it is told to. */
export function newClock(start = '2027-06-02T10:00:00Z') {
  let time = Date.parse(start);
  return {
    now: () => time,
    set: (iso) => void (time = Date.parse(iso)),
    advance: (milliseconds) => void (time += milliseconds),
  };
}

/** The replay of a ticket of {@link MOLES} in which that many moles are hit. */
export function replayOf({ seed, settings }, hits = 1) {
  const run = createRun('whack-a-mole', { ...settings, seed });
  for (let left = hits; left > 0 && run.snapshot().phase !== 'over';) {
    const [mole] = run.snapshot().entities;
    if (mole) run.act({ type: 'whack', hole: mole.hole });
    left -= run.step(6).filter(({ type }) => type === 'score').length;
  }
  run.step(Infinity);
  return run.replay();
}

export const signIn = (claims, secret = PLAYER_SECRET, algorithm = 'HS256') =>
  sign({ exp: Date.parse('2030-01-01') / 1000, ...claims }, secret, algorithm);

/** Gives `{ status, headers, body }`. A body that is not text or bytes is sent as JSON. */
export async function send(url, method, path, { token, body, headers } = {}) {
  const isJson = typeof body === 'object' && !ArrayBuffer.isView(body);
  const response = await fetch(url + path, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...headers,
    },
  });
  const text = Buffer.from(await response.arrayBuffer()).toString();
  const hasJson = text && response.headers.get('Content-Type')?.includes('json');
  return { status: response.status, headers: response.headers, body: hasJson ? JSON.parse(text) : text };
}

export function assertRefused({ status, body }, expectedStatus, reason) {
  assert.deepEqual({ status, reason: body.reason }, { status: expectedStatus, reason }, JSON.stringify(body));
  assert.ok(body.message);
}

/** The body of an answer that must have succeeded. */
export async function bodyOf(request) {
  const { status, body } = await request;
  assert.ok(status < 300, `${status} ${JSON.stringify(body)}`);
  return body;
}

/**
 * Starts a server on a free port, and stops it when the test `t` ends. It has one contest, `summer`, which is
 * {@link MOLES} with `contest` laid over it, unless `config` is given. A second server takes the first one's
 * `database` and `clock`.
 */
export async function startContest(
  t,
  { contest, config, folder, database, clock = newClock(), ...options } = {},
) {
  const log = [];
  database ??= await newDatabase();
  const { url, services, stop } = await startServer({
    config: writeConfig(config ?? { contests: { summer: { ...MOLES, ...contest } } }, folder),
    database,
    host: '127.0.0.1',
    port: 0,
    adminToken: ADMIN_TOKEN,
    playerSecret: PLAYER_SECRET,
    now: clock.now,
    logTo: { write: (line) => log.push(JSON.parse(line)) },
    verifier: { threads: 1 },
    ...options,
  });
  t.after(stop);

  const request = (...args) => send(url, ...args);
  const admin = (method, path, body) => request(method, `/v1/admin${path}`, { token: ADMIN_TOKEN, body });

  /** The requests of the player with that token. */
  function as(token, id = 'summer') {
    const player = {
      token,
      ticket: (headers) => request('POST', `/v1/contests/${id}/tickets`, { token, headers }),
      submit: ({ ticket }, body) => request('PUT', `/v1/tickets/${ticket}/run`, { token, body }),
      me: (method = 'GET', body) => request(method, `/v1/contests/${id}/me`, { token, body }),
      board: (query = '') => request('GET', `/v1/contests/${id}/board?${query}`, { token }),
      /** Takes a ticket, lets its run's time pass, and sends a run with that many hits. Gives the answer's body. */
      async play(hits) {
        const ticket = await bodyOf(player.ticket());
        clock.advance(ticket.settings.timeLimit * 1000);
        return bodyOf(player.submit(ticket, replayOf(ticket, hits)));
      },
    };
    return player;
  }

  return {
    ...{ url, services, stop, database, clock, log, request, admin, as },
    newPlayer: async (id) => as((await bodyOf(request('POST', '/v1/players'))).token, id),
    upload: (prize, file) => admin('POST', `/contests/summer/prizes/${prize}/codes`, file),
  };
}
