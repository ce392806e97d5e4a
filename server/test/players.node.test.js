import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  assertRefused,
  bodyOf,
  MINUTE,
  MOLES,
  PLAYER_SECRET,
  query,
  replayOf,
  signIn,
  startContest,
} from './support.js';

const fields = [
  { name: 'email', type: 'email', label: 'E-mail', required: true },
  { name: 'town' },
  { name: 'news', type: 'checkbox' },
];
const EMPTY = { name: null, fields: {}, best: null, rank: null, prizes: [], triesLeft: null };

it('knows an anonymous player by a token that it does not keep', async (t) => {
  const server = await startContest(t);
  const { status, body } = await server.request('POST', '/v1/players');
  assert.equal(status, 201);
  assert.deepEqual(await bodyOf(server.as(body.token).me()), EMPTY);

  await bodyOf(server.as(body.token).ticket());
  const [{ player: kept }] = await query(server.database, 'select player from entrants');
  const { token: foreign } = await (await startContest(t)).newPlayer();
  const altered = [body.token.slice(0, 32), `${body.token}0`, `!${body.token.slice(1)}`];
  for (const token of [undefined, 'guess', kept, foreign, ...altered, await signIn({ sub: 'ana' })]) {
    const answer = await server.as(token).ticket();
    assertRefused(answer, 401, 'unauthorized');
    assert.equal(answer.headers.get('WWW-Authenticate'), 'Bearer');
  }
});

it('knows a signed-in player by the sub of a good JWT alone', async (t) => {
  const server = await startContest(t, { contest: { players: 'signed-in', triesPerDay: 3 } });
  const now = server.clock.now() / 1000;
  const player = server.as(await signIn({ sub: '42', exp: now + 60 }));
  const ticket = await bodyOf(player.ticket());

  const [, claims] = player.token.split('.');
  for (const token of [
    (await server.newPlayer()).token,
    await signIn({ sub: '42' }, 'another secret'),
    await signIn({ sub: '42' }, PLAYER_SECRET, 'HS512'),
    `${Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url')}.${claims}.`,
    await signIn({ sub: '42', exp: undefined }),
    await signIn({ sub: '42', nbf: now + 3600 }),
    await signIn({ sub: '' }),
    await signIn({ sub: 'a\0b' }),
    await signIn({}),
    'a.b.c',
  ]) {
    assertRefused(await server.as(token).me(), 401, 'unauthorized');
  }

  server.clock.advance(MINUTE);
  assertRefused(await player.submit(ticket, replayOf(ticket)), 401, 'unauthorized');
  const renewed = server.as(await signIn({ sub: 42 }));
  assert.equal((await bodyOf(renewed.submit(ticket, replayOf(ticket)))).score, 50);
  assert.equal((await bodyOf(renewed.me())).triesLeft, 2);
  assert.equal((await bodyOf(server.as(await signIn({ sub: '43' })).me())).best, null);
});

it('takes a name of up to 24 characters in any script, as text', async (t) => {
  const player = await (await startContest(t)).newPlayer();
  const rename = (name) => player.me('PATCH', { name });
  const scripts = ['Zoë', '山田 太郎', 'محمد', 'می‌خواهم', 'श्रीकृष्ण', '👨‍👩‍👧‍👦'.repeat(24), 'x'.repeat(24)];
  const innocent = [
    'Scunthorpe',
    'Cassandra',
    'Fukuda',
    'Yamashita',
    'Analía',
    'Dickson',
    'Cummings',
    'Hancock',
    'Assia',
  ];
  for (const name of [...scripts, ...innocent, '<b>Bo</b>', "'); drop table runs;--", '=1+1']) {
    assert.equal((await rename(name)).body.name, name);
  }
  assert.equal((await bodyOf(rename('  Zoe\u0308 \t B '))).name, 'Zoë B');

  const abusive = [
    'fuck',
    'FuCk you',
    'sh1t',
    'fuuuck',
    'ｆｕｃｋ',
    'fu\u200bck',
    'f u c k',
    'f.u.c.k',
    'Fukuda fuck',
  ];
  for (const name of [...abusive, 'x'.repeat(25), 'a\0b', '\u202eabc', `a${'\u0301'.repeat(20)}`, '\ud800']) {
    const answer = await rename(name);
    assert.equal(answer.body.reason, 'name', name);
    assertRefused(answer, 422, 'name');
  }
  assert.equal((await bodyOf(player.me())).name, 'Zoë B');
  for (const blank of ['', ' ', '\u200b', null]) assert.equal((await bodyOf(rename(blank))).name, null);
});

