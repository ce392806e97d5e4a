import type { BomberSettings } from '../settings.js';
import { emptyScene, roofOf } from './layout.js';
import { ROW_HEIGHT } from './tuning.js';
import type { BomberScene, Building, BuildingEntity, Monster, MonsterEntity, Sky } from './types.js';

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

/** A plain copy of the sky, for a snapshot. */
export function describeSky(sky: Sky, settings: BomberSettings): BomberScene {
  const { health, pass, blocks, totalBlocks, bombs, missiles } = sky;
  const entities = [
    ...[sky.helicopter, ...sky.shots].map((entity) => ({ ...entity })),
    ...sky.buildings.filter((building) => building.blocks).map(describeBuilding),
    ...[...sky.monsters].map(describeMonster),
  ];
  return { ...emptyScene(settings), health, pass, blocks, totalBlocks, bombs, missiles, entities };
}
