import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ADMIN_TOKEN, assertRefused, bodyOf, POSTGRES, query, startContest } from './support.js';

const prizes = [
  { id: 'gold', score: 200, text: 'Gold' },
  { id: 'shared', score: 100_000, text: 'Shared', code: 'ALL' },
];
const PATH = '/contests/summer/prizes/gold/codes';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const ansi = (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1');

async function stockOf({ services }) {
  const rows = await services.db.selectFrom('codes').select('code').orderBy('id').execute();
  return rows.map(({ code }) => code);
}

it('reads the same codes from a file however it was saved', async (t) => {
  const server = await startContest(t, { contest: { prizes } });
  const files = {
    plain: '007\nGRÜN-5€\n"A,1;2"\n',
    'CSV UTF-8': '\uFEFFcode,Wert\r\n007,"1,5"\r\nGRÜN-5€,2\r\n"A,1;2",\r\n,\r\n',
    semicolons: 'Code;Wert, netto\r\n007;1,5\r\nGRÜN-5€;2\r\n"A,1;2";3\r\n;\r\n',
    'Unicode text': utf16('CODE\tNotiz\r\n007\tä\r\nGRÜN-5€\t"zwei\nZeilen"\r\n"A,1;2"\t\r\n'),
    Macintosh: 'code\r007\rGRÜN-5€\r"A,1;2"',
    'a title and a hint': 'sep=;\nSommer 2027;\n\nGutscheincode;Wert\n="007";1\nGRÜN-5€;1\n"A,1;2";1',
    'a comment and a total': '# Exported in June\n007,1\nGRÜN-5€,1\n"A,1;2",1\nTotal,3\n',
    'typed and joined': ' code \n\n 007\u00A0\n\uFEFFcode\r\n\u200BGRÜN-5€ \n"A,1;2"\n\n\n',
  };
  const uploads = Object.entries(files).map(([name, file]) => [name, file, '']);
  uploads.push([
    'Windows',
    ansi('code;Wert\r\n007;1\r\nGRÜN-5€;2\r\n"A,1;2";3\r\n'),
    '?encoding=windows-1252',
  ]);
  for (const [name, file, query] of uploads) {
    assert.deepEqual(await bodyOf(server.admin('POST', PATH + query, file)), { added: 3, skipped: 0 }, name);
    assert.deepEqual(await stockOf(server), ['007', 'GRÜN-5€', 'A,1;2'], name);
    assert.deepEqual(await bodyOf(server.admin('DELETE', PATH)), { removed: 3 });
  }

  await bodyOf(server.upload('gold', ansi('code;Größe\r\n0042;für Müller\r\n')));
  assert.deepEqual(await stockOf(server), ['0042'], 'Accents in other columns need no encoding.');
});

it('refuses a doubtful file whole, and says why', async (t) => {
  const server = await startContest(t, { contest: { prizes } });
  const files = [
    ['', /no codes/],
    ['code\n\n', /no codes/],
    ['A1\n1.23457E+15\n', /Row 2 .* rounded/],
    [utf16('A1\r\n1,23457E+15\r\n'), /Row 2 .* rounded/],
    ['A1\nSAVE,10\n', /Row 2 has "," after “SAVE”/],
    ['code;value\nSAVE,10;5\n', /Row 2 has "," after “SAVE”/],
    ['id,code\n1,A1\n', /later column/],
    ['A1,x\n,A2\n', /Row 2 has nothing in its first column/],
    ['Vouchers\nA1\nA2\n', /“Vouchers” looks like a heading/],
    ['A1\n"A2\nA3\n', /quotation mark/],
    ['A1\n"A2\nA3"\n', /Row 2 is not one line/],
    [`A1\n${'x'.repeat(201)}`, /Row 2 .* over 200/],
    [Buffer.from('PK\x03\x04\x14\0'), /workbook/],
    [Buffer.from('A1\nA2', 'utf16le'), /not one line of text/],
    [{ codes: ['A1'] }, /the CSV file itself/],
  ];
  for (const [file, message] of files) {
    const answer = await server.upload('gold', file);
    assertRefused(answer, 422, 'codes');
    assert.match(answer.body.message, message);
  }
  assertRefused(await server.upload('gold', ansi('A1\nGRÜN\n')), 422, 'encoding');
  assertRefused(await server.admin('POST', `${PATH}?encoding=klingon`, 'A1'), 400, 'invalid');
  assertRefused(await server.upload('shared', 'A1'), 422, 'codes');
  assertRefused(await server.upload('bronze', 'A1'), 404, 'not-found');
  assertRefused(await server.upload('gold', Buffer.alloc(10_000_001, 'A')), 413, 'too-large');
  const headers = { 'Content-Type': 'multipart/form-data; boundary=x' };
  const form = await server.request('POST', `/v1/admin${PATH}`, {
    token: ADMIN_TOKEN,
    body: '--x\r\nA1',
    headers,
  });
  assertRefused(form, 422, 'codes');
  assert.deepEqual(await stockOf(server), []);
});

it('serves those who waited, earliest first, and never takes a won code again', async (t) => {
  const server = await startContest(t, { contest: { prizes } });
  const stock = async () => (await bodyOf(server.admin('GET', '/contests/summer/statistics'))).prizes;
  const players = [];
  for (const hits of [4, 3, 6, 5]) {
    players.push(await server.newPlayer());
    await players.at(-1).play(hits);
  }
  const codes = () => Promise.all(players.map(async ({ me }) => (await bodyOf(me())).prizes[0]?.code));
  assert.deepEqual(await stock(), [
    { id: 'shared', text: 'Shared', score: 100_000, won: 0, left: null, waiting: 0, nextCode: null },
    { id: 'gold', text: 'Gold', score: 200, won: 0, left: 0, waiting: 3, nextCode: null },
  ]);

  assert.deepEqual(await bodyOf(server.upload('gold', '01\n02\n01\n')), { added: 2, skipped: 1 });
  assert.deepEqual(await codes(), ['01', undefined, '02', undefined]);
  assert.deepEqual(await bodyOf(server.upload('gold', '02\n03\n04\n')), { added: 2, skipped: 1 });
  assert.deepEqual(await codes(), ['01', undefined, '02', '03']);
  assert.deepEqual((await stock())[1], { ...prizes[0], won: 3, left: 1, waiting: 0, nextCode: '04' });

  assert.deepEqual(await bodyOf(server.admin('DELETE', PATH)), { removed: 1 });
  assert.deepEqual(await bodyOf(server.upload('gold', '01\n04\n')), { added: 1, skipped: 1 });
});

it('tells PostgreSQL’s planner how large the stock has become', { skip: !POSTGRES }, async (t) => {
  const server = await startContest(t, { contest: { prizes } });
  await bodyOf(server.upload('gold', '01\n02\n03\n'));
  const known = await query(server.database, `select reltuples from pg_class where relname = 'codes'`);
  assert.deepEqual(known, [{ reltuples: 3 }]);
});
