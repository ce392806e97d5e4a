import type { Referee } from '../../../kit/rules.js';
import type { SlingSettings } from '../settings.js';
import { layOut } from './layout.js';
import { Physics } from './physics.js';
import type {
  ArcadeStatus,
  ArenaState,
  Layout,
  Magnet,
  Motion,
  Mover,
  Projectile,
  SlingTypes,
  Target,
} from './types.js';

/** What it takes to add a mover: the arena fills in the rest. */
export type Blueprint<Kind> = Kind extends Mover
  ? Omit<Kind, 'id' | Exclude<keyof Motion, 'bounces'>>
  : never;

export function moverFrom<Kind extends Mover>(blueprint: Blueprint<Kind>, id: number): Kind {
  const { x, y } = blueprint;
  // Each has room for the fields of every kind, since a loop over objects of one shape runs much faster.
  // prettier-ignore
  const blank = {
    id, kind: null, x, y, vx: 0, vy: 0, radius: 0,
    lastX: x, lastY: y, pace: 1, age: 0, bounces: false, bounced: false, alive: true,
    shape: null, color: null, variant: null, hitsLeft: 0, toughness: 0, switches: 0, gravity: 0,
    rangeLeft: 0, volley: null, force: null, banked: false, bent: 0,
    dashEnds: 0, dashReady: 0, nextThrow: 0, lastHit: 0,
  };
  return Object.assign(blank, blueprint) as unknown as Kind;
}

/** The field and everything on it. The modes change it; the view reads it. */
export class Arena implements ArenaState {
  readonly settings: SlingSettings;
  readonly referee: Referee<SlingTypes>;
  readonly layout: Layout;
  readonly physics: Physics;
  readonly targets = new Set<Target>();
  readonly projectiles = new Set<Projectile>();
  magnets: Magnet[] = [];
  status?: ArcadeStatus;
  readonly tally = { shots: 0, hits: 0, destroyed: 0, landed: 0 };
  health: number;
  loadedAt = 0;
  #lastId = 0;

  constructor(settings: SlingSettings, referee: Referee<SlingTypes>) {
    this.settings = settings;
    this.referee = referee;
    this.layout = layOut(settings.fieldWidth);
    this.physics = new Physics(settings.fieldWidth);
    this.health = settings.lives;
  }

  get tick(): number {
    return this.referee.tick;
  }

  get loaded(): boolean {
    return this.referee.tick >= this.loadedAt;
  }

  newId(): number {
    this.#lastId++;
    return this.#lastId;
  }

  add(blueprint: Blueprint<Mover>): void {
    const mover = moverFrom<Mover>(blueprint, this.newId());
    if (mover.kind === 'projectile') this.projectiles.add(mover);
    else this.targets.add(mover);
    this.physics.add(mover);
  }

  remove(mover: Mover): void {
    mover.alive = false;
    if (mover.kind === 'projectile') this.projectiles.delete(mover);
    else this.targets.delete(mover);
    this.physics.remove(mover);
  }

  /** Takes a life, if the player has any to lose. Returns whether it did. */
  hurt(cause: string): boolean {
    if (!this.health) return false;
    this.health--;
    this.referee.reportDamage(this.health, 1, cause);
    if (!this.health) this.referee.end('health');
    return true;
  }
}
