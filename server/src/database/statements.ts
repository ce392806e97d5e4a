// Kysely prepares each statement anew, which takes either database longer than running it. These keep them.
import { hash } from 'node:crypto';
import type { PostgresPool, PostgresPoolClient, SqliteDatabase, SqliteStatement } from 'kysely';
import type Sqlite from 'libsql';
import type pg from 'pg';

const MOST_PARAMETERS = 20;

/** Lists of any length would make statements without end, so one with a long list is not kept. */
const isWorthKeeping = (sql: string) => (sql.match(/\?|\$\d/g)?.length ?? 0) <= MOST_PARAMETERS;

export function keepingSqliteStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      if (isWorthKeeping(sql)) statements.set(sql, statement);
      return statement;
    },
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}

/** A connection keeps each statement that has a name. Named after its text, it means the same on every server. */
export const keepingPostgresStatements = (pool: pg.Pool): PostgresPool => ({
  async connect() {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]) =>
      client.query({ text, values, name: isWorthKeeping(text) ? hash('sha1', text) : undefined });
    // Kysely's type also has a form for cursors, which nothing here uses.
    return { query, release: client.release } as unknown as PostgresPoolClient;
  },
  end: () => pool.end(),
});
