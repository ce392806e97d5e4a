import { between, TICK_RATE, tickAt, type Random } from '../../../../kit/rules.js';
import type { Arena } from '../arena.js';
import { RADII } from '../physics.js';
import type { Aim, Bomb, Boss } from '../types.js';
import { BOSS } from './tuning.js';

const CLIMB_SPEED = 130;

/** Brings on each boss and flies it. */
export class BossPilot {
  /** How many bosses there have been. */
  count = 0;
  readonly #arena: Arena;
  #random!: Random;

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  summon(): void {
    const toughness = BOSS.hits + BOSS.hitsGrowth * this.count;
    this.count++;
    this.#random = this.#arena.referee.random(`boss ${this.count}`);
    const radius = RADII.boss;
    const vx = this.#random() < 0.5 ? -BOSS.patrolSpeed : BOSS.patrolSpeed;
    const motion = { x: this.#arena.layout.sling.x, y: -radius, vx, vy: CLIMB_SPEED, bounces: true };
    const timers = { dashEnds: 0, dashReady: tickAt(1.5), nextThrow: tickAt(2), lastHit: -Infinity };
    this.#arena.add({ kind: 'boss', radius, toughness, hitsLeft: toughness, ...motion, ...timers });
  }

  steer(boss: Boss): void {
    const isLeaving = boss.age > tickAt(BOSS.patience);
    boss.vy = isLeaving ? -CLIMB_SPEED : Math.min(CLIMB_SPEED, (BOSS.level - boss.y) * 3);
    if (boss.age >= boss.dashEnds) boss.vx = Math.sign(boss.vx) * BOSS.patrolSpeed;
    if (boss.y < -boss.radius) this.#arena.remove(boss);
    else if (!isLeaving && boss.age >= boss.nextThrow) this.#throw(boss);
  }

  /** Dashes aside from a shot that is coming its way, unless it is still out of breath from the last. */
  dodge(boss: Boss, aim: Aim): void {
    const { sling, field } = this.#arena.layout;
    if (boss.age < boss.dashReady || aim.y >= 0) return;
    const crossing = sling.x + (aim.x * (boss.y - sling.y)) / aim.y;
    if (Math.abs(crossing - boss.x) > 1.5 * boss.radius) return;
    const away = crossing < boss.x ? 1 : -1;
    const room = (away > 0 ? field.width - boss.x : boss.x) - boss.radius;
    boss.vx = (room > BOSS.dashSpeed * BOSS.dashLength * 0.8 ? away : -away) * BOSS.dashSpeed;
    boss.dashEnds = boss.age + tickAt(BOSS.dashLength);
    boss.dashReady = boss.age + tickAt(BOSS.dashRest);
    this.#arena.referee.cue({ type: 'dodged', at: boss });
  }

  steerBomb(bomb: Bomb): void {
    const fastest = BOSS.bombFall * this.#arena.settings.enemySpeed;
    bomb.vy = Math.min(fastest, bomb.vy + (BOSS.bombGravity * bomb.pace) / TICK_RATE);
  }

  #throw(boss: Boss): void {
    boss.nextThrow = boss.age + tickAt(BOSS.throwEvery(this.count));
    const motion = { x: boss.x, y: boss.y + 20, vx: between(this.#random, -70, 70), vy: 20, bounces: true };
    this.#arena.add({ kind: 'bomb', radius: RADII.bomb, ...motion });
    this.#arena.referee.cue({ type: 'thrown', at: motion });
  }
}
