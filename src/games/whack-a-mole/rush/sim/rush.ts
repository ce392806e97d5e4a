import { range, TICK_RATE, tickAt, type Referee } from '../../../../kit/rules.js';
import type { MoleSettings } from '../../settings.js';
import type { MoleEntity, MoleScene } from '../../sim/types.js';
import { FULL_CLOCK, layoutOf, type Layout } from './layout.js';
import { ACHIEVEMENTS, FRENZY } from './tuning.js';
import type { Mole, RushState, RushTypes, Tally } from './types.js';

/** One run of rush. The rules change it; the view reads it. Times are ticks. */
export class Rush implements RushState {
  readonly settings: MoleSettings;
  readonly referee: Referee<RushTypes>;
  readonly layout: Layout;
  readonly health = 0;
  readonly moles = range(9).map((): Mole | undefined => undefined);
  readonly tally: Tally = {
    kills: 0,
    misses: 0,
    whacks: 0,
    hits: 0,
    golden: 0,
    decoys: 0,
    sweeps: 0,
    frenzies: 0,
    streak: 0,
    seconds: 0,
  };
  clock = tickAt(FULL_CLOCK);
  elapsed = 0;
  streak = 0;
  multiplier = 1;
  steps = 0;
  /** The moles beaten towards the next frenzy. */
  charge = 0;
  frenzyUntil = -Infinity;
  stunnedUntil = 0;
  /** When the hand will have caught up with its whacks so far. */
  handFreeAt = 0;
  lastWhack?: RushState['lastWhack'];
  rangAt?: number;

  constructor(settings: MoleSettings, referee: Referee<RushTypes>) {
    this.settings = settings;
    this.referee = referee;
    this.layout = layoutOf(settings.fieldWidth);
  }

  get timeLeft(): number {
    const { timeLimit } = this.settings;
    return timeLimit ? Math.min(this.clock, tickAt(timeLimit) - this.referee.tick) : this.clock;
  }

  get meter(): number {
    return this.charge / (FRENZY.moles + FRENZY.more * this.tally.frenzies);
  }

  get frenzyLeft(): number {
    return Math.max(0, this.frenzyUntil - this.referee.tick);
  }

  /** Whether it is a frenzy, or the breather after one. The clock waits, and nothing is a mistake. */
  get isCarefree(): boolean {
    return this.referee.tick < this.frenzyUntil + tickAt(FRENZY.breather);
  }

  get stunned(): boolean {
    return this.referee.tick < this.stunnedUntil;
  }

  /** The mole that can be hit there. */
  moleAt(hole: number): Mole | undefined {
    const mole = this.moles[hole];
    return mole && this.referee.tick < mole.leavesAt && this.timeLeft > 0 ? mole : undefined;
  }

  addTime(ticks: number): void {
    this.clock = Math.max(0, this.clock + ticks);
  }

  /** Raises a count, by one unless a value is given, and awards whatever that earns. */
  count(name: keyof Tally, value = this.tally[name] + 1): void {
    const { tally, referee } = this;
    if (value <= tally[name]) return;
    tally[name] = value;
    for (const { id, counted, needed } of ACHIEVEMENTS) {
      if (counted === name && value >= needed) referee.achieve(id);
    }
  }
}

/** A plain copy, for a snapshot. */
export function describeRush(rush: Rush): MoleScene {
  const { layout, stunned, streak, multiplier, meter } = rush;
  const entities = layout.holes.flatMap((centre, hole): MoleEntity | [] => {
    const mole = rush.moleAt(hole);
    if (!mole) return [];
    const { id, variant, hitsLeft } = mole;
    return { id, kind: 'mole', ...centre, vx: 0, vy: 0, variant, hole, hitsLeft };
  });
  const clock = rush.timeLeft / TICK_RATE;
  return {
    health: 0,
    field: { ...layout.field },
    holes: layout.holes.map((hole) => ({ ...hole })),
    stunned,
    entities,
    rush: { clock, streak, multiplier, meter, frenzy: rush.frenzyLeft / TICK_RATE },
  };
}
