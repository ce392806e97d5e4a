import type { Arena } from './arena.js';
import { layOut } from './layout.js';
import type { Magnet, Mover, SlingEntity, SlingScene } from './types.js';

function describeEntity(thing: Mover | Magnet): SlingEntity {
  // A target's own velocity stays as it is in slow time, when it moves for only part of each tick.
  const pace = thing.kind === 'projectile' || thing.kind === 'magnet' ? 1 : thing.pace;
  const { id, x, y, radius } = thing;
  const body = { x, y, vx: thing.vx * pace, vy: thing.vy * pace, radius };
  switch (thing.kind) {
    case 'enemy':
      return { id, kind: 'enemy', ...body, shape: thing.shape, color: thing.color, hitsLeft: thing.hitsLeft };
    case 'bomb':
      // To a reader of snapshots, whatever costs a life by landing is an enemy.
      return { id, kind: 'enemy', ...body, shape: 'circle', color: 'red', hitsLeft: 1, thrown: true };
    case 'boss':
      return { id, kind: 'boss', ...body, hitsLeft: thing.hitsLeft };
    case 'power-up':
      return { id, kind: 'power-up', ...body, variant: thing.variant };
    case 'projectile':
    case 'magnet':
      return { id, kind: thing.kind, ...body };
  }
}

/** A plain copy of the arena, for a snapshot. */
export function describeArena(arena: Arena): SlingScene {
  const { field, groundY, sling } = layOut(arena.settings.fieldWidth);
  return {
    health: arena.health,
    field,
    groundY,
    sling: { ...sling, loaded: arena.loaded },
    entities: [...arena.targets, ...arena.projectiles, ...arena.magnets].map(describeEntity),
    ...(arena.status && { arcade: { ...arena.status } }),
  };
}
