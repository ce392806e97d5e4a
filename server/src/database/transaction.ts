import { setImmediate } from 'node:timers/promises';
import type { Database } from './open.js';
import type { Db } from './tables.js';

/** The latest transaction that this server has begun or queued, by what it waits for. */
const latest = new WeakMap<object, Promise<unknown>>();

/**
 * Runs `work` in a transaction. Those that name the same `lock` take turns here, because waiting in the database
 * would take up the connections that readers need. SQLite has only one connection, so there they all do.
 */
export function transact<Result>(
  { db, pool }: Database,
  work: (transaction: Db) => Promise<Result>,
  lock?: object,
): Promise<Result> {
  const run = () => db.transaction().execute(work);
  const queue = pool ? lock : db;
  if (!queue) return run();
  // SQLite answers at once, so without a pause no request would be read until the whole queue was done.
  const takeTurn = () => setImmediate().then(run);
  const result = Promise.resolve(latest.get(queue)).then(takeTurn, takeTurn);
  latest.set(queue, result);
  return result;
}
