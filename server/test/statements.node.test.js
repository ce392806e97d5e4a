import assert from 'node:assert/strict';
import { it } from 'node:test';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { openDatabase } from '../src/database/open.js';
import { keepingSqliteStatements } from '../src/database/statements.js';
import { newDatabase, POSTGRES } from './support.js';

const numbers = (length) => Array.from({ length }, (_, index) => index);

it('prepares a statement once on SQLite, unless it has a long list', (t) => {
  const database = keepingSqliteStatements(new Sqlite(':memory:'));
  t.after(() => database.close());
  const prepare = (length) => database.prepare(`select 1 in (${numbers(length).map(() => '?')})`);
  assert.equal(prepare(3), prepare(3));
  assert.notEqual(prepare(500), prepare(500));
});

it('does the same on PostgreSQL', { skip: !POSTGRES && 'It needs PostgreSQL.' }, async (t) => {
  const { db } = await openDatabase(await newDatabase());
  t.after(() => db.destroy());
  const kept = await db.connection().execute(async (connection) => {
    for (const length of [3, 3, 500, 500]) {
      await connection.selectFrom('draws').select('id').where('id', 'in', numbers(length)).execute();
    }
    return sql`select cardinality(parameter_types) as parameters, generic_plans + custom_plans as uses
      from pg_prepared_statements where statement like 'select "id" from "draws"%'`.execute(connection);
  });
  assert.deepEqual(kept.rows, [{ parameters: 3, uses: 2 }]);
});
