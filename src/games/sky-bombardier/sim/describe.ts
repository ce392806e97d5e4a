import { emptyScene, roofOf } from './layout.js';
import type { Raid } from './raid.js';
import { ROW_HEIGHT } from './tuning.js';
import type { BomberScene, Building, BuildingEntity, Monster, MonsterEntity } from './types.js';

function describeBuilding({ id, x, width, blocks }: Building): BuildingEntity {
  return {
    id,
    kind: 'building',
    x,
    y: roofOf(blocks / 2),
    vx: 0,
    vy: 0,
    blocks,
    width,
    height: blocks * ROW_HEIGHT,
  };
}

const describeMonster = ({ id, kind, x, y, vx, vy, variant }: Monster): MonsterEntity => ({
  id,
  kind,
  x,
  y,
  vx,
  vy,
  variant,
});

/** A plain copy of the raid, for a snapshot. */
export function describeRaid(raid: Raid): BomberScene {
  const { health, pass, blocks, totalBlocks, bombs, missiles } = raid;
  const entities = [
    ...[raid.helicopter, ...raid.shots].map((entity) => ({ ...entity })),
    ...raid.buildings.filter((building) => building.blocks).map(describeBuilding),
    ...[...raid.monsters].map(describeMonster),
  ];
  return { ...emptyScene(raid.settings), health, pass, blocks, totalBlocks, bombs, missiles, entities };
}
