// Chain reactions: what a hit does to an enemy or a boss, and what a knocked enemy does next.
import { clamp, TICK_RATE, tickAt, type Point } from '../../../../kit/rules.js';
import type { Arena } from './arena.js';
import { routSquad } from './enemies.js';
import { blend, distance, towards, unit } from './geometry.js';
import type { Touch } from './physics.js';
import { BOSS, KEG, KNOCK, PER_LEVEL, POINTS } from './tuning.js';
import type { Boss, Chain, Enemy, EnemyVariant, Flyer, Levels } from './types.js';

/** How an enemy of that kind and size flies once it is knocked. The aiming guide uses this too. */
export function flightOf(
  { variant, radius }: { variant: EnemyVariant; radius: number },
  { rocket, giant }: Levels,
) {
  const boost = 1 + rocket * PER_LEVEL.rocketShare;
  const seconds = variant === 'keg' ? KEG.fuse : KNOCK.flight * boost * (variant === 'snowball' ? 2 : 1);
  return {
    radius: radius * (1 + giant * PER_LEVEL.giantShare),
    speed: KNOCK.speed * Math.sqrt(boost),
    ticks: tickAt(seconds),
  };
}

/** `share` is how much of a full flight it gets. */
function kick(flyer: Flyer, heading: Point, levels: Levels, share: number): void {
  const { speed, ticks } = flightOf(flyer, levels);
  flyer.vx = heading.x * speed;
  flyer.vy = heading.y * speed;
  flyer.popsAt = Math.max(flyer.popsAt, flyer.age + ticks * share);
}

/** Sends an enemy flying, as the next link of a chain. */
export function knock(arena: Arena, enemy: Enemy, heading: Point, chain: Chain): void {
  const { walls, levels, boss } = arena;
  const { radius } = flightOf(enemy, levels);
  const at = { x: clamp(enemy.x, walls.left + radius, walls.right - radius), y: Math.max(enemy.y, radius) };
  const { id, variant } = enemy;
  const flyer: Flyer = { ...arena.ball(at, radius), id, kind: 'knocked', variant, chain, popsAt: 0 };
  kick(flyer, heading, levels, 1);
  arena.remove(enemy);
  arena.add(flyer);
  routSquad(arena, enemy);

  chain.links++;
  chain.points += arena.award(
    POINTS.link * Math.min(chain.links, POINTS.dearestLink),
    chain.links > 1 ? 'chain' : 'hit',
  );
  arena.tally.destroyed++;
  arena.record('bestChain', chain.links);
  arena.referee.cue({ type: 'knocked', flyer });
  if (variant === 'coil' && boss) hurtBoss(arena, boss, { at, damage: 1, chain });
}

/** A blow that a helmet stops. Knocked enemies and kegs go through helmets, and so call {@link knock}. */
export function strike(arena: Arena, enemy: Enemy, heading: Point, chain: Chain): void {
  if (!enemy.helmet) return knock(arena, enemy, heading, chain);
  enemy.helmet = false;
  arena.referee.cue({ type: 'unhelmed', enemy });
}

interface Blow {
  at: Point;
  damage: number;
  chain: Chain;
}

export function hurtBoss(arena: Arena, boss: Boss, { at, damage: full, chain }: Blow): void {
  if (!boss.hitsLeft) return;
  const { referee } = arena;
  const damage = Math.min(boss.hitsLeft, full * (boss.dazed ? 2 : 1));
  boss.hitsLeft -= damage;
  boss.hurtAt = arena.tick;
  arena.award(POINTS.bossDamage * damage, 'boss');
  referee.cue({ type: 'boss-hurt', boss, at, damage });
  if (boss.hitsLeft) return;

  arena.remove(boss);
  arena.tally.bosses++;
  const secondsLeft = Math.max(0, Math.floor(BOSS.patience - boss.age / TICK_RATE));
  const points = arena.award(POINTS.boss + POINTS.bossSecond * secondsLeft, 'boss');
  referee.achieve(`${boss.variant}-beaten`);
  referee.cue({ type: 'boss-beaten', boss, points });
  for (const enemy of arena.enemies) knock(arena, enemy, towards(boss, enemy), chain);
}

interface Blast extends Blow {
  reach: number;
  /** What it does to each enemy within reach. */
  hit: typeof knock;
  /** What it leaves alone, having just been hit by its cause. */
  spares?: Enemy | Boss;
}

export function explode(arena: Arena, blast: Blast): void {
  const { at, reach, hit, chain, spares } = blast;
  const isCaught = (thing: Enemy | Boss) =>
    thing !== spares && thing.y > 0 && distance(at, thing) < reach + thing.radius;
  arena.referee.cue({ type: 'blast', at, radius: reach });
  for (const enemy of arena.enemies) {
    if (isCaught(enemy)) hit(arena, enemy, towards(at, enemy), chain);
  }
  const { boss } = arena;
  if (boss && !boss.faded && isCaught(boss)) hurtBoss(arena, boss, blast);
}

function pop(arena: Arena, flyer: Flyer): void {
  const { x, y, chain } = flyer;
  arena.remove(flyer);
  arena.referee.cue({ type: 'popped', flyer });
  if (flyer.variant !== 'keg') return;
  explode(arena, { at: { x, y }, reach: KEG.reach, hit: knock, damage: BOSS.kegDamage, chain });
}

export function flyerTouches(arena: Arena, flyer: Flyer, { target, at, heading, normal }: Touch): void {
  const { chain } = flyer;
  if (!target) {
    arena.referee.cue({ type: 'bounced', at });
  } else if (target.kind === 'enemy') {
    knock(arena, target, blend(normal, heading, KNOCK.followsFlyer), chain);
    // Planck has turned it. It gets its speed back, so that a long line falls as surely as a short one.
    if (flyer.variant !== 'keg') kick(flyer, unit(flyer.vx, flyer.vy), arena.levels, KNOCK.renewal);
  } else if (target.kind === 'boss' && !target.faded && flyer.variant !== 'coil') {
    hurtBoss(arena, target, { at, damage: BOSS.flyerDamage, chain });
    pop(arena, flyer);
  }
}

export function ageFlyers(arena: Arena): void {
  for (const flyer of [...arena.flyers]) {
    if (++flyer.age >= flyer.popsAt) pop(arena, flyer);
  }
}
