import { pickWeighted, tickAt } from '../../../kit/rules.js';
import type { Garden } from './garden.js';
import { HOLES } from './layout.js';
import { REST_TIME, STUN_TIME, VARIANTS } from './tuning.js';

/** Returns what raises the moles that are due, to be called each tick. */
export function createDirector(garden: Garden): () => void {
  const { settings, referee, moles } = garden;
  const { spawnInterval, showTimeScale, standardChance, fireChance, zombieChance } = settings;
  const chances = { standard: standardChance, fire: fireChance, zombie: zombieChance };
  const variants = referee.random('variant');
  const places = referee.random('place');
  /** How many moles have been due. One that finds no free hole is skipped. */
  let due = 0;
  return () => {
    const { tick } = referee;
    while (tickAt(due * spawnInterval) <= tick && !garden.isTimeUp) {
      due++;
      const variant = pickWeighted(variants, chances);
      const free = [...HOLES.keys()].filter((hole) => !garden.moleAt(hole));
      const rested = free.filter((hole) => tick >= (moles[hole]?.leavesAt ?? -Infinity) + tickAt(REST_TIME));
      const choices = rested.length ? rested : free;
      const hole = choices[Math.floor(places() * choices.length)];
      if (hole === undefined) continue;
      const { hits, showTime } = VARIANTS[variant];
      const leavesAt = tick + tickAt(showTime * showTimeScale);
      const mole = { id: due, variant, hitsLeft: hits, roseAt: tick, lastHitAt: -Infinity, leavesAt };
      moles[hole] = mole;
      referee.cue({ type: 'rose', hole, mole });
    }
  };
}

/** Returns false if the player is stunned, and so cannot. */
export function whack(garden: Garden, hole: number): boolean {
  const { referee, tally } = garden;
  if (garden.stunned) return false;
  const mole = garden.moleAt(hole);
  tally.whacks++;
  if (!mole) {
    garden.stunnedUntil = referee.tick + tickAt(STUN_TIME);
    referee.cue({ type: 'stunned', hole });
    return true;
  }
  tally.hits++;
  mole.lastHitAt = referee.tick;
  mole.hitsLeft--;
  referee.cue({ type: mole.hitsLeft ? 'hit' : 'killed', hole, mole });
  if (mole.hitsLeft) return true;
  mole.leavesAt = referee.tick;
  referee.award(VARIANTS[mole.variant].points, mole.variant);
  garden.count('kills');
  garden.count(mole.variant);
  return true;
}

export function sinkMoles(garden: Garden): void {
  const { referee, moles } = garden;
  moles.forEach((mole, hole) => {
    if (!mole?.hitsLeft || mole.leavesAt !== referee.tick) return;
    referee.cue({ type: 'missed', hole, mole });
    garden.count('misses');
  });
}
