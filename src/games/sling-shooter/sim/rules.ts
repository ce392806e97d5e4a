import type { Referee, Rules, Simulation } from '../../../core/simulation.js';
import { settingRules, type SlingSettings } from '../settings.js';
import { Arena } from './arena.js';
import { classicMode } from './classic.js';
import { describeArena } from './describe.js';
import { steerEnemy } from './enemies.js';
import { bottomOf } from './shapes.js';
import { aimOf, isSpent, readShot, RELOAD_TICKS, spendRange } from './shots.js';
import type { SlingTypes } from './types.js';

function simulate(settings: SlingSettings, referee: Referee<SlingTypes>): Simulation<SlingTypes> {
  const arena = new Arena(settings, referee);
  const mode = classicMode(arena);
  mode.direct();

  return {
    state: arena,

    apply({ pullX, pullY }) {
      const aim = aimOf(pullX, pullY);
      if (!aim || !arena.loaded) return false;
      arena.loadedAt = referee.tick + RELOAD_TICKS;
      arena.tally.shots++;
      mode.fire(aim);
      referee.cue({ type: 'shot', pullX: -aim.x * aim.power, pullY: -aim.y * aim.power, power: aim.power });
      return true;
    },

    step() {
      arena.projectiles.forEach(spendRange);
      for (const { projectile, target } of arena.physics.step()) {
        if (!projectile.alive || !target.alive) continue;
        arena.remove(projectile);
        mode.hit(target, projectile);
      }
      for (const projectile of arena.projectiles) {
        if (!isSpent(projectile, arena)) continue;
        arena.remove(projectile);
        referee.cue({ type: 'spent', at: projectile });
      }
      for (const target of arena.targets) {
        target.age += target.pace;
        steerEnemy(target, settings.switchInterval);
        if (bottomOf(target) < arena.layout.groundY - 1e-6) continue;
        arena.remove(target);
        arena.tally.landed++;
        mode.land(target);
      }
      mode.direct();
    },

    describe: () => describeArena(arena),

    stats() {
      const { shots, hits } = arena.tally;
      return { ...arena.tally, accuracy: shots && hits / shots };
    },
  };
}

export const slingRules: Rules<SlingTypes> = {
  ...settingRules,
  version: 1,
  achievements: {},
  readAction: readShot,
  simulate,
};
