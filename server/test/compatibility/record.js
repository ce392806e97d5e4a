// node server/test/compatibility/record.js [release]
// Adds the built server's new public names to their list. With a release's name, it also records a database of each
// kind, and what the server answers from it. It never replaces a recording.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { stringify } from 'yaml';
import { programOf, startPostgres } from '../postgres.js';
import {
  bodyOf,
  HOUR,
  MINUTE,
  MOLES,
  newDatabase,
  newFolder,
  query,
  replayOf,
  signIn,
  startContest,
} from '../support.js';
import { FIXTURES, NAMES, publicNames } from './fixtures.js';

const CONFIG = stringify(
  {
    contests: {
      summer: {
        ...MOLES,
        timeZone: 'Europe/Berlin',
        board: 'daily',
        seed: 'daily',
        triesPerDay: 3,
        prizes: [
          { id: 'gold', score: 200, text: '20% off' },
          { id: 'silver', score: 100, text: '10% off' },
          { id: 'bronze', score: 50, text: 'A sticker', code: 'STICKER' },
        ],
        fields: [
          { name: 'email', type: 'email', required: true },
          { name: 'news', type: 'checkbox' },
        ],
      },
      members: { ...MOLES, players: 'signed-in' },
    },
  },
  { aliasDuplicateObjects: false },
);

const cleanUps = [];
const t = { after: (cleanUp) => cleanUps.push(cleanUp) };

/** Two days of a contest, with something in every table. Gives the requests that show it all. */
async function playContest(server) {
  const { clock, services } = server;
  const organiser = (method, path, body) => [
    method,
    `/v1/admin/contests${path}`,
    { token: services.secrets.admin, body },
  ];
  const organise = (...args) => bodyOf(server.request(...organiser(...args)));
  await organise('POST', '/summer/prizes/gold/codes', '007');
  await organise('POST', '/summer/prizes/silver/codes', 'S1\nS2\nS3\nS4');

  const players = [];
  for (const [name, hits] of Object.entries({ Zoë: 4, 山田: 5, Tied: 4, Hidden: 1, Banned: 1, Erased: 1 })) {
    const player = await server.newPlayer();
    await bodyOf(
      player.me('PATCH', { name, fields: { email: `${players.length}@shop.example`, news: true } }),
    );
    await player.play(hits);
    players.push(player);
  }
  for (const [name, change] of Object.entries({ Hidden: { nameHidden: true }, Banned: { banned: true } })) {
    const found = await organise('GET', `/summer/players?search=${name}`);
    await organise('PATCH', `/summer/players/${found.players[0].id}`, change);
  }
  await bodyOf(players[5].me('DELETE'));
  const member = server.as(await signIn({ sub: 'member-7' }), 'members');
  await member.play(3);

  clock.advance(24 * HOUR);
  await organise('POST', '/summer/draws', { winners: 2, period: '2027-06-02' });
  const { token } = players[3];
  const headers = { 'Idempotency-Key': 'kept' };
  const [used, open] = [await bodyOf(players[3].ticket()), await bodyOf(players[3].ticket(headers))];
  clock.advance(MINUTE);
  await bodyOf(players[3].submit(used, replayOf(used, 1)));

  const records = players.map((player) => ['GET', '/v1/contests/summer/me', { token: player.token }]);
  return [
    ...records,
    ['GET', '/v1/contests/members/me', { token: member.token }],
    ['GET', '/v1/contests/summer/board'],
    ['GET', '/v1/contests/summer/board?period=2027-06-02'],
    ['GET', '/v1/runs/1/replay'],
    ...['/summer/export.csv', '/members/export.csv', '/summer/draws'].map((path) => organiser('GET', path)),
    ['POST', '/v1/contests/summer/tickets', { token: players[4].token }],
    ['POST', '/v1/contests/summer/tickets', { token, headers }],
    ['PUT', `/v1/tickets/${used.ticket}/run`, { token, body: replayOf(used, 1) }],
    ['PUT', `/v1/tickets/${open.ticket}/run`, { token, body: replayOf(open, 2) }],
    organiser('POST', '/summer/prizes/gold/codes', '007\n008'),
    records[1],
  ];
}

async function dumpOf(database) {
  if (database.startsWith('postgres:')) {
    const dump = execFileSync(programOf('pg_dump'), ['--inserts', '--no-owner', database], {
      encoding: 'utf8',
    });
    // Only psql knows the commands that begin with a backslash.
    return dump.replace(/^\\.*\n/gm, '');
  }
  const copy = join(newFolder(), 'copy.db');
  await query(database, `vacuum into '${copy}'`);
  return readFileSync(copy);
}

async function record(folder, kind, database) {
  const server = await startContest(t, { config: CONFIG, database, adminToken: undefined });
  const requests = await playContest(server);
  writeFileSync(
    join(folder, kind === 'sqlite' ? 'sqlite.db.gz' : 'postgres.sql.gz'),
    gzipSync(await dumpOf(database)),
  );

  const exchanges = [];
  for (const request of requests) {
    const { status, body } = await server.request(...request);
    exchanges.push({ request, status, body: status < 400 ? body : { reason: body.reason } });
  }
  const now = new Date(server.clock.now());
  writeFileSync(join(folder, `${kind}.json`), `${JSON.stringify({ now, exchanges }, null, 2)}\n`);
  await server.stop();
}

try {
  const listed = readFileSync(NAMES, 'utf8').split('\n').filter(Boolean);
  writeFileSync(NAMES, `${[...new Set([...listed, ...(await publicNames(t))])].sort().join('\n')}\n`);

  const [release] = process.argv.slice(2);
  if (release) {
    const folder = join(FIXTURES, release);
    if (existsSync(folder)) throw new Error(`${folder} is recorded already.`);
    const postgres = await startPostgres();
    t.after(postgres.stop);
    mkdirSync(folder);
    writeFileSync(join(folder, 'contests.yaml'), CONFIG);
    await record(folder, 'sqlite', await newDatabase(null));
    await record(folder, 'postgres', await newDatabase(postgres.url));
  }
} finally {
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
}
