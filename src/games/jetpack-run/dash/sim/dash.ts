import { length, TICK_RATE, tickAt, type Entity, type Point, type Referee } from '../../../../kit/rules.js';
import type { JetpackSettings } from '../../settings.js';
import { FLOOR_Y, HEAT, HEN, paceAt, STUNTS } from './tuning.js';
import type { DashCue, DashState, DashTypes, Ending, Kind, OwnFields, Stunt, Thing } from './types.js';

/** Moves something, and gives it the velocity of that move, by which it is drawn between ticks. */
export function moveTo(entity: Entity, x: number, y: number): void {
  entity.vx = (x - entity.x) * TICK_RATE;
  entity.vy = (y - entity.y) * TICK_RATE;
  entity.x = x;
  entity.y = y;
}

/** One run, with its score-keeping. The rules change it; the view reads it. */
export class Dash implements DashState {
  readonly settings: JetpackSettings;
  readonly referee: Referee<DashTypes>;
  readonly borders: number[];
  readonly things = new Set<Thing>();
  readonly player: Entity;
  readonly held = { thrust: false };
  readonly tally = { coins: 0, nearMisses: 0, trails: 0, dragons: 0, multiplier: 1, lands: 0, hits: 0 };
  health: number;
  thrusts = false;
  isMounted = false;
  isCarried = false;
  magnetUntil = 0;
  graceUntil = 0;
  rideTicks = 0;
  heat = 0;
  land = 0;
  ending?: Ending;
  #lastId = 1;

  constructor(settings: JetpackSettings, referee: Referee<DashTypes>, borders: number[]) {
    const { speed } = paceAt(0, settings.difficulty);
    this.settings = settings;
    this.referee = referee;
    this.borders = borders;
    this.health = settings.health;
    this.player = { id: this.#lastId, kind: 'player', x: 0, y: FLOOR_Y - HEN.legs, vx: speed, vy: 0 };
  }

  get tick(): number {
    return this.referee.tick;
  }

  get fieldWidth(): number {
    return this.settings.fieldWidth;
  }

  get multiplier(): number {
    return Math.min(HEAT.mostMultiplier, 1 + Math.floor(this.heat / HEAT.perStep));
  }

  /** Whether hazards pass through her. */
  get isSafe(): boolean {
    return this.tick < this.graceUntil || this.isCarried || !!this.ending;
  }

  add<Which extends Kind>(kind: Which, x: number, y: number, own: OwnFields[Which]): Thing<Which> {
    this.#lastId++;
    const thing = { id: this.#lastId, kind, x, y, vx: 0, vy: 0, ...own } as unknown as Thing<Which>;
    this.things.add(thing as Thing);
    return thing;
  }

  distanceTo({ x, y }: Point): number {
    return length(x - this.player.x, y - this.player.y);
  }

  cue(type: DashCue['type'], at: Point = this.player, more?: Pick<DashCue, 'points' | 'value'>): void {
    this.referee.cue({ type, at, ...more });
  }

  /** Returns what it came to, with the multiplier. */
  earn(worth: number, cause: string): number {
    const points = worth * this.multiplier;
    this.referee.award(points, cause);
    return points;
  }

  stunt(stunt: Stunt): void {
    const { multiplier, tally } = this;
    this.cue(stunt, this.player, { points: this.earn(STUNTS[stunt], stunt) });
    this.heat++;
    tally.multiplier = Math.max(tally.multiplier, this.multiplier);
    if (this.multiplier > multiplier) this.cue('multiplied');
  }

  /** The mount takes a hit in her place, and so saves the multiplier too. */
  hurt(cause: string): void {
    this.tally.hits++;
    this.graceUntil = this.tick + tickAt(HEN.grace);
    if (this.isMounted) {
      this.isMounted = false;
      this.cue('thrown');
      return;
    }
    this.heat = 0;
    if (this.health > 0) {
      this.health--;
      this.referee.reportDamage(this.health, 1, cause);
      if (this.health === 0) this.ending = { type: 'crash', since: this.tick };
    }
    this.cue(this.ending ? 'crashed' : 'hurt');
  }
}
