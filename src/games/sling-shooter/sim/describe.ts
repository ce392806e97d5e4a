import type { Arena } from './arena.js';
import { layOut } from './layout.js';
import type { Mover, SlingEntity, SlingScene } from './types.js';

function describeMover(mover: Mover): SlingEntity {
  const { id, x, y, vx, vy, radius } = mover;
  const common = { id, x, y, vx, vy, radius };
  return mover.kind === 'enemy'
    ? { kind: mover.kind, ...common, shape: mover.shape, color: mover.color }
    : { kind: mover.kind, ...common };
}

/** A plain copy of the arena, for a snapshot. */
export function describeArena(arena: Arena): SlingScene {
  const { field, groundY, sling } = layOut(arena.settings.fieldWidth);
  return {
    health: arena.health,
    field,
    groundY,
    sling: { ...sling, loaded: arena.loaded },
    entities: [...arena.targets, ...arena.projectiles].map(describeMover),
  };
}
