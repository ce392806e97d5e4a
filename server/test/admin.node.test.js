import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { parse } from 'csv-parse/sync';
import { createRun } from '../../dist/headless.js';
import {
  ADMIN_TOKEN,
  assertRefused,
  bodyOf,
  HOUR,
  MINUTE,
  MOLES,
  POSTGRES,
  replayOf,
  signIn,
  startContest,
} from './support.js';

const fields = [
  { name: 'email', type: 'email', required: true },
  { name: 'terms', type: 'checkbox', required: true },
  { name: 'name' },
];
const prizes = [
  { id: 'gold', score: 300, text: 'Gold' },
  { id: 'silver', score: 200, text: 'Silver', code: 'SILVER' },
];

/** A contest of signed-in players, each of whom is known by a `sub`. */
async function start(t, contest, options) {
  const server = await startContest(t, {
    contest: { players: 'signed-in', fields, prizes, ...contest },
    ...options,
  });
  const ask = (method, path, body) => server.admin(method, `/contests/summer${path}`, body);
  return {
    ...server,
    ask,
    get: (path) => bodyOf(ask('GET', path)),
    /** Plays a run of that many hundred points. */
    async enter(sub, hundreds, details) {
      const player = server.as(await signIn({ sub }));
      await player.play(hundreds * 2);
      if (details) await bodyOf(player.me('PATCH', details));
      return player;
    },
  };
}

/** Read by another process, since closing the file in this one would drop SQLite's locks. */
const bytesOf = (path) =>
  String(execFileSync(process.execPath, ['-p', 'fs.readFileSync(process.argv[1], "latin1")', path]));

/** Puts players straight on the board, the nth with the score n % 7. */
async function fillBoard(db, count) {
  const contest = 'summer';
  const day = '2027-06-02';
  const ids = Array.from({ length: count }, (_, index) => index + 1);
  const insert = (table, rowOf) =>
    db
      .insertInto(table)
      .values(ids.map((id) => ({ contest, ...rowOf(id) })))
      .execute();
  const entry = (id) => ({ entrant: id, period: 'all', score: id % 7 });
  await insert('entrants', (id) => ({ id, player: `player-${id}`, created_at: 0 }));
  await insert('tickets', (id) => ({
    id: `t${id}`,
    entrant: id,
    day,
    seed: '',
    issued_at: 0,
    expires_at: 0,
  }));
  const run = { day, duration: 20, stats: '{}', actions: 0, created_at: 0, replay: '{}' };
  await insert('runs', (id) => ({ id, ticket: `t${id}`, ...entry(id), ...run }));
  await insert('bests', (id) => ({ run: id, ...entry(id) }));
  await db.insertInto('score_counts').values({ contest, period: 'all', score: 0, players: count }).execute();
}

const subsOf = (people) => people.map(({ sub }) => sub);
const winnersOf = ({ winners }) => subsOf(winners.map(({ player }) => player)).sort();

it('describes every route, and opens none without the token or to a large body', async (t) => {
  const server = await start(t);
  const player = await server.enter('ann', 1);
  const { paths } = await bodyOf(server.request('GET', '/openapi.json'));
  const routes = Object.entries(paths)
    .filter(([path]) => path.startsWith('/v1/admin/'))
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => ({ path, method, route })),
    );
  assert.equal(routes.length, 14);

  for (const { path, method, route } of routes) {
    assert.deepEqual(route.security, [{ organiser: [] }], path);
    const send = (options) => server.request(method.toUpperCase(), path.replace(/{\w+}/g, '1'), options);
    for (const token of [undefined, player.token, `${ADMIN_TOKEN}x`]) {
      assertRefused(await send({ token }), 401, 'unauthorized');
    }
    if (method === 'get' || path.endsWith('/codes')) continue;
    assertRefused(await send({ token: ADMIN_TOKEN, body: 'x'.repeat(32_001) }), 413, 'too-large');
  }
});

