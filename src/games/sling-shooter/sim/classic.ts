import type { Arena } from './arena.js';
import { pointsFor, Schedule, Spawner } from './enemies.js';
import type { Enemy, Mode } from './types.js';

/** Enemies keep coming, ever faster, and each takes one hit. */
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
      const hurt = arena.hurt('enemy');
      referee.cue({ type: 'landed', target, hurt });
    },
  };
}
