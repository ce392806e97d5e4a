// Opens SQLite or PostgreSQL behind one query builder, and brings its schema up to date.
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { Logger } from 'pino';
import { StartError } from '../start-error.js';
import { migrationsFor } from './migrations.js';
import { keepingPostgresStatements, keepingSqliteStatements } from './statements.js';
import type { Db, Tables } from './tables.js';

export interface Database {
  db: Db;
  /** Only PostgreSQL has one. */
  pool?: pg.Pool;
}

const OWNER_ONLY = 0o600;
/** How long SQLite waits for another process, in milliseconds. The whole server waits with it. */
export const BUSY_TIMEOUT = 5000;

/** SQLite can undo half a migration, but Kysely does not ask it to. */
class AtomicSqliteDialect extends SqliteDialect {
  override createAdapter() {
    return Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true });
  }
}

function openSqlite(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, 'a', OWNER_ONLY));
  const database = new Sqlite(path);
  database.exec(`
    pragma busy_timeout = ${BUSY_TIMEOUT};
    pragma journal_mode = wal;
    pragma synchronous = full; -- a commit is on the disk before it returns
    pragma foreign_keys = on;
    pragma secure_delete = on; -- erased data is overwritten
  `);
  const dialect = new AtomicSqliteDialect({ database: keepingSqliteStatements(database) });
  return { db: new Kysely<Tables>({ dialect }) };
}

function openPostgres(connectionString: string, log: Logger): Database {
  // Times, ids and counts are bigints, and all fit a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 10_000,
    async onConnect(client) {
      // Unheard, a lost connection would end the process. A query that was using it fails by itself.
      client.on('error', () => {});
      // A server that freezes while it holds a contest's lock must not stop the others for long.
      // PgBouncer would refuse this as an option of the connection.
      await client.query(`set idle_in_transaction_session_timeout = '30s'`);
    },
  });
  pool.on('error', (error) => log.warn({ err: error }, 'A connection to the database was lost.'));
  const dialect = new PostgresDialect({ pool: keepingPostgresStatements(pool) });
  return { db: new Kysely<Tables>({ dialect }), pool };
}

async function migrate({ db, pool }: Database): Promise<void> {
  const migrations = migrationsFor(pool ? 'postgres' : 'sqlite');
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration/.test(String(error))) throw new Error('a newer release has used it');
  if (error) throw error;
}

/** `location` is a postgres:// address, or the path of an SQLite file. */
export async function openDatabase(location: string, log: Logger): Promise<Database> {
  const scheme = /^(\w{2,}):\/\//.exec(location)?.[1];
  if (scheme && !/^postgres(ql)?$/.test(scheme)) {
    throw new StartError(`The database must be a file's path or a postgres:// address, not ${scheme}://.`);
  }
  let database;
  try {
    database = scheme ? openPostgres(location, log) : openSqlite(location);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    // The address may hold a password.
    throw new StartError(`${scheme ? 'PostgreSQL' : location} cannot be opened: ${message || code}.`);
  }
}
