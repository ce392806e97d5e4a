import { length, TICK_RATE, type Referee, type Rules, type Simulation } from '../../../kit/rules.js';
import { settingRules, type SlingSettings } from '../settings.js';
import { ACHIEVEMENTS } from './arcade/tuning.js';
import { arcadeMode } from './arcade/arcade.js';
import { Arena } from './arena.js';
import { classicMode } from './classic.js';
import { describeArena } from './describe.js';
import { steerEnemy } from './enemies.js';
import { bottomOf } from './physics.js';
import { aimOf, isSpent, launch, planFlight, RELOAD_TICKS } from './shots.js';
import type { ShootAction, SlingTypes } from './types.js';

function readAction({ type, pullX, pullY }: Record<string, unknown>): ShootAction {
  if (type !== 'shoot') throw new TypeError('The action\'s type must be "shoot".');
  const read = (name: string, value: unknown) => {
    // Adding 0 turns -0 into the 0 that JSON would make of it.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    throw new TypeError(`The action's ${name} must be a finite number.`);
  };
  return { type, pullX: read('pullX', pullX), pullY: read('pullY', pullY) };
}

function simulate(settings: SlingSettings, referee: Referee<SlingTypes>): Simulation<SlingTypes> {
  const arena = new Arena(settings, referee);
  const mode = settings.mode === 'classic' ? classicMode(arena) : arcadeMode(arena);
  mode.direct();

  function moveAndHit(): void {
    for (const projectile of arena.projectiles) planFlight(projectile, arena);
    const touches = arena.physics.step();
    for (const projectile of arena.projectiles) {
      projectile.bent += length(projectile.force.x, projectile.force.y) / TICK_RATE;
    }
    for (const { projectile, target, vx } of touches) {
      if (!projectile.alive || !target.alive) continue;
      const { volley } = projectile;
      projectile.banked ||= projectile.bounced && vx * projectile.vx > 0;
      arena.remove(projectile);
      if (!volley.hasHit) arena.tally.hits++;
      mode.hit(target, projectile);
      volley.hasHit = true;
    }
    for (const projectile of arena.projectiles) {
      projectile.banked ||= projectile.bounced;
      if (projectile.bounced) referee.cue({ type: 'bounced', at: projectile });
      if (!isSpent(projectile, arena)) continue;
      arena.remove(projectile);
      referee.cue({ type: 'spent', at: projectile });
      projectile.volley.flying--;
      if (projectile.volley.flying === 0 && !projectile.volley.hasHit) mode.miss?.();
    }
  }

  function steerAndLand(): void {
    for (const target of arena.targets) {
      target.age += target.pace;
      if (target.kind === 'enemy') steerEnemy(target, settings.switchInterval);
      if (bottomOf(target) < arena.layout.groundY - 1e-6) continue;
      arena.remove(target);
      arena.tally.landed++;
      mode.land(target);
    }
  }

  return {
    state: arena,

    apply({ pullX, pullY }) {
      const aim = aimOf(pullX, pullY);
      if (!aim || !arena.loaded) return false;
      arena.loadedAt = referee.tick + RELOAD_TICKS;
      arena.tally.shots++;
      launch(arena, aim);
      mode.onShot?.(aim);
      referee.cue({ type: 'shot', pullX: -aim.x * aim.power, pullY: -aim.y * aim.power, power: aim.power });
      return true;
    },

    step() {
      moveAndHit();
      steerAndLand();
      mode.direct();
    },

    describe: () => describeArena(arena),

    stats() {
      const { shots, hits } = arena.tally;
      return { ...arena.tally, accuracy: shots ? hits / shots : 0, ...mode.stats?.() };
    },
  };
}

export const slingRules: Rules<SlingTypes> = {
  ...settingRules,
  version: 1,
  achievements: ACHIEVEMENTS,
  // Classic starts so slowly that a good run lasts a quarter of an hour, on a field that is mostly empty.
  maxTime: ({ mode }) => (mode === 'classic' ? 1500 : undefined),
  readAction,
  simulate,
};
