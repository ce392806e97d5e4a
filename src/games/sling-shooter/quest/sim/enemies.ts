// Brings on squads, flies each enemy along its path, and deals with those that land.
import { between, clamp, TICK_RATE, tickAt, type Point, type Random } from '../../../../kit/rules.js';
import { GROUND_Y } from '../../sim/layout.js';
import type { Arena } from './arena.js';
import { FORMATIONS, type FormationName } from './formations.js';
import { sine, towards } from './geometry.js';
import { LETTERS, WAVES, type Squad } from './lands.js';
import { ENEMIES, ENEMY_RADIUS, GHOST, HAWK, LANDING, ROUT } from './tuning.js';
import type { Enemy, EnemyVariant, Path } from './types.js';

/** A squad's highest member settles here, clear of the HUD. */
const ENTRY_Y = 78;
/** However wide the field, a squad comes within this of the middle, so that it is no harder to hit. */
const WIDEST_ENTRY = 120;
const SWOOP = 320;
/** How far a squad drifts to each side, and the seconds that it takes there and back. */
const DRIFT = { reach: 34, bees: 60, period: 6 };
/** The moments at which a formation is measured. */
const SAMPLES = [0, 0.8, 1.6, 2.4];

export const sinkingSpeed = ({ wave, difficulty }: Arena): number => WAVES[wave]!.speed * difficulty.pace;

export function addEnemy(
  arena: Arena,
  variant: EnemyVariant,
  from: Point,
  path: Path,
  helmet = false,
): Enemy {
  const ball = arena.ball(from, ENEMY_RADIUS * (ENEMIES[variant].size ?? 1));
  return arena.add({
    ...ball,
    kind: 'enemy',
    variant,
    path,
    helmet,
    faded: false,
    divesAt: Infinity,
    squad: [],
  });
}

export interface Entrance {
  /** From -1, as far left as it fits, to 1. */
  side?: number;
  /** The boss that it comes out of, and hangs beneath. */
  from?: Point;
}

/** Returns the squad's height. */
export function addSquad(arena: Arena, squad: Squad, random: Random, { side = 0, from }: Entrance): number {
  const [name, letters] = squad.split(' ') as [FormationName, string];
  const { sling } = arena.layout;
  const members = [...letters];
  const placeOf = (index: number, seconds: number) => FORMATIONS[name](index, members.length, seconds);
  const places = SAMPLES.flatMap((seconds) => members.map((_, index) => placeOf(index, seconds)));
  const halfWidth = Math.max(...places.map(({ x }) => Math.abs(x))) + ENEMY_RADIUS;
  const halfHeight = Math.max(...places.map(({ y }) => Math.abs(y)));
  const room = Math.max(0, sling.x - arena.walls.left - halfWidth);
  const drift = Math.min(room, letters.includes('b') ? DRIFT.bees : DRIFT.reach) * (random() < 0.5 ? -1 : 1);
  const spare = room - Math.abs(drift) / 2;
  const start = from
    ? { x: clamp(from.x, sling.x - spare, sling.x + spare), y: from.y + 64 + halfHeight }
    : { x: sling.x + side * Math.min(spare, WIDEST_ENTRY), y: ENTRY_Y + halfHeight };
  // It leans towards the sling, so that a squad far to one side lines up as one overhead does.
  const down = towards(start, { x: sling.x, y: sling.y + 60 });
  const speed = sinkingSpeed(arena);
  const lead = side ? between(random, 0, 4) : 0;

  let hawks = 0;
  const enemies = members.map((letter, index) => {
    const path: Path = (age) => {
      const seconds = age / TICK_RATE;
      const { x, y } = placeOf(index, seconds + lead);
      return {
        x: start.x + (side ? drift * sine(seconds / DRIFT.period) : 0) + x * down.y + y * down.x,
        y: start.y + speed * seconds + y * down.y - x * down.x,
      };
    };
    const variant = LETTERS[letter.toLowerCase()]!;
    const origin = from ?? { x: path(0).x, y: path(0).y - SWOOP };
    const enemy = addEnemy(arena, variant, origin, path, !(letter in LETTERS));
    if (variant === 'hawk') enemy.divesAt = tickAt(HAWK.firstDive + HAWK.nextDive * hawks++);
    return enemy;
  });
  for (const enemy of enemies) enemy.squad = enemies;
  return 2 * (halfHeight + ENEMY_RADIUS);
}

/** Puts the rest of an enemy's squad to flight, so that a shot that leaves many standing has its price. */
export function routSquad({ layout }: Arena, { squad }: Enemy): void {
  for (const enemy of squad) {
    enemy.rout ??= { age: enemy.age + tickAt(ROUT.delay), side: enemy.x < layout.sling.x ? -1 : 1 };
  }
}

function placeAt(arena: Arena, { path, radius, divesAt, rout }: Enemy, age: number): Point {
  const { walls, difficulty } = arena;
  const since = (start = Infinity) => Math.max(0, age - start) / TICK_RATE;
  const { x, y } = path(age);
  const dived = since(divesAt) * HAWK.speed * difficulty.pace;
  const fled = since(rout?.age);
  return {
    x: clamp(x + fled * ROUT.scatter * (rout?.side ?? 0), walls.left + radius, walls.right - radius),
    y: y + Math.max(dived, fled * ROUT.sinking * sinkingSpeed(arena)),
  };
}

export function steerEnemies(arena: Arena): void {
  const { pace } = arena;
  for (const enemy of arena.enemies) {
    const { age, divesAt } = enemy;
    enemy.age += pace;
    arena.follow(enemy, placeAt(arena, enemy, age), placeAt(arena, enemy, enemy.age));
    if (age < divesAt && enemy.age >= divesAt) arena.referee.cue({ type: 'diving', enemy });
    if (enemy.variant === 'ghost') {
      enemy.faded = (enemy.age / TICK_RATE + (enemy.id % 2)) % (GHOST.solid + GHOST.faded) > GHOST.solid;
    }
  }
}

/** Something has reached the ground. It costs a shield or a life, and the shock clears the air above. */
export function strikeGround(arena: Arena, { x }: Point, cause: string): void {
  const { referee } = arena;
  for (const enemy of arena.enemies) {
    if (enemy.y < LANDING.sweepsBelow) continue;
    arena.remove(enemy);
    referee.cue({ type: 'swept', enemy });
  }
  if (arena.tick < arena.safeUntil) return;
  arena.safeUntil = arena.tick + tickAt(LANDING.grace);
  arena.tally.landed++;
  const shielded = arena.shields > 0;
  if (shielded) {
    arena.shields--;
  } else if (arena.health) {
    referee.reportDamage(--arena.health, 1, cause);
    if (!arena.health) arena.enter('lost');
  }
  referee.cue({ type: 'landed', at: { x, y: GROUND_Y }, shielded });
}

export function landEnemies(arena: Arena): void {
  for (const enemy of arena.enemies) {
    if (enemy.y + enemy.radius >= GROUND_Y) strikeGround(arena, enemy, 'enemy');
  }
}
