// What a whack does, and what a mole costs that gets away.
import { tickAt } from '../../../../kit/rules.js';
import type { Rush } from './rush.js';
import {
  DECOY_COST,
  FRENZY,
  GOLDEN,
  GRACE,
  HAND,
  MULTIPLIER,
  STUN_TIME,
  SWEEP_POINTS,
  VARIANTS,
} from './tuning.js';
import type { Mole, Variant } from './types.js';

/** Returns the points, as multiplied. */
function award(rush: Rush, base: number, cause: Exclude<Variant, 'decoy'> | 'sweep'): number {
  const points = base * rush.multiplier * (rush.frenzyLeft ? FRENZY.factor : 1);
  rush.referee.award(points, cause);
  return points;
}

function beginFrenzy(rush: Rush): void {
  const { referee } = rush;
  rush.charge = 0;
  rush.frenzyUntil = referee.tick + tickAt(FRENZY.lasts);
  for (const mole of rush.moles) {
    if (mole?.variant === 'decoy') mole.leavesAt = Math.min(mole.leavesAt, referee.tick);
  }
  rush.count('frenzies');
  referee.cue({ type: 'frenzy' });
}

function extendStreak(rush: Rush): void {
  rush.count('streak', ++rush.streak);
  if (rush.isCarefree) return;
  if (rush.multiplier < MULTIPLIER.most && ++rush.steps === MULTIPLIER.steps) {
    rush.steps = 0;
    rush.multiplier++;
    rush.referee.cue({ type: 'multiplied' });
  }
  rush.charge++;
  if (rush.meter >= 1) beginFrenzy(rush);
}

function punish(rush: Rush): void {
  if (rush.multiplier > 1) rush.referee.cue({ type: 'broken' });
  rush.streak = 0;
  rush.steps = 0;
  rush.multiplier = 1;
  rush.charge = Math.floor(rush.charge / 2);
  rush.stunnedUntil = rush.referee.tick + tickAt(STUN_TIME);
}

function strike(rush: Rush, mole: Mole): void {
  const { referee } = rush;
  const { variant, group, hole } = mole;
  mole.lastHitAt = referee.tick;
  mole.hitsLeft--;
  if (!mole.hitsLeft) mole.leavesAt = referee.tick;
  if (variant === 'decoy') {
    rush.addTime(-tickAt(DECOY_COST));
    rush.count('decoys');
    referee.cue({ type: 'exploded', mole });
    punish(rush);
    return;
  }
  rush.count('hits');
  if (mole.hitsLeft) {
    referee.cue({ type: 'hit', mole });
    return;
  }
  if (variant === 'golden') {
    rush.addTime(tickAt(GOLDEN.gift));
    rush.count('golden');
  }
  referee.cue({ type: 'beaten', mole, points: award(rush, VARIANTS[variant].points, variant) });
  rush.count('kills');
  if (group && ++group.beaten === group.size) {
    referee.cue({ type: 'swept', hole, points: award(rush, SWEEP_POINTS * group.size, 'sweep') });
    rush.count('sweeps');
  }
  extendStreak(rush);
}

/** One tap too many, or one that is only just late, is no mistake. */
function isForgiven(rush: Rush, hole: number): boolean {
  const last = rush.moles[hole];
  if (rush.isCarefree) return true;
  return !!last && rush.referee.tick < last.leavesAt + tickAt(last.hitsLeft ? GRACE.sunk : GRACE.beaten);
}

/** Returns false if the whack is dropped: the mallet is stunned, it comes faster than a hand could, or time is up. */
export function whack(rush: Rush, hole: number): boolean {
  const { referee } = rush;
  const { tick } = referee;
  const gap = tickAt(HAND.gap);
  if (rush.stunned || !rush.clock || rush.handFreeAt - tick > (HAND.burst - 1) * gap) return false;
  rush.handFreeAt = Math.max(tick, rush.handFreeAt) + gap;
  rush.lastWhack = { hole, at: tick };
  const mole = rush.moleAt(hole);
  if (!mole && isForgiven(rush, hole)) {
    referee.cue({ type: 'tapped', hole });
    return true;
  }
  rush.count('whacks');
  if (mole) {
    strike(rush, mole);
  } else {
    referee.cue({ type: 'stunned', hole });
    punish(rush);
  }
  return true;
}

/** A mole that gets away leaves the multiplier as it is, but the steps towards the next begin again. */
export function sinkMoles(rush: Rush): void {
  for (const mole of rush.moles) {
    if (!mole?.hitsLeft || mole.leavesAt !== rush.referee.tick) continue;
    if (mole.variant === 'decoy' || mole.isGuest) continue;
    if (mole.group) mole.group.isSpoilt = true;
    if (!rush.isCarefree) rush.steps = 0;
    rush.count('misses');
    rush.referee.cue({ type: 'escaped', mole });
  }
}
