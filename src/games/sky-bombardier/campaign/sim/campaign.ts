import { TICK_RATE, tickAt, type Entity, type Referee } from '../../../../kit/rules.js';
import type { BomberSettings } from '../../settings.js';
import { BOMB, DAMAGE, DIFFICULTIES, HELICOPTER, STREAK } from './tuning.js';
import type {
  Bomb,
  Building,
  CampaignState,
  CampaignTypes,
  Direction,
  Fall,
  Monster,
  Shot,
  Stage,
} from './types.js';

export function move(entity: Entity): void {
  entity.x += entity.vx / TICK_RATE;
  entity.y += entity.vy / TICK_RATE;
}

/** One run: the present city, and all that carries over to the next. The rules change it; the view reads it. */
export class Campaign implements CampaignState {
  readonly settings: BomberSettings;
  readonly referee: Referee<CampaignTypes>;
  readonly helicopter: Entity = { id: 1, kind: 'helicopter', x: 0, y: 0, vx: 0, vy: 0 };
  readonly falls = new Set<Fall>();
  readonly bombs = new Set<Bomb>();
  readonly monsters = new Set<Monster>();
  readonly shots = new Set<Shot>();
  readonly tally = {
    cities: 0,
    blocks: 0,
    monsters: 0,
    bombs: 0,
    directHits: 0,
    closeCalls: 0,
    rescued: 0,
    streak: 0,
    chain: 0,
  };
  health: number;
  city = 0;
  stage: Stage = 'raid';
  stageAt = 0;
  buildings: Building[] = [];
  totalStoreys = 0;
  direction: Direction = 1;
  row = 0;
  pass = 1;
  rack = BOMB.rack;
  streak = 0;
  /** Whether this pass has had a direct hit or a rescue. A pass with neither ends the streak. */
  keepsStreak = false;
  /** The tick at which the next bomb can go. */
  loadedAt = 0;
  hurtAt?: number;
  rescuedAt?: number;
  #graceUntil = 0;
  #lastId = this.helicopter.id;

  constructor(settings: BomberSettings, referee: Referee<CampaignTypes>) {
    this.settings = settings;
    this.referee = referee;
    this.health = settings.energy;
  }

  get difficulty() {
    return DIFFICULTIES[this.settings.difficulty];
  }

  get multiplier(): number {
    return Math.min(STREAK.highestMultiplier, 1 + Math.floor(this.streak / STREAK.step));
  }

  readonly newId = (): number => ++this.#lastId;

  enter(stage: Stage): void {
    this.stage = stage;
    this.stageAt = this.referee.tick;
  }

  /** Awards points times the multiplier, and returns how many that was. */
  pay(points: number, cause: string): number {
    const paid = points * this.multiplier;
    if (paid) this.referee.award(paid, cause);
    return paid;
  }

  endStreak(): void {
    if (this.multiplier > 1) this.referee.cue({ type: 'streak-lost', multiplier: this.multiplier });
    this.streak = 0;
  }

  /** A blow is followed by a moment's grace from blows. Harm to people is always paid for. */
  hurt(cause: keyof typeof DAMAGE): void {
    const { referee } = this;
    if (cause !== 'people') {
      if (referee.tick < this.#graceUntil) return;
      this.#graceUntil = referee.tick + tickAt(HELICOPTER.grace);
    }
    this.hurtAt = referee.tick;
    const amount = Math.min(this.health, DAMAGE[cause]);
    if (!amount) return;
    this.health -= amount;
    referee.reportDamage(this.health, amount, cause);
    // Decided here, so that a rescue in the same tick cannot undo it.
    if (this.health === 0) this.enter('down');
  }
}
