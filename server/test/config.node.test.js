import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bodyOf, MOLES, newFolder, query, startContest } from './support.js';

const FULL = `# Every key.
contests:
  summer:
    title: Été à la plage
    game: sling-shooter
    settings: { mode: arcade, timeLimit: 60, lives: 0 }
    attributes: { image-backdrop: /files/beach.jpg }
    opens: 2027-06-01
    closes: 2027-06-14
    timeZone: Europe/Berlin
    board: weekly
    seed: daily
    triesPerDay: 3
    ticketLasts: 30min
    players: anonymous
    assists: true
    termsUrl: https://shop.example/terms
    privacyUrl: https://shop.example/privacy
    prizes: [{ id: silver, score: 5000, text: 10% off, code: none }, { id: gold, score: 15000, text: 20% off, code: 007 }]
    fields: [{ name: email, type: email, label: E-mail, required: true }]
    origins: [https://shop.example]
limits: { requestsPerMinute: 600, newPlayersPerHour: 600 }
trustProxy: 0
`;

const termsOf = (server) => bodyOf(server.request('GET', '/v1/contests/summer'));

it('gives the terms, with every setting that was left out pinned', async (t) => {
  const server = await startContest(t, { config: FULL });
  const { settings, ...terms } = await termsOf(server);
  assert.deepEqual(terms, {
    id: 'summer',
    title: 'Été à la plage',
    game: 'sling-shooter',
    state: 'open',
    now: '2027-06-02T10:00:00.000Z',
    opens: '2027-05-31T22:00:00.000Z',
    closes: '2027-06-14T22:00:00.000Z',
    nextDay: '2027-06-02T22:00:00.000Z',
    timeZone: 'Europe/Berlin',
    board: 'weekly',
    seed: 'daily',
    triesPerDay: 3,
    players: 'anonymous',
    assists: true,
    prizes: [
      { id: 'gold', score: 15000, text: '20% off', hasCode: true },
      { id: 'silver', score: 5000, text: '10% off', hasCode: false },
    ],
    fields: [{ name: 'email', type: 'email', label: 'E-mail', required: true }],
    termsUrl: 'https://shop.example/terms',
    privacyUrl: 'https://shop.example/privacy',
  });
  const { mode, timeLimit, lives, difficulty, fieldWidth } = settings;
  assert.deepEqual(
    [mode, timeLimit, lives, difficulty, typeof fieldWidth],
    ['arcade', 60, 0, 'medium', 'number'],
  );
  assert.equal(server.services.config.contests.get('summer').prizes[0].code, '007');
});

it('has defaults for all but the game and its time limit', async (t) => {
  const server = await startContest(t, {
    config: 'contests: { summer: { game: jetpack-run, settings: { timeLimit: 9 }, closes: } }',
  });
  const { title, closes, timeZone, board, seed, triesPerDay, players, assists } = await termsOf(server);
  assert.deepEqual(
    [title, closes, timeZone, board, seed, triesPerDay, players, assists],
    ['summer', null, 'UTC', 'all', 'fresh', null, 'anonymous', false],
  );
  const { limits, trustProxy } = server.services.config;
  assert.deepEqual([limits, trustProxy], [{ requestsPerMinute: 600, newPlayersPerHour: 600 }, 0]);
});

it('reads a file as people save and type it', async (t) => {
  const read = async (config) => (await startContest(t, { config })).services.config.contests;
  const typed = FULL.replace('mode: arcade, timeLimit: 60', 'mode: Arcade, time-limit: 1min')
    .replace('2027-06-01', '"2027-06-01 00:00"')
    .replace('weekly', 'Weekly')
    .replace('assists: true', 'assists: Yes')
    .replace('[https://shop.example]', '[HTTPS://Shop.example/]')
    .replace('30min', '0.5 h');
  assert.deepEqual(await read(`\ufeff---\n${typed}`.replaceAll('\n', ' \r\n')), await read(FULL));
  assert.deepEqual(
    await read(FULL.replace(/(?<=^ *|:) /gm, '\u00a0').replaceAll('\n', '\r')),
    await read(FULL),
  );
});

