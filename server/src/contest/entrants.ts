// A player in one contest: their name and answers.
import { z } from 'zod';
import type { Contest, Field } from '../config/schema.js';
import type { Db, Row } from '../database/tables.js';
import { transact } from '../database/transaction.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import { readName } from './names.js';

export interface Player {
  id: string;
  /** Only a signed-in player has one. */
  sub: string | null;
}

export type Entrant = Row<'entrants'>;
export type Answers = Record<string, string | boolean>;

export interface Details {
  name?: string | null;
  fields?: Record<string, string | boolean | null>;
}

const LONGEST_ANSWER = 500;
const emailAddress = z.email({ pattern: /^[^\s@]+@[^\s@.,]+(\.[^\s@.,]+)+$/ }).max(254);

export const findEntrant = (db: Db, contest: Contest, player: Pick<Player, 'id'>) =>
  db
    .selectFrom('entrants')
    .selectAll()
    .where('contest', '=', contest.id)
    .where('player', '=', player.id)
    .executeTakeFirst();

/** Finds or adds the player's row, and locks it until the transaction ends. */
export const enter = (db: Db, contest: Contest, { id, sub }: Player, now: number): Promise<Entrant> =>
  db
    .insertInto('entrants')
    .values({ contest: contest.id, player: id, sub, created_at: now })
    .onConflict((conflict) => conflict.columns(['contest', 'player']).doUpdateSet({ sub, erased_at: null }))
    .returningAll()
    .executeTakeFirstOrThrow();

export const answersOf = ({ fields }: Pick<Entrant, 'fields'>) => JSON.parse(fields) as Answers;

/** When each ticked box was ticked. */
export const consentsOf = ({ consents }: Pick<Entrant, 'consents'>) =>
  JSON.parse(consents) as Record<string, number>;

export function hasRequiredFields(contest: Contest, entrant: Pick<Entrant, 'fields'>): boolean {
  const answers = answersOf(entrant);
  return contest.fields.every(
    ({ name, required }) => !required || (Object.hasOwn(answers, name) && answers[name]),
  );
}

/** Gives null for an answer that was taken back. */
function readAnswer(field: Field, given: string | boolean | null): string | boolean | null {
  const answer = typeof given === 'string' ? given.trim().normalize() : given;
  if (answer === null || answer === '') return null;
  const refuse = (detail: string) =>
    new Refusal('field', { field, detail: `"${field.name}" must be ${detail}.` });

  if (field.type === 'checkbox') {
    if (typeof answer !== 'boolean') throw refuse('true or false');
    return answer;
  }
  if (typeof answer !== 'string' || answer.length > LONGEST_ANSWER || /[\p{Cc}\p{Cs}]/u.test(answer)) {
    throw refuse(`one line of text, of up to ${LONGEST_ANSWER} characters`);
  }
  if (field.type === 'email' && !emailAddress.safeParse(answer).success) throw refuse('an e-mail address');
  return answer;
}

function readAnswers(contest: Contest, given: Details['fields'] = {}) {
  return Object.entries(given).map(([name, answer]) => {
    const field = contest.fields.find((known) => known.name === name);
    if (field) return [name, readAnswer(field, answer)] as const;
    const known = contest.fields.map((other) => other.name).join(', ') || 'none';
    throw new Refusal('invalid', {
      detail: `There is no field "${name.slice(0, 64)}". There are: ${known}.`,
    });
  });
}

/** Changes what `details` names, and leaves the rest. */
export function saveDetails(
  { db, pool, now }: Pick<Services, 'db' | 'pool' | 'now'>,
  contest: Contest,
  player: Player,
  details: Details,
): Promise<Entrant> {
  const name = typeof details.name === 'string' ? readName(details.name) : details.name;
  const changes = readAnswers(contest, details.fields);

  return transact({ db, pool }, async (transaction) => {
    const entrant = await enter(transaction, contest, player, now());
    const answers = Object.entries({ ...answersOf(entrant), ...Object.fromEntries(changes) });
    const given = answers.filter(([, answer]) => answer !== null);
    const earlier = new Map(Object.entries(consentsOf(entrant)));
    const consents = given
      .filter(([, answer]) => answer === true)
      .map(([field]) => [field, earlier.get(field) ?? now()]);
    return transaction
      .updateTable('entrants')
      .set({
        name,
        fields: JSON.stringify(Object.fromEntries(given)),
        consents: JSON.stringify(Object.fromEntries(consents)),
      })
      .where('id', '=', entrant.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}
