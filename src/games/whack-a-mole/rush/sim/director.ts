import { pickWeighted, range, TICK_RATE, tickAt, type Random } from '../../../../kit/rules.js';
import type { Rush } from './rush.js';
import { STAGES, turned, TURNS, type Pattern } from './stages.js';
import { DIFFICULTIES, FRENZY, GOLDEN, PACE, REST_TIME, VARIANTS } from './tuning.js';
import type { Mole, Variant } from './types.js';

/** In beats: what a pattern allows for each hit, and what a single mole adds for each hit after its first. */
const BEATS = { perHit: 0.6, perExtraHit: 0.45, decoy: 0.5 };
/** In seconds. No two moles of a pattern rise closer than this, so that each can be heard. */
const LEAST_STAGGER = 0.15;
/** How many single moles come between two patterns. */
const SINGLES = { least: 4, most: 7 };

const pick = <Item>(random: Random, items: Item[]) => items[Math.floor(random() * items.length)];

type Arrival = Omit<Mole, 'id' | 'hitsLeft' | 'lastHitAt'>;

/**
 * Raises the moles. A hole is booked until its mole was due to sink, however soon that is beaten, so whacking
 * faster brings no more of them.
 */
export class Director {
  readonly #rush: Rush;
  readonly #acts: Random;
  readonly #places: Random;
  readonly #guests: Random;
  readonly #bookedUntil = range(9).map(() => 0);
  readonly #singles: Record<Variant, number> = { standard: 0, fire: 0, zombie: 0, golden: 0, decoy: 0 };
  readonly #patterns: Pattern[] = [];
  /** With no escort, a golden mole comes alone. */
  readonly #escorts: (Pattern | undefined)[] = [undefined];
  #coming: Arrival[] = [];
  #stagesBegun = 0;
  #raised = 0;
  #nextActAt = 0;
  #singlesDue = SINGLES.most;
  /** In seconds of the clock's running. */
  #goldenDue = GOLDEN.first;

  constructor(rush: Rush) {
    this.#rush = rush;
    this.#acts = rush.referee.random('act');
    this.#places = rush.referee.random('place');
    this.#guests = rush.referee.random('guest');
  }

  step(): void {
    const { referee, frenzyLeft, isCarefree } = this.#rush;
    if (frenzyLeft) this.#hostFrenzy();
    else if (!isCarefree && referee.tick >= this.#nextActAt && this.#freeHoles.length) this.#planAct();
    if (!this.#coming.length) return;
    for (const arrival of this.#coming) if (arrival.roseAt === referee.tick) this.#raise(arrival);
    this.#coming = this.#coming.filter(({ roseAt }) => roseAt > referee.tick);
  }

  get #seconds(): number {
    return this.#rush.elapsed / TICK_RATE;
  }

  get #pace(): number {
    return 1 + this.#seconds / PACE.gainsIn;
  }

  /** In seconds. */
  get #beat(): number {
    return PACE.beat / this.#pace / DIFFICULTIES[this.#rush.settings.difficulty].pace;
  }

  get #freeHoles(): number[] {
    return range(9).filter((hole) => this.#bookedUntil[hole]! <= this.#rush.referee.tick);
  }

  #showTicks(variant: Variant): number {
    const { difficulty, showTimeScale } = this.#rush.settings;
    const scale = VARIANTS[variant].shows * DIFFICULTIES[difficulty].shows * showTimeScale;
    return tickAt((PACE.leastShow + PACE.extraShow / this.#pace) * scale);
  }

  #planAct(): void {
    const act = this.#goldenAct() ?? this.#openingAct() ?? this.#usualAct();
    if (typeof act === 'string') this.#planSingle(act);
    else this.#planPattern(act);
  }

