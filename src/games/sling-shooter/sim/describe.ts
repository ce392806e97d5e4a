import type { Arena } from './arena.js';
import { layOut } from './layout.js';
import type { Magnet, Mover, SlingEntity, SlingScene } from './types.js';

const OWN_FIELDS = ['shape', 'color', 'hitsLeft', 'variant'];

/** To a reader of snapshots, whatever costs a life by landing is an enemy. */
const BOMB_FIELDS = { kind: 'enemy', shape: 'circle', color: 'red', hitsLeft: 1, thrown: true };

function describeEntity(thing: Mover | Magnet): SlingEntity {
  const { id, kind, x, y, radius } = thing;
  // A target's own velocity stays as it is in slow time, when it moves for only part of each tick.
  const pace = kind === 'projectile' || kind === 'magnet' ? 1 : thing.pace;
  const own = OWN_FIELDS.filter((name) => name in thing).map((name) => [name, Reflect.get(thing, name)]);
  return {
    id,
    kind,
    x,
    y,
    vx: thing.vx * pace,
    vy: thing.vy * pace,
    radius,
    ...(kind === 'bomb' ? BOMB_FIELDS : Object.fromEntries(own)),
  };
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
