import { tickAt, type Referee } from '../../../kit/rules.js';
import type { MoleSettings } from '../settings.js';
import { HOLES } from './layout.js';
import { ACHIEVEMENTS } from './tuning.js';
import type { GardenState, Mole, MoleTypes, Tally } from './types.js';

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
    return mole && this.referee.tick < mole.leaves && !this.isTimeUp ? mole : undefined;
  }

  /** Adds one to a count, and awards whatever that earns. */
  count(name: keyof Tally): void {
    const { tally, referee } = this;
    tally[name]++;
    for (const [id, , counted, moreThan] of ACHIEVEMENTS) if (tally[counted] > moreThan) referee.achieve(id);
  }
}
