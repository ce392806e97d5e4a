import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { openDatabase } from '../src/database/open.js';
import { emptyLog } from '../src/database/write-ahead-log.js';
import { newDatabase } from './support.js';

it('leaves the log to a backup that is reading, and empties it once that is done', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const path = await newDatabase(null);
  const { db } = await openDatabase(path);
  const backup = new Sqlite(path);
  t.after(() => (backup.close(), db.destroy()));
  async function sizeAfterASecond() {
    t.mock.timers.tick(1000);
    await setImmediate();
    return statSync(`${path}-wal`).size;
  }

  backup.exec('begin; select * from entrants');
  await emptyLog({ db });
  assert.notEqual(await sizeAfterASecond(), 0);
  backup.exec('commit');
  assert.equal(await sizeAfterASecond(), 0);

  const { rows } = await sql`pragma busy_timeout`.execute(db);
  assert.deepEqual(rows, [{ timeout: 5000 }], 'Other statements still wait for their turn.');
});
