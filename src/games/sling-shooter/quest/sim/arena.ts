import { TICK_RATE, tickAt, type Point, type Referee } from '../../../../kit/rules.js';
import type { SlingSettings } from '../../settings.js';
import { layOut } from '../../sim/layout.js';
import type { Layout } from '../../sim/types.js';
import { Physics } from './physics.js';
import { DIFFICULTIES, FROZEN_PACE, GOALS, MOST_LEVELS, PER_LEVEL, WIDEST_ARENA } from './tuning.js';
import type {
  Boss,
  Enemy,
  Flyer,
  Levels,
  Mover,
  Offer,
  QuestState,
  QuestTypes,
  Shot,
  Stage,
  UpgradeVariant,
  Walls,
} from './types.js';

/** A mover that is off its path closes this share of the gap in a second, so squads swoop in and settle. */
const SETTLING = 5;

function wallsOf(fieldWidth: number): Walls {
  const left = Math.max(0, (fieldWidth - WIDEST_ARENA) / 2);
  return { left, right: fieldWidth - left };
}

/** The field and everything on it. The other files of the rules change it, and the view reads it. */
export class Arena implements QuestState {
  readonly settings: SlingSettings;
  readonly referee: Referee<QuestTypes>;
  readonly layout: Layout;
  readonly walls: Walls;
  readonly physics: Physics;
  readonly difficulty: (typeof DIFFICULTIES)['medium'];
  readonly enemies = new Set<Enemy>();
  readonly flyers = new Set<Flyer>();
  readonly shots = new Set<Shot>();
  readonly offers = new Set<Offer>();
  boss?: Boss;
  readonly upgrades: UpgradeVariant[] = [];
  readonly levels = Object.fromEntries(Object.keys(MOST_LEVELS).map((name) => [name, 0])) as Levels;
  readonly tally = {
    shots: 0,
    hits: 0,
    destroyed: 0,
    landed: 0,
    bosses: 0,
    bestChain: 0,
    bestStack: 0,
    perfectWaves: 0,
    safeWaves: 0,
  };
  health: number;
  wave = 0;
  land = 0;
  stage: Stage = 'wave';
  shields = 0;
  frozenUntil = 0;
  /** The tick until which a landing costs nothing. */
  safeUntil = 0;
  misses = 0;
  reload = { from: 0, to: 0, isSlow: false };
  #stageBegan = 0;
  #lastId = 0;

  constructor(settings: SlingSettings, referee: Referee<QuestTypes>) {
    this.settings = settings;
    this.referee = referee;
    this.layout = layOut(settings.fieldWidth);
    this.walls = wallsOf(settings.fieldWidth);
    this.physics = new Physics(this.walls);
    this.difficulty = DIFFICULTIES[settings.difficulty];
    this.health = settings.lives;
  }

  get tick(): number {
    return this.referee.tick;
  }

  get stageAge(): number {
    return this.tick - this.#stageBegan;
  }

  get loaded(): boolean {
    return this.tick >= this.reload.to;
  }

  /** The share of a tick by which enemies age in this one. */
  get pace(): number {
    if (this.stage === 'lost') return 0;
    return this.tick < this.frozenUntil ? FROZEN_PACE : 1;
  }

  enter(stage: Stage): void {
    this.stage = stage;
    this.#stageBegan = this.tick;
    this.referee.cue({ type: 'stage', stage });
  }

  hasLasted(seconds: number): boolean {
    return this.stageAge >= tickAt(seconds);
  }

  newId(): number {
    return ++this.#lastId;
  }

  /** What every new mover starts with. */
  ball({ x, y }: Point, radius: number) {
    return { id: this.newId(), x, y, lastX: x, lastY: y, vx: 0, vy: 0, radius, age: 0 };
  }

  add<Kind extends Mover>(mover: Kind): Kind {
    if (mover.kind === 'boss') this.boss = mover;
    else this.#setOf(mover).add(mover);
    this.physics.add(mover);
    return mover;
  }

  remove(mover: Mover): void {
    if (mover.kind === 'boss') this.boss = undefined;
    else this.#setOf(mover).delete(mover);
    this.physics.remove(mover);
  }

  /** Sends a mover after a point that is on its way to `next`, which it reaches in a tick. */
  follow(mover: Mover, point: Point, next: Point = point): void {
    mover.vx = (next.x - point.x) * TICK_RATE + (point.x - mover.x) * SETTLING;
    mover.vy = (next.y - point.y) * TICK_RATE + (point.y - mover.y) * SETTLING;
  }

  /** Pays by the land's number and the gold upgrade. Returns the points. */
  award(base: number, cause: string): number {
    const points = Math.round(base * (this.land + 1) * (1 + this.levels.gold * PER_LEVEL.goldShare));
    this.referee.award(points, cause);
    return points;
  }

  /** Raises a statistic to a count, if that is more, and grants what it earns. */
  record(stat: (typeof GOALS)[number]['stat'], count: number): void {
    if (count <= this.tally[stat]) return;
    this.tally[stat] = count;
    for (const goal of GOALS) {
      if (goal.stat === stat && count >= goal.needed) this.referee.achieve(goal.id);
    }
  }

  #setOf({ kind }: Exclude<Mover, Boss>): Set<Mover> {
    return { enemy: this.enemies, knocked: this.flyers, projectile: this.shots, upgrade: this.offers }[kind];
  }
}