it('refuses bad input with its reason', async (t) => {
  const { ask, admin, enter } = await start(t);
  await enter('ann', 1);
  const mistakes = [
    ['GET', '/board?limit=501', undefined, /limit/],
    ['GET', '/board?period=June', undefined, /period/],
    ['GET', '/board?after=1', undefined, /after/],
    ['GET', '/players?search=%00', undefined, /search/],
    ['GET', '/players/%00', undefined, /player/],
    ['GET', '/export.csv?separator=pipe', undefined, /separator/],
    ['PATCH', '/players/ann', { ban: true }, /ban/],
    ['POST', '/draws', { winners: 0 }, /winners/],
    ['POST', '/draws', { winners: 1, score: 5 }, /score/],
    ['DELETE', '/personal-data?confirm=winter', undefined, /confirm=summer/],
  ];
  for (const [method, path, body, cause] of mistakes) {
    const answer = await ask(method, path, body);
    assertRefused(answer, 400, 'invalid');
    assert.match(answer.body.detail ?? answer.body.message, cause);
  }
  assert.equal((await ask('POST', '/draws', 'winners=1')).body.reason, 'invalid');
  for (const path of ['/runs/2', '/contests/winter/export.csv', '/contests/summer/players/bob']) {
    assertRefused(await admin('GET', path), 404, 'not-found');
  }
});

it('counts players and runs by the contest’s days', async (t) => {
  const { enter, get, clock } = await start(t, { timeZone: 'Europe/Berlin', board: 'daily' });
  await enter('ann', 1);
  await enter('ann', 2);
  clock.set('2027-06-02T22:30:00Z');
  await enter('ann', 1);
  await bodyOf((await enter('bob', 1)).ticket());
  const { prizes, ...figures } = await get('/statistics');
  assert.deepEqual(figures, {
    players: 2,
    runs: 4,
    openTickets: 1,
    days: [
      { day: '2027-06-02', players: 1, runs: 2 },
      { day: '2027-06-03', players: 2, runs: 2 },
    ],
    periods: ['2027-06-02', '2027-06-03'],
  });
  assert.equal(prizes[1].won, 1);
  assert.equal((await get('/board')).total, 2);
  assert.equal((await get('/board?period=2027-06-02')).entries[0].run.score, 200);
});

it('pages the board with personal details, and gives any run with its pace and accuracy', async (t) => {
  const { enter, get, admin, as, clock } = await start(t, { seed: 'daily' });
  await enter('ann', 2, { name: 'Zoë', fields: { email: 'zoe@shop.example', terms: true } });
  await enter('bob', 2);
  const cat = as(await signIn({ sub: 'cat' }));
  const ticket = await bodyOf(cat.ticket());
  clock.advance(5 * MINUTE);
  const run = createRun('whack-a-mole', { ...ticket.settings, seed: ticket.seed });
  while (run.snapshot().entities.length === 0) run.step();
  run.step(12);
  const [{ hole }] = run.snapshot().entities;
  // A hit, and a whack at the hole that it has emptied.
  for (let whacks = 0; whacks < 2; whacks++) {
    run.act({ type: 'whack', hole });
    run.step(2);
  }
  run.step(Infinity);
  const replay = run.replay();
  await bodyOf(cat.submit(ticket, replay));
  await enter('cat', 3);

  const first = await get('/board?limit=2');
  const second = await get(`/board?limit=2&after=${first.next}`);
  const rows = [...first.entries, ...second.entries].map(({ rank, player, run }) => [
    rank,
    player.sub,
    run.score,
  ]);
  assert.deepEqual(rows, [
    [1, 'cat', 300],
    [2, 'ann', 200],
    [3, 'bob', 200],
  ]);
  assert.equal(second.next, null);
  const { id, ...person } = first.entries[1].player;
  assert.deepEqual(person, {
    sub: 'ann',
    name: 'Zoë',
    fields: { email: 'zoe@shop.example', terms: true },
    consents: { terms: '2027-06-02T10:00:20.000Z' },
    prizes: [{ id: 'silver', text: 'Silver', code: 'SILVER' }],
    nameHidden: false,
    banned: false,
    erased: false,
  });
  assert.equal((await get(`/players/${id}`)).player.sub, 'ann');

  const { runs, totalRuns } = await get('/players/cat');
  assert.deepEqual([totalRuns, runs[0].score, runs[1].score], [2, 300, 50]);
  const unlisted = await bodyOf(admin('GET', `/runs/${runs[1].id}`));
  assert.deepEqual(unlisted.replay, replay);
  const figures = { score: 50, duration: 20, elapsed: 300, pace: 6, accuracy: 0.5 };
  assert.deepEqual(unlisted.run, { id: '3', time: '2027-06-02T10:05:40.000Z', ...figures });
});

