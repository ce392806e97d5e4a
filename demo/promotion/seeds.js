import { createHash, randomUUID } from 'node:crypto';

const LIFETIME_MS = 15 * 60_000;
const MOST_KEPT = 10_000;

const refuse = (reason, message) => ({ problem: { reason, message } });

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
    this.#issued.set(seed, { expires: this.#now() + LIFETIME_MS });
    return seed;
  }

  /**
   * Uses a seed up on a replay. Returns `{ answer }`, the promise that `judge` gives, or else `{ problem }`.
   * The same replay always gets the same answer, since the first may never have reached the page.
   */
  claim(seed, replay, judge) {
    const entry = this.#issued.get(seed);
    const digest = createHash('sha256').update(replay).digest('hex');
    if (!entry) return refuse('unknown-seed', 'This server did not issue that seed.');
    if (entry.claim?.digest === digest) return entry.claim;
    if (entry.claim) return refuse('reused', 'Another game has been submitted with that seed.');
    if (this.#now() > entry.expires) return refuse('expired', 'That game began too long ago.');
    // Noted before the verdict is in, so that two submissions at once cannot both win.
    entry.claim = { digest, answer: judge() };
    // A failure of the server's own leaves the seed good.
    entry.claim.answer.catch(() => delete entry.claim);
    return entry.claim;
  }
}
