import { clamp, TICK_RATE, tickAt } from '../../../kit/rules.js';
import { rowYOf } from './layout.js';
import { move, type Raid } from './raid.js';
import { rearm } from './shots.js';
import { FIELD, HELICOPTER, POINTS } from './tuning.js';

/** Returns whether there was room to. */
export function nudge(raid: Raid, direction: 'up' | 'down'): boolean {
  const before = raid.nudged;
  raid.nudged = clamp(before + (direction === 'up' ? -1 : 1), -1, 1);
  return raid.nudged !== before;
}

/** Moves the helicopter on, and past the right edge brings it round a row lower. */
export function fly(raid: Raid): void {
  const { helicopter, referee } = raid;
  const { nudgeSpeed, overshoot, grace } = HELICOPTER;
  const wantedY = () => rowYOf(raid.pass) + raid.nudged * HELICOPTER.nudge;
  helicopter.vy = clamp((wantedY() - helicopter.y) * TICK_RATE, -nudgeSpeed, nudgeSpeed);
  move(helicopter);
  if (helicopter.x < FIELD.width + overshoot) return;
  raid.pass++;
  helicopter.x = -overshoot;
  helicopter.y = wantedY();
  // It comes back blind, so whatever is waiting at the left edge cannot hurt it.
  raid.graceUntil = referee.tick + tickAt(grace);
  rearm(raid);
  referee.award(POINTS.pass, 'pass');
  referee.cue({ type: 'pass', at: helicopter });
}

export function checkCrash(raid: Raid): void {
  const { helicopter, referee } = raid;
  if (!raid.buildingAt(helicopter.x, helicopter.y + helicopter.height / 2, helicopter.width / 2)) return;
  referee.cue({ type: 'crashed', at: helicopter });
  referee.end('crash');
}
