// A contest's days and weeks, which turn at midnight in its own time zone.
import { DateTime } from 'luxon';
import type { Contest } from '../config/schema.js';
import { Refusal } from '../http/refusal.js';

/** How long after its day a run that began in time may still arrive, beyond its own length. */
const GRACE = 10 * 60_000;

export const runLength = ({ rules }: Contest): number => Math.ceil(rules.settings.timeLimit * 1000);

export function stateOf({ opens, closes }: Contest, now: number) {
  if (now < opens) return 'not-open';
  return now < closes ? 'open' : 'closed';
}

export const dayOf = ({ timeZone }: Contest, time: number): string =>
  DateTime.fromMillis(time, { zone: timeZone }).toISODate()!;

/** The first moment of the next day. */
export const endOfDay = ({ timeZone }: Contest, day: string): number =>
  DateTime.fromISO(day, { zone: timeZone }).plus({ days: 1 }).startOf('day').toMillis();

/** When the last of a day's tickets lapses. */
export const lapseOf = (contest: Contest, day: string): number =>
  Math.min(endOfDay(contest, day), contest.closes) + runLength(contest) + GRACE;

/** The board that holds a day, or a week such as 2027-W22. Weeks begin on Monday. */
export function periodOf({ board }: Contest, dayOrWeek: string): string {
  if (board === 'all') return 'all';
  if (board === 'daily' && dayOrWeek.includes('W')) {
    throw new Refusal('invalid', { detail: 'period: this board is daily, so name a day such as 2027-06-01' });
  }
  const date = DateTime.fromISO(dayOrWeek, { zone: 'utc' });
  return board === 'daily' ? date.toISODate()! : date.toISOWeekDate()!.slice(0, -2);
}

/** Today's board, or the last one of a contest that has closed. */
export const currentPeriod = (contest: Contest, now: number): string =>
  periodOf(contest, dayOf(contest, Math.min(Math.max(now, contest.opens), contest.closes - 1)));
