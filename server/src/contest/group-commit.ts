// Runs that wait for a contest's lock share one transaction, and so one wait for the lock and one for the disk.
import type { Contest } from '../config/schema.js';
import type { Db } from '../database/tables.js';
import type { Services } from '../services.js';
import { changeContest } from './contests.js';

type Change<Result = unknown> = (transaction: Db) => Promise<Result>;

interface Group {
  changes: Change[];
  /** What each change gave, once they are all committed. */
  results: Promise<unknown[]>;
}

/** A larger group would save little more, and keep readers of the board waiting. */
const LARGEST_GROUP = 8;

/** Each contest's latest group, until its transaction begins. */
const waiting = new WeakMap<Contest, Group>();

function groupWithRoom(services: Pick<Services, 'db' | 'pool' | 'now'>, contest: Contest): Group {
  const latest = waiting.get(contest);
  if (latest && latest.changes.length < LARGEST_GROUP) return latest;

  const changes: Change[] = [];
  function close() {
    if (waiting.get(contest)?.changes === changes) waiting.delete(contest);
  }
  async function changeAll(transaction: Db) {
    close();
    const results = [];
    for (const change of changes) results.push(await change(transaction));
    return results;
  }
  const group = { changes, results: changeContest(services, contest, changeAll).finally(close) };
  waiting.set(contest, group);
  return group;
}

/**
 * As {@link changeContest}, but `change` should throw only for a fault, which sends its whole group to the back of the
 * queue. It must also be safe to repeat, since a commit that seems to fail may only have lost its answer.
 */
export async function changeInGroup<Result>(
  services: Pick<Services, 'db' | 'pool' | 'now'>,
  contest: Contest,
  change: Change<Result>,
): Promise<Result> {
  const { changes, results } = groupWithRoom(services, contest);
  const index = changes.push(change) - 1;
  try {
    return (await results)[index] as Result;
  } catch (error) {
    if (changes.length === 1) throw error;
    // One failure has undone them all. Tried again alone, only the one at fault fails.
    return changeContest(services, contest, change);
  }
}
