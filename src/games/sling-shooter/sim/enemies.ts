import { between, pickWeighted, tickAt, type Point, type Random } from '../../../kit/rules.js';
import type { SlingSettings } from '../settings.js';
import type { Arena } from './arena.js';
import { RADII } from './physics.js';
import type { Enemy } from './types.js';

const MAX_ENEMIES = 1000;
const SHORTEST_INTERVAL = 0.25;
const COLOR_POINTS = { green: 10, orange: 20, red: 30 };

export const pointsFor = ({ color, shape }: Enemy): number =>
  COLOR_POINTS[color] * (shape === 'circle' ? 2 : 1);

/** When enemies are due. Times are kept in exact seconds, so rounding to ticks never adds up. */
export class Schedule {
  /** When the next enemy is due, in seconds. */
  due = 0;
  readonly #settings: SlingSettings;
  #interval: number;
  #speedups = 0;

  constructor(settings: SlingSettings) {
    this.#settings = settings;
    this.#interval = settings.spawnInterval;
  }

  /** Whether an enemy is due by that tick. If so, schedules the next with the interval then in force. */
  take(tick: number): boolean {
    if (tick < tickAt(this.due)) return false;
    const { spawnInterval, speedupInterval, speedup } = this.#settings;
    while ((this.#speedups + 1) * speedupInterval <= this.due + 1e-8) {
      this.#speedups++;
      this.#interval *= 1 - speedup;
    }
    this.due += Math.max(this.#interval, Math.min(SHORTEST_INTERVAL, spawnInterval));
    return true;
  }
}

/** Makes enemies, with the chances that the settings give. */
export class Spawner {
  readonly #arena: Arena;
  readonly #shape: Random;
  readonly #color: Random;
  readonly #place: Random;

  /** Spawners with different prefixes draw from different random streams. */
  constructor(arena: Arena, prefix = '') {
    this.#arena = arena;
    this.#shape = arena.referee.random(`${prefix}shape`);
    this.#color = arena.referee.random(`${prefix}color`);
    this.#place = arena.referee.random(`${prefix}place`);
  }

  /** `place` puts it somewhere other than at random along the top. */
  spawn(toughness = 1, place?: Point): void {
    const { settings, targets } = this.#arena;
    if (targets.size >= MAX_ENEMIES) return;
    const { circleChance, triangleChance, greenChance, orangeChance, redChance, enemySpeed } = settings;
    const shape = pickWeighted(this.#shape, { circle: circleChance, triangle: triangleChance });
    const color = pickWeighted(this.#color, { green: greenChance, orange: orangeChance, red: redChance });
    const radius = RADII[shape];
    const x = place?.x ?? between(this.#place, radius, settings.fieldWidth - radius);
    const sideways = this.#place() < 0.5 ? -enemySpeed : enemySpeed;
    const bounces = color !== 'green';
    const motion = { x, y: (place?.y ?? 0) - radius, vx: bounces ? sideways : 0, vy: enemySpeed, bounces };
    this.#arena.add({
      kind: 'enemy',
      shape,
      color,
      radius,
      switches: 0,
      toughness,
      hitsLeft: toughness,
      ...motion,
    });
  }
}

/** Reverses a red enemy when its own timer says so. */
export function steerEnemy(enemy: Enemy, switchInterval: number): void {
  if (enemy.color !== 'red' || enemy.age < tickAt((enemy.switches + 1) * switchInterval)) return;
  enemy.switches++;
  enemy.vx = -enemy.vx;
}
