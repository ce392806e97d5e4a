import type { Arena } from './arena.js';
import { pointsFor, Schedule, Spawner } from './enemies.js';
import type { Mode } from './mode.js';
import { launch } from './shots.js';

export function classicMode(arena: Arena): Mode {
  const { referee } = arena;
  const schedule = new Schedule(arena.settings);
  const spawner = new Spawner(arena);
  return {
    fire: (aim) => launch(arena, aim),
    direct() {
      while (schedule.take(referee.tick)) spawner.spawn();
    },
    hit(target) {
      const points = pointsFor(target);
      arena.remove(target);
      arena.tally.hits++;
      arena.tally.destroyed++;
      referee.award(points, 'hit');
      referee.cue({ type: 'destroyed', target, points });
    },
    land(target) {
      referee.cue({ type: 'landed', target, hurt: arena.hurt('enemy') });
    },
  };
}
