import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { root } from '../../../scripts/run.js';
import { newClock, newDatabase, POSTGRES, query, startContest } from '../support.js';
import { FIXTURES, NAMES, publicNames } from './fixtures.js';

const listed = readFileSync(NAMES, 'utf8').trim().split(/\r?\n/);

it('keeps every public name, and lists each new one', async (t) => {
  const names = await publicNames(t);
  assert.deepEqual(
    listed.filter((name) => !names.includes(name)),
    [],
    'These were promised.',
  );
  assert.deepEqual(
    names.filter((name) => !listed.includes(name)),
    [],
    'Run node server/test/compatibility/record.js',
  );
});

it('has every flag, key, public route and reason in the manual', () => {
  const manual = readFileSync(join(root, 'docs/contest-server.md'), 'utf8');
  const words = listed.flatMap((name) => {
    const [, word] =
      /^(?:command |key (?:.*\.)?|refusal\.reason=)(.*)/.exec(name) ??
      /^route (\w+ \/v1\/(?!admin)\S+)/.exec(name) ??
      [];
    return word?.replace(/{(\w+)}/g, ':$1') ?? [];
  });
  assert.ok(words.length > 50);
  assert.deepEqual(
    words.filter((word) => !manual.includes(`${word}\``)),
    [],
  );
});

/** As much of `actual` as `expected` has names for, since a later release may add fields and columns. */
function pick(actual, expected) {
  if (Object(actual) !== actual || Object(expected) !== expected) return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => pick(item, expected[index]));
  return Object.fromEntries(Object.keys(expected).map((name) => [name, pick(actual[name], expected[name])]));
}

const rowsIfCsv = (body) => (typeof body === 'string' ? parse(body, { bom: true, columns: true }) : body);

for (const release of readdirSync(FIXTURES).filter((name) => name !== 'public-api.txt')) {
  it(`opens a database of ${release} whole, and carries its contests on`, async (t) => {
    const read = (name) => readFileSync(join(FIXTURES, release, name));
    const database = await newDatabase();
    if (POSTGRES) await query(database, gunzipSync(read('postgres.sql.gz')).toString());
    else writeFileSync(database, gunzipSync(read('sqlite.db.gz')));

    const { now, exchanges } = JSON.parse(read(POSTGRES ? 'postgres.json' : 'sqlite.json'));
    const options = { config: read('contests.yaml'), database, clock: newClock(now), adminToken: undefined };
    const server = await startContest(t, options);
    for (const { request, ...recorded } of exchanges) {
      const { status, body } = await server.request(...request);
      const expected = rowsIfCsv(recorded.body);
      assert.deepEqual(
        [request[1], status, pick(rowsIfCsv(body), expected)],
        [request[1], recorded.status, expected],
      );
    }
  });
}
