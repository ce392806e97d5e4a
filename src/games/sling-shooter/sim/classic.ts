import type { Arena } from './arena.js';
import { pointsFor, Schedule, Spawner } from './enemies.js';
import type { Mode } from './mode.js';
import type { Enemy } from './types.js';

export function classicMode(arena: Arena): Mode {
  const { referee } = arena;
  const schedule = new Schedule(arena.settings);
  const spawner = new Spawner(arena);
  return {
    direct() {
      while (schedule.take(referee.tick)) spawner.spawn();
    },
    hit(target: Enemy) {
      const points = pointsFor(target);
      arena.remove(target);
      arena.tally.destroyed++;
      referee.award(points, 'hit');
      referee.cue({ type: 'destroyed', target, points });
    },
    land(target) {
      referee.cue({ type: 'landed', target, hurt: arena.hurt('enemy') });
    },
  };
}
