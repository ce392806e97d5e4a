import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { openDatabase } from '../src/database/open.js';
import { transact } from '../src/database/transaction.js';
import { newDatabase } from './support.js';

it('lets other work in between SQLite’s transactions, which keep their order through a failure', async (t) => {
  const database = await openDatabase(await newDatabase(null));
  t.after(() => database.db.destroy());
  const order = [];
  const outcomes = await Promise.allSettled(
    ['first', 'second', 'third'].map((name) =>
      transact(database, async () => {
        order.push(name);
        if (name === 'first') void setImmediate().then(() => order.push('other'));
        if (name === 'second') throw new Error('Refused.');
      }),
    ),
  );
  assert.deepEqual(order, ['first', 'other', 'second', 'third']);
  assert.deepEqual(
    outcomes.map(({ status }) => status),
    ['fulfilled', 'rejected', 'fulfilled'],
  );
});
