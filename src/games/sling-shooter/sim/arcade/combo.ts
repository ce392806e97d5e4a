import { clamp, type Referee } from '../../../../kit/rules.js';
import type { ArcadeStatus, SlingTypes } from '../types.js';
import { COMBO, THRESHOLDS } from './tuning.js';

/** Counts the shots in a row that hit, which is also the multiplier for the next. */
export class Combo {
  best = 0;
  readonly #status: ArcadeStatus;
  readonly #referee: Referee<SlingTypes>;

  constructor(status: ArcadeStatus, referee: Referee<SlingTypes>) {
    this.#status = status;
    this.#referee = referee;
  }

  extend(): void {
    const combo = this.#status.combo + 1;
    this.#set(combo);
    this.best = Math.max(this.best, combo);
    if (combo >= THRESHOLDS.hotStreak) this.#referee.achieve('hot-streak');
    if (combo >= THRESHOLDS.unstoppable) this.#referee.achieve('unstoppable');
  }

  break(): void {
    if (this.#status.multiplier > 1) this.#referee.cue({ type: 'combo-lost' });
    this.#set(0);
  }

  #set(combo: number): void {
    this.#status.combo = combo;
    this.#status.multiplier = clamp(combo, 1, COMBO.highestMultiplier);
  }
}
