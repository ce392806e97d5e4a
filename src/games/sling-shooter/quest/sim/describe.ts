import type { SlingEntity, SlingScene } from '../../sim/types.js';
import type { Arena } from './arena.js';
import { ENEMIES, WAVES_IN_A_LAND } from './tuning.js';
import type { Mover } from './types.js';

function describeEntity(mover: Mover): SlingEntity {
  const { id, x, y, vx, vy, radius } = mover;
  const body = { id, x, y, vx, vy, radius };
  const faded = 'faded' in mover && mover.faded && { faded: true as const };
  switch (mover.kind) {
    case 'enemy': {
      const { variant, helmet } = mover;
      const { color } = ENEMIES[variant];
      return { ...body, kind: 'enemy', shape: 'circle', color, hitsLeft: helmet ? 2 : 1, variant, ...faded };
    }
    case 'boss':
      return { ...body, kind: 'boss', hitsLeft: mover.hitsLeft, variant: mover.variant, ...faded };
    case 'knocked':
      return { ...body, kind: 'knocked', variant: mover.variant };
    case 'upgrade':
      return { ...body, kind: 'upgrade', variant: mover.variant };
    case 'projectile':
      return { ...body, kind: 'projectile' };
  }
}

/** A plain copy of the arena, for a snapshot. */
export function describeArena(arena: Arena): SlingScene {
  const { layout, boss, enemies, flyers, offers, shots, wave } = arena;
  return {
    health: arena.health,
    field: { ...layout.field },
    groundY: layout.groundY,
    walls: { ...arena.walls },
    sling: { ...layout.sling, loaded: arena.loaded },
    entities: [...(boss ? [boss] : []), ...enemies, ...flyers, ...offers, ...shots].map(describeEntity),
    quest: {
      land: Math.floor(wave / WAVES_IN_A_LAND) + 1,
      wave: (wave % WAVES_IN_A_LAND) + 1,
      upgrades: [...arena.upgrades],
    },
  };
}
