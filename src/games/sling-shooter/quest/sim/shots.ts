// The sling's shots, and what the upgrades make of them.
import { range, tickAt, type Point, type ReadonlyState } from '../../../../kit/rules.js';
import type { Arena } from './arena.js';
import { explode, hurtBoss, knock, strike } from './chains.js';
import { blend, nearest, towards, turned, unit } from './geometry.js';
import type { Touch } from './physics.js';
import { KNOCK, PER_LEVEL, REACH, SHOT } from './tuning.js';
import type { Boss, Chain, Enemy, Levels, QuestState, Shot } from './types.js';
import { takeOffer } from './upgrades.js';

/** A homing shot turns only to what is within this cosine of its heading. Any wider, and no aim is needed. */
const HOMING_CONE = 0.96;

export const shotRadius = ({ heavy }: Levels): number => SHOT.radius + heavy * PER_LEVEL.heavyRadius;

/** The headings of one pull's shots. The first is the one that was aimed. */
export function fanOf({ stage, levels }: ReadonlyState<QuestState>, heading: Point): Point[] {
  const pairs = stage === 'choice' ? 0 : levels.split;
  const sides = range(pairs).flatMap((pair) =>
    [-1, 1].map((side) => turned(heading, side * (pair + 1) * PER_LEVEL.splitAngle)),
  );
  return [heading, ...sides.map(({ x, y }) => unit(x, y))];
}

/** The heading of a shot after a tick of homing. */
export function homed({ enemies, levels }: ReadonlyState<QuestState>, at: Point, heading: Point): Point {
  if (!levels.homing) return heading;
  const ahead = [...enemies].filter((enemy) => {
    const { x, y } = towards(at, enemy);
    return !enemy.faded && x * heading.x + y * heading.y > HOMING_CONE;
  });
  const prey = nearest(ahead, at, REACH.homing);
  return prey ? blend(heading, towards(at, prey), levels.homing * PER_LEVEL.homingTurn) : heading;
}

export const knockHeading = (normal: Point, heading: Point): Point =>
  blend(normal, heading, KNOCK.followsShot);

function aim(arena: Arena, shot: Shot, { x, y }: Point): void {
  shot.vx = x * arena.layout.sling.speed;
  shot.vy = y * arena.layout.sling.speed;
}

export function shoot(arena: Arena, heading: Point): Chain {
  const { levels, tick } = arena;
  const isPick = arena.stage === 'choice';
  const chain = { id: arena.newId(), links: 0, points: 0, hasHit: false, isPick };
  const delay = isPick ? 0 : Math.min(arena.misses, SHOT.mostMisses) * SHOT.missDelay;
  const seconds = (SHOT.reload + delay) / (1 + levels.quick * PER_LEVEL.quickShare);
  arena.reload = { from: tick, to: tick + tickAt(seconds), isSlow: delay > 0 };
  for (const each of fanOf(arena, heading)) {
    const shot = arena.add<Shot>({
      ...arena.ball(arena.layout.sling, isPick ? SHOT.radius : shotRadius(levels)),
      kind: 'projectile',
      chain,
      pierces: levels.pierce,
      bounces: isPick || !levels.ricochet ? 0 : levels.ricochet + 1,
      struck: [],
    });
    aim(arena, shot, each);
  }
  arena.referee.cue({ type: 'shot', heading });
  return chain;
}

/** Only a shot that had something to hit counts for or against the player. */
function spend(arena: Arena, shot: Shot, at: Point): void {
  const { chain } = shot;
  arena.remove(shot);
  const isLast = ![...arena.shots].some((other) => other.chain === chain);
  const isMiss =
    isLast && !chain.hasHit && !chain.isPick && (arena.enemies.size > 0 || arena.boss !== undefined);
  if (isMiss) {
    arena.misses++;
    arena.tally.shots++;
  }
  arena.referee.cue({ type: isMiss ? 'missed' : 'spent', at });
}

const unstruck = ({ enemies }: Arena, { struck }: Shot) =>
  [...enemies].filter(({ id, y, faded }) => y > 0 && !faded && !struck.includes(id));

/** Lightning leaps on from enemy to enemy, once for each level. */
function zap(arena: Arena, shot: Shot, start: Point): void {
  let from = start;
  for (let leap = 0; leap < arena.levels.lightning; leap++) {
    const enemy = nearest(unstruck(arena, shot), from, REACH.lightning);
    if (!enemy) return;
    const to = { x: enemy.x, y: enemy.y };
    shot.struck.push(enemy.id);
    arena.referee.cue({ type: 'zapped', from, to });
    strike(arena, enemy, towards(from, to), shot.chain);
    from = to;
  }
}

function hit(arena: Arena, shot: Shot, target: Enemy | Boss, { at, normal, heading }: Touch): void {
  const { levels } = arena;
  const { chain } = shot;
  const isFirst = shot.struck.length === 0;
  shot.struck.push(target.id);
  if (!chain.hasHit) {
    chain.hasHit = true;
    arena.misses = 0;
    arena.tally.shots++;
    arena.tally.hits++;
  }
  if (target.kind === 'boss') hurtBoss(arena, target, { at, damage: 1 + levels.heavy, chain });
  else (levels.heavy ? knock : strike)(arena, target, knockHeading(normal, heading), chain);

  if (levels.frost) arena.frozenUntil = arena.tick + tickAt((levels.frost + 1) * PER_LEVEL.frostSeconds);
  if (levels.blast) {
    const reach = REACH.blast + levels.blast * PER_LEVEL.blastReach;
    const centre = target.kind === 'boss' ? at : { x: target.x, y: target.y };
    explode(arena, { at: centre, reach, hit: strike, damage: 1, chain, spares: target });
  }
  if (isFirst) zap(arena, shot, at);

  if (shot.pierces > 0) {
    shot.pierces--;
    return;
  }
  const next = shot.bounces > 0 && nearest(unstruck(arena, shot), shot, REACH.ricochet);
  if (!next) return arena.remove(shot);
  shot.bounces--;
  aim(arena, shot, towards(shot, next));
}

export function shotTouches(arena: Arena, shot: Shot, touch: Touch): void {
  const { target, at } = touch;
  if (!target) {
    if (shot.bounces-- > 0) arena.referee.cue({ type: 'bounced', at });
    else spend(arena, shot, at);
  } else if (target.kind === 'upgrade') {
    // A shot that was meant for the last enemy must not choose.
    if (!shot.chain.isPick) return;
    arena.remove(shot);
    takeOffer(arena, target);
  } else if (!target.faded && !shot.struck.includes(target.id)) {
    hit(arena, shot, target, touch);
  }
}

export function steerShots(arena: Arena): void {
  for (const shot of arena.shots) {
    if (++shot.age > tickAt(SHOT.longestFlight)) spend(arena, shot, shot);
    else aim(arena, shot, homed(arena, shot, unit(shot.vx, shot.vy)));
  }
}
