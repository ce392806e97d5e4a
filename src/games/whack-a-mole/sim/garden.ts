import { tickAt, type Referee } from '../../../kit/rules.js';
import type { MoleSettings } from '../settings.js';
import { emptyScene, HOLES } from './layout.js';
import { ACHIEVEMENTS } from './tuning.js';
import type { GardenState, Mole, MoleEntity, MoleScene, MoleTypes, Tally } from './types.js';

/** The holes and what is in them. The rules change it; the view reads it. */
export class Garden implements GardenState {
  readonly settings: MoleSettings;
  readonly referee: Referee<MoleTypes>;
  readonly health = 0;
  readonly moles = HOLES.map((): Mole | undefined => undefined);
  readonly tally: Tally = { kills: 0, misses: 0, whacks: 0, hits: 0, standard: 0, fire: 0, zombie: 0 };
  stunnedUntil = 0;

  constructor(settings: MoleSettings, referee: Referee<MoleTypes>) {
    this.settings = settings;
    this.referee = referee;
  }

  get stunned(): boolean {
    return this.referee.tick < this.stunnedUntil;
  }

  get isTimeUp(): boolean {
    return this.referee.tick >= tickAt(this.settings.timeLimit);
  }

  /** The mole that can be hit there. They all stop when time is up. */
  moleAt(hole: number): Mole | undefined {
    const mole = this.moles[hole];
    return mole && this.referee.tick < mole.leavesAt && !this.isTimeUp ? mole : undefined;
  }

  /** Adds one to a count, and awards whatever that earns. */
  count(name: keyof Tally): void {
    const { tally, referee } = this;
    tally[name]++;
    for (const { id, counted, needed } of ACHIEVEMENTS) {
      if (tally[counted] >= needed) referee.achieve(id);
    }
  }
}

/** A plain copy of the garden, for a snapshot. */
export function describeGarden(garden: Garden): MoleScene {
  const entities = HOLES.flatMap((centre, hole): MoleEntity | [] => {
    const mole = garden.moleAt(hole);
    if (!mole) return [];
    const { id, variant, hitsLeft } = mole;
    return { id, kind: 'mole', ...centre, vx: 0, vy: 0, variant, hole, hitsLeft };
  });
  return { ...emptyScene(), stunned: garden.stunned, entities };
}
