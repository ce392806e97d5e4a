// How each boss flies, and what it sends.
import { range, TICK_RATE, tickAt, type Point, type Random } from '../../../../kit/rules.js';
import { GROUND_Y } from '../../sim/layout.js';
import type { Arena } from './arena.js';
import { addEnemy, addSquad, sinkingSpeed, strikeGround } from './enemies.js';
import { cosine, distance, sine, turned } from './geometry.js';
import { WAVES } from './lands.js';
import { BOSS } from './tuning.js';
import type { Boss, BossVariant, Enemy } from './types.js';

const QUEEN = { health: 40, level: 150, period: 8, callEvery: 2.8 };
const SERPENT = {
  health: 130,
  level: 215,
  rise: 80,
  speed: 150,
  coils: 9,
  coilGap: 38,
  daze: 2.5,
  callEvery: 3.6,
};
const OWL = { health: 130, level: 190, guards: 9, orbit: 94, stay: 5, fade: 0.7, callEvery: 5 };
/** Below half its health, a boss does everything this much faster. */
const FURY = 1.3;
const SLAM_SPEED = 420;
/** A boss keeps within this of the middle, however wide the field. */
const WIDEST_ROAM = 200;

interface Fight {
  arena: Arena;
  boss: Boss;
  random: Random;
  /** How far it may go to each side of the middle. */
  roam: number;
  /** Whether that many seconds have passed since this was last true. It is first true a second into the fight. */
  isDue(seconds: number): boolean;
  /** Sends the wave's next squad. */
  call(from?: Point): void;
}

/** Called in each tick, with the seconds that pass in it for the boss. */
type Pilot = (elapsed: number) => void;

export const isFurious = ({ hitsLeft, toughness }: Pick<Boss, 'hitsLeft' | 'toughness'>): boolean =>
  hitsLeft <= toughness / 2;

/** She sweeps from side to side and hangs her bees beneath her, where they can be knocked back into her. */
function queen({ arena, boss, roam, isDue, call }: Fight): Pilot {
  let turns = 0;
  return (elapsed) => {
    turns += elapsed / QUEEN.period;
    arena.follow(boss, {
      x: arena.layout.sling.x + roam * sine(turns),
      y: QUEEN.level + 14 * sine(turns * 4),
    });
    if (isDue(QUEEN.callEvery)) call(boss);
  };
}

/** It winds in a figure of eight. Each coil that it loses hurts it, and with none it is dazed until they grow back. */
function serpent({ arena, boss, roam, isDue, call }: Fight): Pilot {
  const TRAIL_STEP = 2;
  const stepsTo = (coil: number) => Math.round((BOSS.radius + 10 + coil * SERPENT.coilGap) / TRAIL_STEP);
  /** Where the head has been, latest first. */
  const trail: Point[] = [{ x: boss.x, y: boss.y }];
  let coils: Enemy[] = [];
  let turns = 0;
  let dazedFor = 0;
  const grow = () => {
    coils = range(SERPENT.coils).map((index) =>
      addEnemy(arena, 'coil', boss, () => trail[stepsTo(index)] ?? trail.at(-1)!),
    );
  };
  grow();

  return (elapsed) => {
    boss.dazed = !coils.some((coil) => arena.enemies.has(coil));
    dazedFor = boss.dazed ? dazedFor + elapsed : 0;
    if (dazedFor > SERPENT.daze) {
      grow();
      arena.referee.cue({ type: 'boss-acted', boss });
    }
    if (!boss.dazed) turns += (elapsed * SERPENT.speed) / (3 * roam + 6 * SERPENT.rise);
    arena.follow(boss, {
      x: arena.layout.sling.x + roam * sine(turns),
      y: SERPENT.level + SERPENT.rise * sine(2 * turns),
    });
    for (let gap = distance(trail[0]!, boss); gap >= TRAIL_STEP; gap -= TRAIL_STEP) {
      const { x, y } = trail[0]!;
      trail.unshift({ x: x + ((boss.x - x) * TRAIL_STEP) / gap, y: y + ((boss.y - y) * TRAIL_STEP) / gap });
    }
    trail.splice(stepsTo(SERPENT.coils));
    if (isDue(SERPENT.callEvery)) call();
  };
}

