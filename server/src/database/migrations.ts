// The schema, step by step. A released step never changes: add another. tables.ts says what the columns mean.
import { sql, type Kysely, type Migration } from 'kysely';

export type DatabaseKind = 'sqlite' | 'postgres';

function firstSchema(kind: DatabaseKind): string[] {
  // With autoincrement, SQLite never gives a deleted row's id to another.
  const serial = kind === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key';
  const clustered = kind === 'sqlite' ? 'without rowid' : '';
  const statements = [
    `create table secrets (name text primary key, value text not null)`,
    `create table contests (id text primary key, rules text not null, changed_at bigint not null)`,

    `create table entrants (
      id ${serial},
      contest text not null references contests,
      player text not null,
      sub text,
      name text,
      fields text not null default '{}',
      consents text not null default '{}',
      created_at bigint not null,
      name_hidden_at bigint,
      banned_at bigint,
      erased_at bigint,
      unique (contest, player)
    )`,

    `create table tickets (
      id text primary key,
      contest text not null,
      entrant bigint not null references entrants,
      day text not null,
      seed text not null,
      idempotency_key text,
      issued_at bigint not null,
      expires_at bigint not null,
      used_at bigint,
      unique (entrant, idempotency_key)
    )`,
    `create index tickets_by_day on tickets (entrant, day)`,
    `create index open_tickets on tickets (contest, expires_at) where used_at is null`,

    `create table runs (
      id ${serial},
      ticket text not null unique references tickets,
      contest text not null,
      entrant bigint not null references entrants,
      day text not null,
      period text not null,
      score bigint not null,
      duration double precision not null,
      stats text not null,
      actions integer not null,
      prize text,
      created_at bigint not null,
      replay text not null
    )`,
    `create index runs_by_entrant on runs (entrant)`,
    `create index runs_by_day on runs (contest, day, entrant, score)`,

    `create table bests (
      contest text not null,
      period text not null,
      entrant bigint not null references entrants,
      score bigint not null,
      run bigint not null unique references runs,
      primary key (entrant, period)
    ) ${clustered}`,
    `create index bests_in_order on bests (contest, period, score desc, run)`,

    `create table score_counts (
      contest text not null,
      period text not null,
      score bigint not null,
      players integer not null,
      primary key (contest, period, score)
    ) ${clustered}`,

    `create table codes (
      id ${serial},
      code text not null unique,
      contest text not null,
      prize text not null,
      given_at bigint
    )`,
    `create index free_codes on codes (contest, prize, id) where given_at is null`,

    `create table awards (
      entrant bigint not null references entrants,
      prize text not null,
      text text not null,
      score bigint not null,
      code text,
      code_id bigint unique references codes,
      created_at bigint not null,
      primary key (entrant, prize)
    )`,

    `create table draws (
      id ${serial},
      contest text not null,
      period text,
      min_score bigint not null,
      wanted integer not null,
      candidates integer not null,
      created_at bigint not null
    )`,
    `create table draw_winners (
      draw bigint not null references draws,
      place integer not null,
      entrant bigint not null references entrants,
      score bigint not null,
      primary key (draw, place)
    )`,
  ];
  // In the shape that rate-limiter-flexible expects. Unlogged, so that counting a request waits for no disk.
  const rateLimits = `create unlogged table rate_limits (
    key varchar(255) primary key,
    points integer not null default 0,
    expire bigint
  )`;
  return kind === 'postgres' ? [...statements, rateLimits] : statements;
}

const migrationOf = (statements: string[]): Migration => ({
  async up(db: Kysely<unknown>) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

export const migrationsFor = (kind: DatabaseKind): Record<string, Migration> => ({
  '001-first-schema': migrationOf(firstSchema(kind)),
});
