// SQLite's write-ahead log keeps copies of what was erased, until it is emptied.
import { sql } from 'kysely';
import type { Services } from '../services.js';
import { BUSY_TIMEOUT } from './open.js';
import type { Db } from './tables.js';

const RETRY_AFTER = 1000;

const retries = new WeakMap<Db, NodeJS.Timeout>();

/** Says whether it succeeded. It does not wait for another program that is reading, such as a backup. */
const checkpoint = (db: Db): Promise<boolean> =>
  db.connection().execute(async (connection) => {
    const pragma = (text: string) => sql.raw<{ busy: number }>(`pragma ${text}`).execute(connection);
    await pragma('busy_timeout = 0');
    try {
      const { rows } = await pragma('wal_checkpoint(truncate)');
      return !rows[0]!.busy;
    } finally {
      await pragma(`busy_timeout = ${BUSY_TIMEOUT}`);
    }
  });

/** Empties it now, or else keeps trying in the background. */
export async function emptyLog({ db, pool, log }: Pick<Services, 'db' | 'pool' | 'log'>): Promise<void> {
  if (pool || (await checkpoint(db))) return;
  const retry = () =>
    emptyLog({ db, log }).catch((error) =>
      log.warn({ err: error }, 'SQLite’s log may still hold erased data.'),
    );
  clearTimeout(retries.get(db));
  retries.set(db, setTimeout(retry, RETRY_AFTER).unref());
}