it('changes only the fields that are named, and nothing if one is wrong', async (t) => {
  const server = await startContest(t, { contest: { fields } });
  const player = await server.newPlayer();
  const fill = (answers, name) => player.me('PATCH', { name, fields: answers });
  await bodyOf(fill({ email: ' zoë+x@bücher.example ', town: '007', news: true }, 'Zoë'));
  const saved = { ...EMPTY, name: 'Zoë', fields: { email: 'zoë+x@bücher.example', news: true } };
  assert.deepEqual(await bodyOf(fill({ town: null })), saved);

  for (const [field, value] of [
    ['email', 'zoe@shop'],
    ['email', 'a@b.example, c@d.example'],
    ['email', true],
    ['news', 'yes'],
    ['town', 'x'.repeat(501)],
    ['town', 'a\r\nb'],
    ['town', 'a\0b'],
  ]) {
    const answer = await fill({ [field]: value }, 'Bo');
    assertRefused(answer, 422, 'field');
    assert.equal(answer.body.field, field);
  }
  for (const body of [
    { fields: { age: '9' } },
    { fields: { constructor: 'x' } },
    { best: 9000 },
    { name: 7 },
    [],
  ]) {
    assertRefused(await player.me('PATCH', body), 400, 'invalid');
  }
  for (const [body, type] of [
    ['{"name":', 'application/json'],
    ['name=Bo', 'application/x-www-form-urlencoded'],
  ]) {
    const options = { token: player.token, body, headers: { 'Content-Type': type } };
    assertRefused(await server.request('PATCH', '/v1/contests/summer/me', options), 400, 'invalid');
  }
  assert.deepEqual(await bodyOf(player.me()), saved);
});

it('notes when consent was given, until it is taken back', async (t) => {
  const server = await startContest(t, { contest: { fields } });
  const player = await server.newPlayer();
  const given = server.clock.now();
  for (const [news, consents] of [
    [true, { news: given }],
    [true, { news: given }],
    [false, {}],
  ]) {
    await bodyOf(player.me('PATCH', { fields: { news } }));
    assert.deepEqual(await query(server.database, 'select consents from entrants'), [
      { consents: JSON.stringify(consents) },
    ]);
    server.clock.advance(MINUTE);
  }
});

it('keeps what is personal off the public routes, out of caches and out of the log', async (t) => {
  const prizes = [{ id: 'gold', score: 0, text: 'Gold', code: 'private-code' }];
  const config = { contests: { summer: { ...MOLES, players: 'signed-in', fields, prizes } } };
  const server = await startContest(t, { config });
  const player = server.as(await signIn({ sub: 'private-sub' }));
  await bodyOf(player.me('PATCH', { fields: { email: 'private@shop.example' } }));
  await player.play(1);

  for (const path of ['/v1/contests/summer', '/v1/contests/summer/board?around=me', '/v1/runs/1/replay']) {
    const body = await bodyOf(server.request('GET', path, { token: player.token }));
    assert.doesNotMatch(JSON.stringify(body), /private/);
  }
  for (const { headers } of [await player.me(), await player.ticket(), await player.board('around=me')]) {
    assert.equal(headers.get('Cache-Control'), 'no-store');
  }
  assert.doesNotMatch(JSON.stringify(server.log), new RegExp(`private|${player.token}`));
});

it('erases a player’s name, fields, sub and runs, and lets them come back', async (t) => {
  const server = await startContest(t, { contest: { fields, players: 'signed-in' } });
  const player = server.as(await signIn({ sub: 'private-sub' }));
  assert.deepEqual(await bodyOf(player.me('DELETE')), EMPTY);
  await bodyOf(
    player.me('PATCH', { name: 'private', fields: { email: 'private@shop.example', news: true } }),
  );
  const [used, open] = [await bodyOf(player.ticket()), await bodyOf(player.ticket())];
  server.clock.advance(MINUTE);
  await bodyOf(player.submit(used, replayOf(used)));

  assert.deepEqual(await bodyOf(player.me('DELETE')), EMPTY);
  assert.doesNotMatch(JSON.stringify(await query(server.database, 'select * from entrants')), /private|news/);
  assert.deepEqual(await query(server.database, 'select id from runs'), []);
  assert.deepEqual(await bodyOf(player.board()), { total: 0, entries: [] });
  assertRefused(await player.submit(used, replayOf(used)), 409, 'used');

  // The organiser must be able to tell whose run it is.
  await bodyOf(player.submit(open, replayOf(open)));
  assert.deepEqual(await query(server.database, 'select sub, erased_at from entrants'), [
    { sub: 'private-sub', erased_at: null },
  ]);
});
