import { pickWeighted } from '../../../core/random.js';
import type { Referee, Rules, Simulation } from '../../../core/simulation.js';
import { tickAt } from '../../../core/time.js';
import { settingRules, type MoleSettings } from '../settings.js';
import { emptyScene, HOLES } from './layout.js';
import { ACHIEVEMENTS, REST, STUN, VARIANTS } from './tuning.js';
import type { Garden, MoleEntity, MoleTypes, Tally, WhackAction } from './types.js';

function readWhack({ type, hole }: Record<string, unknown>): WhackAction {
  if (type !== 'whack') throw new TypeError('The action\'s type must be "whack".');
  if (typeof hole === 'number' && HOLES[hole]) return { type, hole: hole + 0 };
  throw new TypeError("The action's hole must be a whole number from 0 to 8.");
}

function simulate(settings: MoleSettings, referee: Referee<MoleTypes>): Simulation<MoleTypes> {
  const { spawnInterval, showTimeScale, timeLimit, standardChance, fireChance, zombieChance } = settings;
  const tally: Tally = { kills: 0, misses: 0, whacks: 0, hits: 0, standard: 0, fire: 0, zombie: 0 };
  const garden: Garden = { health: 0, moles: HOLES.map(() => undefined), stunnedUntil: 0, tally };
  const { moles } = garden;
  const [variants, places] = [referee.random('variant'), referee.random('place')];
  const lastTick = tickAt(timeLimit);
  let due = 0;

  /** The mole that can be hit there. They all stop when time is up. */
  function moleAt(hole: number) {
    const mole = moles[hole];
    return mole && referee.tick < Math.min(mole.leaves, lastTick) ? mole : undefined;
  }

  function count(name: keyof Tally): void {
    tally[name]++;
    for (const [id, , counted, moreThan] of ACHIEVEMENTS) if (tally[counted] > moreThan) referee.achieve(id);
  }

  function raiseMoles(): void {
    const { tick } = referee;
    while (tickAt(due * spawnInterval) <= tick && tick < lastTick) {
      const id = ++due;
      const variant = pickWeighted(variants, {
        standard: standardChance,
        fire: fireChance,
        zombie: zombieChance,
      });
      const free = [...HOLES.keys()].filter((hole) => !moleAt(hole));
      const rested = free.filter((hole) => tick >= (moles[hole]?.leaves ?? -Infinity) + tickAt(REST));
      const choices = rested.length ? rested : free;
      const hole = choices[Math.floor(places() * choices.length)];
      if (hole === undefined) continue;
      const { hits, shows } = VARIANTS[variant];
      const leaves = tick + tickAt(shows * showTimeScale);
      const mole = (moles[hole] = { id, variant, hitsLeft: hits, rose: tick, lastHit: -Infinity, leaves });
      referee.cue({ type: 'rose', hole, mole });
    }
  }

  raiseMoles();

  return {
    state: garden,

    apply({ hole }) {
      if (referee.tick < garden.stunnedUntil) return false;
      const mole = moleAt(hole);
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
      count('kills');
      count(mole.variant);
      return true;
    },

    step() {
      moles.forEach((mole, hole) => {
        if (!mole?.hitsLeft || mole.leaves !== referee.tick) return;
        referee.cue({ type: 'missed', hole, mole });
        count('misses');
      });
      raiseMoles();
    },

    describe: () => ({
      ...emptyScene(),
      stunned: referee.tick < garden.stunnedUntil,
      entities: HOLES.flatMap((centre, hole): MoleEntity | [] => {
        const mole = moleAt(hole);
        if (!mole) return [];
        const { id, variant, hitsLeft } = mole;
        return { id, kind: 'mole', ...centre, vx: 0, vy: 0, variant, hole, hitsLeft };
      }),
    }),

    stats: () => ({ ...tally, accuracy: tally.whacks && tally.hits / tally.whacks }),
  };
}

export const moleRules: Rules<MoleTypes> = {
  ...settingRules,
  version: 1,
  achievements: Object.fromEntries(ACHIEVEMENTS),
  readAction: readWhack,
  simulate,
};
