import { createHmac, randomBytes } from 'node:crypto';
import type { Db } from './tables.js';

export const TOKEN_LENGTH = 32;

/** 192 random bits, as text that is safe in an address. */
export const randomToken = (): string => randomBytes((TOKEN_LENGTH * 6) / 8).toString('base64url');

/** 128 bits that only the secret's holder can work out from `text`. */
export const keyedHash = (secret: string, text: string): string =>
  createHmac('sha256', secret).update(text).digest('hex').slice(0, 32);

/** The database's secret of that name. The first server to ask makes it. */
export async function keptSecret(db: Db, name: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value: randomToken() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const kept = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  return kept.value;
}