  #goldenAct(): Variant | Pattern | undefined {
    if (this.#seconds < this.#goldenDue) return undefined;
    if (this.#goldenDue === GOLDEN.first) this.#rush.referee.cue({ type: 'news', news: 'golden' });
    this.#goldenDue += GOLDEN.gap + GOLDEN.growth * this.#goldenDue;
    return pick(this.#acts, this.#escorts) ?? 'golden';
  }

  /** Begins the next stage, if it is due. */
  #openingAct(): Variant | Pattern | undefined {
    const stage = STAGES[this.#stagesBegun];
    if (!stage || this.#seconds < stage.from) return undefined;
    const { opener, singles, patterns = [], escorts = [] } = stage;
    this.#stagesBegun++;
    Object.assign(this.#singles, singles);
    this.#patterns.push(...patterns);
    this.#escorts.push(...escorts);
    if (opener) this.#rush.referee.cue({ type: 'news', news: opener.news });
    return opener?.act;
  }

  #usualAct(): Variant | Pattern {
    if (this.#singlesDue-- > 0) return pickWeighted(this.#acts, this.#singles);
    this.#singlesDue = SINGLES.least + Math.floor(this.#acts() * (SINGLES.most - SINGLES.least + 1));
    return pick(this.#acts, this.#patterns)!;
  }

  #planSingle(variant: Variant): void {
    const { tick } = this.#rush.referee;
    const hole = pick(this.#places, this.#freeHoles)!;
    const beats = variant === 'decoy' ? BEATS.decoy : 1 + BEATS.perExtraHit * (VARIANTS[variant].hits - 1);
    this.#book({ hole, variant, roseAt: tick, leavesAt: tick + this.#showTicks(variant) });
    this.#nextActAt = tick + tickAt(beats * this.#beat);
  }

  #planPattern(pattern: Pattern): void {
    const { cast } = pattern;
    const stagger = tickAt(Math.max(LEAST_STAGGER, pattern.stagger * this.#beat));
    const { turn, start } = this.#soonestTurn(pattern, stagger);
    const perHit = tickAt(BEATS.perHit * this.#beat);
    const isEscort = cast.some(({ variant }) => variant === 'golden');
    const size = cast.filter(({ variant }) => variant !== 'decoy').length;
    const group = isEscort ? undefined : { size, beaten: 0, isSpoilt: false };
    /** When a player who takes them in order reaches the next. */
    let reachedAt = start;
    cast.forEach(({ hole, variant }, index) => {
      const roseAt = start + index * stagger;
      const isDecoy = variant === 'decoy';
      reachedAt = Math.max(reachedAt, roseAt);
      // A golden mole waits for nobody, and a decoy stays for as long as the pattern does.
      const waitsUntil = isDecoy ? start + (cast.length - 1) * stagger : isEscort ? roseAt : reachedAt;
      const leavesAt = waitsUntil + this.#showTicks(variant);
      this.#book({ hole: turned(hole, turn), variant, roseAt, leavesAt, group: isDecoy ? undefined : group });
      if (!isDecoy) reachedAt += perHit * VARIANTS[variant].hits;
    });
    this.#nextActAt = reachedAt + tickAt(this.#beat);
  }

  /** The way round in which a pattern finds its holes free soonest, and when that is. */
  #soonestTurn({ cast }: Pattern, stagger: number): { turn: number; start: number } {
    const first = Math.floor(this.#places() * TURNS);
    const ways = range(TURNS).map((offset) => {
      const turn = (first + offset) % TURNS;
      const waits = cast.map(({ hole }, index) => this.#bookedUntil[turned(hole, turn)]! - index * stagger);
      return { turn, start: Math.max(this.#rush.referee.tick, ...waits) };
    });
    return ways.reduce((best, way) => (way.start < best.start ? way : best));
  }

  /** Keeps decoys away, and raises a guest in any hole that stands empty. */
  #hostFrenzy(): void {
    const { referee, moles, frenzyLeft, frenzyUntil } = this.#rush;
    const { tick } = referee;
    this.#coming = this.#coming.filter(({ variant }) => variant !== 'decoy');
    const shows = tickAt(FRENZY.shows);
    if (frenzyLeft % tickAt(FRENZY.gap) || frenzyLeft < shows / 2) return;
    const isEmpty = (hole: number) =>
      tick >= (moles[hole]?.leavesAt ?? 0) + tickAt(REST_TIME) &&
      !this.#coming.some((arrival) => arrival.hole === hole);
    const hole = pick(this.#guests, range(9).filter(isEmpty));
    if (hole === undefined) return;
    const leavesAt = Math.min(frenzyUntil, tick + shows);
    this.#book({ hole, variant: 'standard', roseAt: tick, leavesAt, isGuest: true });
  }

  #book(arrival: Arrival): void {
    this.#coming.push(arrival);
    this.#bookedUntil[arrival.hole] = arrival.leavesAt + tickAt(REST_TIME);
  }

  #raise(arrival: Arrival): void {
    const hitsLeft = VARIANTS[arrival.variant].hits;
    const mole = { ...arrival, id: ++this.#raised, hitsLeft, lastHitAt: -Infinity };
    this.#rush.moles[mole.hole] = mole;
    this.#rush.referee.cue({ type: 'rose', mole });
  }
}
