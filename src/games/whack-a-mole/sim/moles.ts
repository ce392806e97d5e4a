import { pickWeighted, tickAt } from '../../../kit/rules.js';
import type { Garden } from './garden.js';
import { HOLES } from './layout.js';
import { REST, STUN, VARIANTS } from './tuning.js';

/** Returns what raises the moles that are due, to be called each tick. */
export function createDirector(garden: Garden): () => void {
  const { settings, referee, moles } = garden;
  const { spawnInterval, showTimeScale, standardChance, fireChance, zombieChance } = settings;
  const chances = { standard: standardChance, fire: fireChance, zombie: zombieChance };
  const [variants, places] = [referee.random('variant'), referee.random('place')];
  let due = 0;
  return () => {
    const { tick } = referee;
    while (tickAt(due * spawnInterval) <= tick && !garden.isTimeUp) {
      const id = ++due;
      const variant = pickWeighted(variants, chances);
      const free = [...HOLES.keys()].filter((hole) => !garden.moleAt(hole));
      const rested = free.filter((hole) => tick >= (moles[hole]?.leaves ?? -Infinity) + tickAt(REST));
      const choices = rested.length ? rested : free;
      const hole = choices[Math.floor(places() * choices.length)];
      if (hole === undefined) continue;
      const { hits, shows } = VARIANTS[variant];
      const leaves = tick + tickAt(shows * showTimeScale);
      const mole = (moles[hole] = { id, variant, hitsLeft: hits, rose: tick, lastHit: -Infinity, leaves });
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
    garden.stunnedUntil = referee.tick + tickAt(STUN);
    referee.cue({ type: 'stunned', hole });
    return true;
  }
  tally.hits++;
  mole.lastHit = referee.tick;
  referee.cue({ type: --mole.hitsLeft ? 'hit' : 'killed', hole, mole });
  if (mole.hitsLeft) return true;
  mole.leaves = referee.tick;
  referee.award(VARIANTS[mole.variant].points, mole.variant);
  garden.count('kills');
  garden.count(mole.variant);
  return true;
}

export function sinkMoles(garden: Garden): void {
  const { referee, moles } = garden;
  moles.forEach((mole, hole) => {
    if (!mole?.hitsLeft || mole.leaves !== referee.tick) return;
    referee.cue({ type: 'missed', hole, mole });
    garden.count('misses');
  });
}