it('finds a player by name, answer, sub or code, and takes the search as plain text', async (t) => {
  const { enter, get, upload } = await start(t);
  await bodyOf(upload('gold', 'WIN-1'));
  await enter('ann', 3, { name: 'Zoë 100%', fields: { email: 'Zoe@shop.example' } });
  await enter('bob/7', 1, { fields: { name: 'Say "hi"' } });
  const searches = {
    zoë: ['ann'],
    ' ZOE@SHOP ': ['ann'],
    'win-1': ['ann'],
    '%': ['ann'],
    _: [],
    'b/7': ['bob/7'],
    '"hi"': ['bob/7'],
    "' or ''='": [],
  };
  for (const [search, subs] of Object.entries(searches)) {
    assert.deepEqual(
      subsOf((await get(`/players?${new URLSearchParams({ search })}`)).players),
      subs,
      search,
    );
  }
  assert.equal((await get('/players/bob%2F7')).player.sub, 'bob/7');
});

it('hides a name and bans a player, and undoes both', async (t) => {
  const { enter, ask, get } = await start(t);
  const ann = await enter('ann', 2, { name: 'Ann' });
  await enter('bob', 1, { name: 'Bob' });
  const change = (body) => bodyOf(ask('PATCH', '/players/ann', body));
  const board = async () => (await bodyOf(ann.board())).entries.map(({ rank, name }) => `${rank} ${name}`);

  assert.equal((await change({ nameHidden: true })).player.name, 'Ann');
  await bodyOf(ann.me('PATCH', { name: 'Anne' }));
  assert.deepEqual(await board(), ['1 null', '2 Bob']);

  await change({ banned: true });
  await change({ banned: true });
  assert.deepEqual(await board(), ['1 Bob']);
  assertRefused(await ann.ticket(), 403, 'banned');
  assert.deepEqual(subsOf((await get('/players?banned=true')).players), ['ann']);

  await change({ banned: false });
  await change({ banned: false, nameHidden: false });
  assert.deepEqual(await board(), ['1 Anne', '2 Bob']);
  assert.equal((await get('/board')).total, 2);
});

it('refuses the run of a player who is banned in mid-run, and takes it once they are let back', async (t) => {
  const { clock, enter, ask } = await start(t);
  const ann = await enter('ann', 1);
  const ticket = await bodyOf(ann.ticket());
  clock.advance(MINUTE);

  await bodyOf(ask('PATCH', '/players/ann', { banned: true }));
  assertRefused(await ann.submit(ticket, replayOf(ticket, 2)), 403, 'banned');
  await bodyOf(ask('PATCH', '/players/ann', { banned: false }));
  assert.equal((await bodyOf(ann.submit(ticket, replayOf(ticket, 2)))).best, 100);
});

it('leaves nothing in SQLite’s files of a player who erases themselves', { skip: !!POSTGRES }, async (t) => {
  const server = await start(t, { players: 'signed-in', fields });
  const player = await server.enter('sub-of-ann', 3, { name: 'Annabel' });
  const files = () => bytesOf(server.database) + bytesOf(`${server.database}-wal`);
  assert.ok(files().includes('Annabel'));
  await bodyOf(player.me('DELETE'));
  assert.ok(!/Annabel|sub-of-ann/.test(files()), 'The files still have it.');
});

