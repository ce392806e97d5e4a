import { randomUUID } from 'node:crypto';

const LIFETIME_MS = 15 * 60_000;
const MOST_KEPT = 10_000;

/** Seeds that can each be claimed once. A real promotion would keep them in its database, by customer. */
export class Seeds {
  #issued = new Map();
  #now;

  constructor(now) {
    this.#now = now;
  }

  issue() {
    // A Map keeps the order of insertion, so the first is the oldest.
    if (this.#issued.size >= MOST_KEPT) this.#issued.delete(this.#issued.keys().next().value);
    const seed = randomUUID();
    this.#issued.set(seed, { expires: this.#now() + LIFETIME_MS, used: false });
    return seed;
  }

  /** Uses a seed up. Returns why that cannot be done, if it cannot. */
  use(seed) {
    const entry = this.#issued.get(seed);
    if (!entry) return { reason: 'unknown-seed', message: 'This server did not issue that seed.' };
    if (entry.used) return { reason: 'reused', message: 'That game has already been submitted.' };
    if (this.#now() > entry.expires) return { reason: 'expired', message: 'That game began too long ago.' };
    entry.used = true;
  }
}
