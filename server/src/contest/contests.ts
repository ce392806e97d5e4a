// A contest's row in the database: the rules that its runs were made under, and its lock.
import type { Contest } from '../config/schema.js';
import type { Db } from '../database/tables.js';
import { transact } from '../database/transaction.js';
import type { Services } from '../services.js';
import { StartError } from '../start-error.js';

/**
 * Runs `change` in a transaction that holds the contest's lock, on however many servers.
 * Everything that writes its runs, board or prizes goes through here, so no two of those overlap.
 */
export function changeContest<Result>(
  services: Pick<Services, 'db' | 'pool' | 'now'>,
  contest: Contest,
  change: (transaction: Db) => Promise<Result>,
): Promise<Result> {
  async function underLock(db: Db) {
    await db
      .updateTable('contests')
      .set({ changed_at: services.now() })
      .where('id', '=', contest.id)
      .execute();
    return change(db);
  }
  return transact(services, underLock, contest);
}

/**
 * What makes its runs comparable, by the place in the configuration. The rules number is left out: a release raises
 * it, and the organiser could not change it back.
 */
function fixedRulesOf({ rules, board, seed, players, timeZone }: Contest): Record<string, unknown> {
  const settings = Object.entries(rules.recorded).map(([name, value]) => [`settings.${name}`, value]);
  const turnsAtMidnight = board !== 'all' || seed === 'daily';
  return {
    game: rules.game,
    // First, since another mode brings other settings too.
    'settings.mode': rules.settings.mode,
    ...Object.fromEntries(settings),
    board,
    seed,
    players,
    ...(turnsAtMidnight && { timeZone }),
  };
}

/** Notes a contest at the start. Throws if it has runs that were made under other rules. */
export async function registerContest(services: Pick<Services, 'db' | 'pool' | 'now'>, contest: Contest) {
  const { id } = contest;
  const wanted = fixedRulesOf(contest);
  const rules = JSON.stringify(wanted);
  await services.db
    .insertInto('contests')
    .values({ id, rules, changed_at: services.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  await changeContest(services, contest, async (db) => {
    const row = await db
      .selectFrom('contests')
      .select('rules')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const kept = JSON.parse(row.rules) as typeof wanted;
    const changed = Object.keys({ ...kept, ...wanted }).find((name) => kept[name] !== wanted[name]);
    if (!changed) return;
    if (await db.selectFrom('runs').select('id').where('contest', '=', id).limit(1).executeTakeFirst()) {
      throw new StartError(
        `contests.${id} has runs, so its ${changed} cannot change from ${kept[changed] ?? 'the default'} to ` +
          `${wanted[changed] ?? 'the default'}. Change it back, or begin a new contest under another id.`,
      );
    }
    await db.updateTable('contests').set({ rules }).where('id', '=', id).execute();
  });
}