/** It sits in a ring of guards, and then vanishes to another perch. The guards that it leaves behind fall. */
function owl({ arena, boss, random, roam, isDue, call }: Fight): Pilot {
  const middle = arena.layout.sling.x;
  let perch = { x: middle, y: OWL.level };
  let guards: Enemy[] = [];
  let stayed = 0;
  let side = random() < 0.5 ? -1 : 1;

  function summon(): void {
    const hub = perch;
    guards = range(OWL.guards).map((index) => {
      const path = (age: number) => {
        const { x, y } = turned({ x: 0, y: OWL.orbit }, index / OWL.guards + (side * age) / tickAt(5));
        return { x: hub.x + x, y: hub.y + y };
      };
      return addEnemy(arena, index % 3 ? 'penguin' : 'ghost', boss, path, isFurious(boss));
    });
  }

  function vanish(): void {
    boss.faded = true;
    for (const guard of guards) {
      const { x, y, age: leftAt } = guard;
      guard.path = (age) => ({ x, y: y + (sinkingSpeed(arena) * (age - leftAt)) / TICK_RATE });
    }
    arena.referee.cue({ type: 'boss-acted', boss });
  }

  function appear(): void {
    stayed = 0;
    side = -side;
    boss.faded = false;
    perch = { x: middle + side * Math.max(30, roam - OWL.orbit / 2) * (0.6 + 0.4 * random()), y: OWL.level };
    arena.physics.move(boss, perch);
    summon();
    arena.referee.cue({ type: 'boss-acted', boss });
  }

  summon();
  return (elapsed) => {
    stayed += elapsed;
    if (stayed > OWL.stay + OWL.fade) appear();
    else if (stayed > OWL.stay && !boss.faded) vanish();
    arena.follow(boss, { x: perch.x, y: perch.y + 6 * cosine(stayed / 1.5) });
    if (isFurious(boss) && isDue(OWL.callEvery)) call();
  };
}

const BOSSES = {
  queen: { health: QUEEN.health, pilot: queen },
  serpent: { health: SERPENT.health, pilot: serpent },
  owl: { health: OWL.health, pilot: owl },
};

/** Brings on a boss. Returns what flies it for a tick. */
export function summonBoss(arena: Arena, variant: BossVariant, random: Random): () => void {
  const { sling } = arena.layout;
  const { squads } = WAVES[arena.wave]!;
  const toughness = Math.round(BOSSES[variant].health * arena.difficulty.toughness);
  const boss = arena.add<Boss>({
    ...arena.ball({ x: sling.x, y: -2 * BOSS.radius }, BOSS.radius),
    kind: 'boss',
    variant,
    toughness,
    hitsLeft: toughness,
    faded: false,
    dazed: false,
    hurtAt: -Infinity,
  });
  let clock = 0;
  let dueAt = 1;
  let calls = 0;
  const pilot = BOSSES[variant].pilot({
    arena,
    boss,
    random,
    roam: Math.min(WIDEST_ROAM, sling.x - arena.walls.left - BOSS.radius - 8),
    isDue(seconds) {
      if (clock < dueAt) return false;
      dueAt = clock + seconds / arena.difficulty.pace;
      return true;
    },
    call(from) {
      addSquad(arena, squads[calls % squads.length]!, random, { side: calls++ % 2 ? 1 : -1, from });
      if (from) arena.referee.cue({ type: 'boss-acted', boss });
    },
  });

  return () => {
    boss.age++;
    if (boss.age < tickAt(BOSS.patience)) {
      const elapsed = (arena.pace * (isFurious(boss) ? FURY : 1)) / TICK_RATE;
      clock += elapsed;
      pilot(elapsed);
      return;
    }
    // Out of patience, it slams into the ground and is gone, so that no fight lasts for ever.
    Object.assign(boss, { vx: 0, vy: SLAM_SPEED, faded: false });
    if (boss.y + boss.radius < GROUND_Y) return;
    arena.remove(boss);
    for (const enemy of arena.enemies) {
      arena.remove(enemy);
      arena.referee.cue({ type: 'swept', enemy });
    }
    strikeGround(arena, boss, 'boss');
  };
}
