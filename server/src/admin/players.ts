// Players as the organiser sees them: finding them, hiding a name and banning.
import { sql } from 'kysely';
import type { Contest } from '../config/schema.js';
import { relistEntrant, unlistEntrant } from '../contest/board.js';
import { changeContest } from '../contest/contests.js';
import { answersOf, consentsOf, type Entrant } from '../contest/entrants.js';
import { describeAward } from '../contest/prizes.js';
import type { Db } from '../database/tables.js';
import { idOfSub } from '../http/auth.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import type { People, Person } from './answers.js';

const MOST_FOUND = 50;

/** Gives a look-up of those entrants' prizes, best first. No code is kept back. */
export async function prizesByEntrant(db: Db, contest: Contest, entrants: number[]) {
  const awards = entrants.length
    ? await db
        .selectFrom('awards')
        .selectAll()
        .where('entrant', 'in', entrants)
        .orderBy('score', 'desc')
        .execute()
    : [];
  return (entrant: number) =>
    awards.filter((award) => award.entrant === entrant).map((award) => describeAward(contest, award));
}

/** By the entrant's id. */
export async function peopleOf(db: Db, contest: Contest, ids: number[]): Promise<Map<number, Person>> {
  const entrants = ids.length
    ? await db.selectFrom('entrants').selectAll().where('id', 'in', ids).execute()
    : [];
  const prizesOf = await prizesByEntrant(db, contest, ids);
  const describe = (entrant: Entrant): Person => ({
    id: entrant.player,
    sub: entrant.sub,
    name: entrant.name,
    fields: answersOf(entrant),
    consents: Object.fromEntries(
      Object.entries(consentsOf(entrant)).map(([name, time]) => [name, new Date(time).toISOString()]),
    ),
    prizes: prizesOf(entrant.id),
    nameHidden: entrant.name_hidden_at !== null,
    banned: entrant.banned_at !== null,
    erased: entrant.erased_at !== null,
  });
  return new Map(entrants.map((entrant) => [entrant.id, describe(entrant)]));
}

/** `player` is an id or a `sub`. */
export async function entrantNamed(
  { db, secrets }: Services,
  contest: Contest,
  player: string,
): Promise<Entrant> {
  const entrant = await db
    .selectFrom('entrants')
    .selectAll()
    .where('contest', '=', contest.id)
    .where('player', 'in', [player, idOfSub(secrets, player)])
    .executeTakeFirst();
  if (!entrant) throw new Refusal('not-found', { message: 'No player of this contest has that id or sub.' });
  return entrant;
}

/** Whether a column holds that text, in any case that the database can tell. */
export const holds = (column: 'name' | 'sub' | 'fields', text: string) =>
  sql<boolean>`lower(${sql.ref(column)}) like lower(${`%${text.replace(/[\\%_]/g, '\\$&')}%`}) escape '\\'`;

/** By a part of their name, answers or `sub`, or by their whole id or code. The latest come first. */
export async function findPeople(
  db: Db,
  contest: Contest,
  { search, banned }: { search?: string; banned?: boolean },
): Promise<People> {
  let query = db.selectFrom('entrants').select('id').where('contest', '=', contest.id);
  if (banned !== undefined) query = query.where('banned_at', banned ? 'is not' : 'is', null);
  if (search) {
    const holder = db
      .selectFrom('codes')
      .innerJoin('awards', 'awards.code_id', 'codes.id')
      .select('entrant')
      .where('codes.code', 'in', [search, search.toUpperCase()]);
    query = query.where((where) =>
      where.or([
        holds('name', search),
        holds('sub', search),
        holds('fields', JSON.stringify(search).slice(1, -1)),
        where('player', '=', search),
        where('id', 'in', holder),
      ]),
    );
  }
  const found = await query
    .orderBy('id', 'desc')
    .limit(MOST_FOUND + 1)
    .execute();
  const ids = found.slice(0, MOST_FOUND).map(({ id }) => id);
  const people = await peopleOf(db, contest, ids);
  return { players: ids.map((id) => people.get(id)!), more: found.length > MOST_FOUND };
}

/** Both can be undone. A banned player keeps their runs and what they have won. */
export function moderate(
  services: Services,
  contest: Contest,
  { id }: Entrant,
  { nameHidden, banned }: { nameHidden?: boolean; banned?: boolean },
): Promise<void> {
  const since = (isOn: boolean) => (isOn ? services.now() : null);
  return changeContest(services, contest, async (db) => {
    const entrant = db.updateTable('entrants').where('id', '=', id);
    if (nameHidden !== undefined) await entrant.set({ name_hidden_at: since(nameHidden) }).execute();
    if (banned === undefined) return;
    await entrant.set({ banned_at: since(banned) }).execute();
    await (banned ? unlistEntrant : relistEntrant)(db, id);
  });
}