it('erases one player or all, gives nothing back, and leaves other contests alone', async (t) => {
  const summer = { ...MOLES, players: 'signed-in', fields, prizes, triesPerDay: 2 };
  const server = await start(t, {}, { config: { contests: { summer, winter: summer } } });
  const { enter, ask, get } = server;
  await bodyOf(server.upload('gold', 'G1\nG2\nG3'));
  const details = (name) => ({ name, fields: { email: `${name}@shop.example`, terms: true } });
  const ann = await enter('sub-of-ann', 3, details('Annabel'));
  await enter('sub-of-bob', 3, details('Roberto'));
  const elsewhere = server.as(await signIn({ sub: 'cat' }), 'winter');
  await elsewhere.play(1);
  await bodyOf(elsewhere.me('PATCH', { name: 'Cat' }));
  await bodyOf(ask('POST', '/draws', { winners: 2 }));

  async function assertGone(pattern) {
    const shown = await Promise.all(['/board', '/players', '/draws', '/export.csv'].map(get));
    assert.doesNotMatch(JSON.stringify(shown), pattern);
    if (POSTGRES) return;
    for (const end of ['', '-wal'])
      assert.ok(!pattern.test(bytesOf(server.database + end)), `The file${end} has it.`);
  }

  const { player, runs } = await bodyOf(ask('DELETE', '/players/sub-of-ann'));
  assert.deepEqual([player.erased, player.name, player.fields, runs], [true, null, {}, []]);
  await assertGone(/Annabel|sub-of-ann/);
  assert.equal((await get('/board')).total, 1);

  assert.deepEqual(await bodyOf(ask('DELETE', '/personal-data?confirm=summer')), { erased: 1 });
  await assertGone(/Roberto|sub-of-bob/);
  assert.deepEqual(await bodyOf(ann.board()), { total: 0, entries: [] });
  assert.equal((await get('/draws')).draws[0].winners.length, 2);
  assert.equal((await bodyOf(elsewhere.board())).entries[0].name, 'Cat');

  assert.equal((await ann.play(6)).prize, null);
  assertRefused(await ann.ticket(), 403, 'no-tries');
});

it('exports each player and period for Excel, with no formula', async (t) => {
  const server = await start(t, { board: 'daily', timeZone: 'Europe/Berlin' });
  const { enter, ask, clock } = server;
  await bodyOf(server.upload('gold', '007'));
  await enter('ann', 2, { name: 'Zoë "Z", 王', fields: { email: 'zoe@shop.example', terms: true } });
  await enter('ann', 3);
  await enter(' =1+1', 1, { name: '@SUM(A1)', fields: { name: 'x;=1+1,"-2' } });
  clock.set('2027-11-01T10:00:00Z');
  await enter('ann', 1);
  await bodyOf(ask('POST', '/draws', { winners: 1, minScore: 300 }));

  const { headers, body } = await ask('GET', '/export.csv');
  assert.equal(headers.get('Content-Type'), 'text/csv; charset=utf-8');
  assert.equal(headers.get('Content-Disposition'), 'attachment; filename="summer.csv"');
  assert.equal(headers.get('Cache-Control'), 'no-store');
  const ann = 'zoe@shop.example,yes,2027-06-02T12:00:20+02:00,,gold | silver,007 | SILVER,1';
  assert.deepEqual(body.split('\r\n'), [
    '\uFEFFrank,id,name,score,time,period,email,terms,terms given,name (field),prizes,codes,draws',
    `1,ann,"Zoë ""Z"", 王",300,2027-06-02T12:00:40+02:00,2027-06-02,${ann}`,
    `2,' =1+1,'@SUM(A1),100,2027-06-02T12:01:00+02:00,2027-06-02,,no,,"x;'=1+1,'""-2",,,`,
    `1,ann,"Zoë ""Z"", 王",100,2027-11-01T11:00:20+01:00,2027-11-01,${ann}`,
    '',
  ]);
  const semicolons = await server.get('/export.csv?separator=semicolon');
  assert.deepEqual(parse(semicolons, { bom: true, delimiter: ';' }), parse(body, { bom: true }));
});