it('stops at a mistake, with its place and what is accepted', async (t) => {
  for (const [right, wrong, message] of [
    ['triesPerDay', 'triesPerday', /line 13: contests\.summer\.triesPerday is not known here.* triesPerDay,/],
    ['Day: 3', 'Day: 0', /line 13: .*triesPerDay cannot be "0".* whole number from 1/],
    ['game: sling-shooter', 'game: pong', /line 5: contests\.summer\.game .*whack-a-mole/],
    ['    game: sling-shooter\n', '', /line 3: contests\.summer\.game is missing.*whack-a-mole/],
    ['mode: arcade', 'mode: turbo', /line 6: .*settings\.mode .*arcade/],
    ['mode: arcade', 'mode: daily', /settings\.mode .*seed: daily/],
    ['lives: 0', 'livez: 0', /settings\.livez .*lives/],
    ['lives: 0', 'lives: lots', /settings\.lives /],
    ['lives: 0', 'lives: 100000', /settings\.lives /],
    ['lives: 0', 'seed: mine', /settings\.seed .*each ticket/],
    ['lives: 0', 'time-limit: 30', /settings\.time-limit .*twice/],
    ['timeLimit: 60, ', '', /settings\.timeLimit .*ten minutes/],
    ['timeLimit: 60', 'timeLimit: 601', /settings\.timeLimit .*ten minutes/],
    ['image-backdrop', 'time-limit', /line 7: .*attributes\.time-limit changes the rules/],
    ['image-backdrop', 'onclick', /attributes\.onclick cannot be a name/],
    ['2027-06-01', '01/06/2027', /line 8: .*opens .*such as 2027-06-01/],
    ['2027-06-14', '2027-06-31', /line 9: .*closes cannot be "2027-06-31"/],
    ['2027-06-14', '2027-05-31', /closes must be later than opens/],
    ['Europe/Berlin', 'Berlin', /timeZone .*Europe\/Berlin/],
    ['weekly', 'monthly', /board .*all, daily, weekly/],
    ['30min', 'soon', /ticketLasts .*30min/],
    ['https://shop.example/terms', 'javascript:go()', /termsUrl .*https:/],
    ['15000', '15.000', /prizes\.1\.score .*plain digits/],
    ['15000', '15,000', /prizes\.1\.000 is not known here/],
    ['20% off', '20% off, today only', /prizes\.1\.today only is not known here/],
    ['id: gold', 'id: silver', /prizes\.1\.id is used twice/],
    ['type: email', 'type: phone', /fields\.0\.type .*text, email, checkbox/],
    ['[https://shop.example]', '[shop.example]', /origins\.0 .*https:\/\/shop\.example/],
    ['trustProxy: 0', 'trustProxy: true', /line 23: trustProxy .*whole number/],
    ['summer:', 'summer sale:', /line 3: contests\.summer sale cannot be a name/],
    ['    seed: daily', '    seed: daily\n    seed: fresh', /not valid YAML.*unique at line 13/],
    ['    seed', '\tseed', /not valid YAML.*Tabs.* line 12/],
    [FULL, '', /the file must hold keys.*contests/],
  ]) {
    await assert.rejects(startContest(t, { config: FULL.replace(right, wrong), database: 'unused' }), {
      message,
    });
  }
  await assert.rejects(startContest(t, { config: Buffer.from(FULL, 'latin1') }), /Save it as UTF-8/);
});

it('needs a secret for signed-in players', async (t) => {
  const options = { contest: { players: 'signed-in' }, playerSecret: undefined };
  await assert.rejects(startContest(t, options), /contests\.summer .*CONTEST_PLAYER_SECRET/);
});

it('lets the rules change only until there is a run', async (t) => {
  const draft = await startContest(t, { contest: { game: 'jetpack-run', settings: { timeLimit: 5 } } });
  const { database } = draft;
  await draft.stop();
  const server = await startContest(t, { database });
  await (await server.newPlayer()).play(1);
  await server.stop();

  for (const [contest, message] of [
    [
      { game: 'jetpack-run', settings: { timeLimit: 20 } },
      /game cannot change from whack-a-mole to jetpack-run/,
    ],
    [{ settings: { ...MOLES.settings, timeLimit: 30 } }, /timeLimit cannot change from 20 to 30/],
    [{ settings: { ...MOLES.settings, mode: 'rush' } }, /mode cannot change/],
    [{ board: 'daily' }, /board cannot change/],
    [{ seed: 'daily' }, /seed cannot change/],
    [{ players: 'signed-in' }, /players cannot change/],
  ]) {
    await assert.rejects(startContest(t, { contest, database }), { message });
  }
  const settings = { ...MOLES.settings, timeLimit: '20s', difficulty: 'medium' };
  const contest = { title: 'Longer', closes: '2028-01-01', triesPerDay: 9, settings };
  assert.equal((await bodyOf((await startContest(t, { contest, database })).as().board())).total, 1);
});

it('leaves alone a database that a newer release has migrated', async (t) => {
  const { database, stop } = await startContest(t);
  await stop();
  await query(database, `insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`);
  await assert.rejects(startContest(t, { database }), /a newer release has used it/);
});

it('says why a database cannot be opened', async (t) => {
  await assert.rejects(startContest(t, { database: newFolder() }), /cannot be opened/);
  await assert.rejects(
    startContest(t, { database: 'mysql://127.0.0.1/shop' }),
    /postgres:\/\/ address, not mysql/,
  );
});
