// Removes players' names, answers, `sub` and runs. Their tickets, prizes and any ban stay, so nothing can be had twice.
import type { Contest } from '../config/schema.js';
import type { Db } from '../database/tables.js';
import { emptyLog } from '../database/write-ahead-log.js';
import type { Services } from '../services.js';
import { unlistEntrant } from './board.js';
import { changeContest } from './contests.js';
import type { Entrant } from './entrants.js';

const emptyEntrants = (db: Db, now: number) =>
  db.updateTable('entrants').set({ sub: null, name: null, fields: '{}', consents: '{}', erased_at: now });

export async function erasePlayer(services: Services, contest: Contest, { id }: Entrant): Promise<void> {
  await changeContest(services, contest, async (db) => {
    await emptyEntrants(db, services.now()).where('id', '=', id).execute();
    await unlistEntrant(db, id);
    await db.deleteFrom('runs').where('entrant', '=', id).execute();
  });
  await emptyLog(services);
}

/** Gives how many were not erased already. */
export async function eraseEveryone(services: Services, contest: Contest): Promise<number> {
  const erased = await changeContest(services, contest, async (db) => {
    const { numUpdatedRows } = await emptyEntrants(db, services.now())
      .where('contest', '=', contest.id)
      .where('erased_at', 'is', null)
      .executeTakeFirstOrThrow();
    for (const table of ['score_counts', 'bests', 'runs'] as const) {
      await db.deleteFrom(table).where('contest', '=', contest.id).execute();
    }
    return Number(numUpdatedRows);
  });
  await emptyLog(services);
  return erased;
}