it('exports a board of several pages whole and in order', async (t) => {
  const { services, get } = await start(t);
  const count = 1201;
  await fillBoard(services.db, count);
  const rows = parse(await get('/export.csv'), { bom: true, columns: true });
  const expected = Array.from({ length: count }, (_, index) => index + 1).sort(
    (a, b) => (b % 7) - (a % 7) || a - b,
  );
  assert.deepEqual(
    rows.map(({ rank, id }) => [rank, id]),
    expected.map((id, index) => [String(index + 1), `player-${id}`]),
  );
});

it('breaks the connection if an export fails half-way, so that no short file passes for whole', async (t) => {
  const { services, enter, ask, log } = await start(t);
  await enter('ann', 1);
  await services.db.schema.dropTable('awards').execute();
  await assert.rejects(ask('GET', '/export.csv'), TypeError);
  assert.ok(log.some(({ msg }) => msg === 'An export failed.'));
});

it('draws among those who qualify, and records it', async (t) => {
  const { enter, ask, get } = await start(t);
  await enter('ann', 2, { fields: { email: 'ann@shop.example', terms: true } });
  await enter('ann', 3);
  await enter('bob', 2, { fields: { email: 'bob@shop.example', terms: false, name: '"terms":true' } });
  await enter('low', 1);
  for (const sub of ['banned', 'erased']) await enter(sub, 3);
  await bodyOf(ask('PATCH', '/players/banned', { banned: true }));
  await bodyOf(ask('DELETE', '/players/erased'));
  const draw = (terms) => ask('POST', '/draws', { winners: 5, minScore: 200, ...terms });

  const first = await bodyOf(draw({ withFields: true }));
  assert.deepEqual(
    [first.candidates, first.wanted, first.winners[0].score, winnersOf(first)],
    [1, 5, 300, ['ann']],
  );
  const second = await bodyOf(draw());
  assert.deepEqual(winnersOf(second), ['bob']);
  assertRefused(await draw(), 409, 'no-candidates');
  assert.deepEqual(await get('/draws'), { draws: [second, first] });
  assert.deepEqual(winnersOf(await bodyOf(draw({ repeatWinners: true }))), ['ann', 'bob']);

  // A fair draw leaves one of three out of sixty with a chance below one in ten billion.
  const seen = new Set();
  for (let left = 60; left > 0 && seen.size < 3; left--) {
    seen.add(...winnersOf(await bodyOf(draw({ winners: 1, minScore: 0, repeatWinners: true }))));
  }
  assert.equal(seen.size, 3);
});

it('holds a draw back while a run that would take part may still arrive', async (t) => {
  const { enter, ask, get, clock } = await start(t, { board: 'daily' });
  await enter('ann', 1);
  clock.advance(24 * HOUR);
  const bob = await enter('bob', 1);
  const ticket = await bodyOf(bob.ticket());
  const draw = (terms) => ask('POST', '/draws', { winners: 5, repeatWinners: true, ...terms });

  const refused = await draw();
  assertRefused(refused, 409, 'open-tickets');
  assert.equal(refused.headers.get('Retry-After'), String(20 + 3600 + 60));
  assert.deepEqual(await get('/draws'), { draws: [] });
  assert.deepEqual(winnersOf(await bodyOf(draw({ period: '2027-06-02' }))), ['ann']);

  clock.advance(MINUTE);
  await bodyOf(bob.submit(ticket, replayOf(ticket, 6)));
  assert.deepEqual(winnersOf(await bodyOf(draw({ minScore: 300 }))), ['bob']);

  await bodyOf(bob.ticket());
  clock.advance(3680_000);
  assert.deepEqual(winnersOf(await bodyOf(draw())), ['ann', 'bob']);
});
