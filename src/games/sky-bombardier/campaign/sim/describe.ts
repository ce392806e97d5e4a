import type { Entity } from '../../../../kit/rules.js';
import { emptyScene } from '../../sim/layout.js';
import type { BomberScene, BuildingEntity } from '../../sim/types.js';
import type { Campaign } from './campaign.js';
import { roofY, storeysOf, stretchOf } from './survey.js';
import { HELICOPTER, STOREY } from './tuning.js';
import type { Building } from './types.js';

/** A plain copy of the campaign in field units, for a snapshot. */
export function describeCampaign(campaign: Campaign): BomberScene {
  const { health, city, pass, stage, row, streak, multiplier, buildings } = campaign;
  const stretch = stretchOf(campaign);
  const motionOf = ({ id, x, y, vx, vy }: Omit<Entity, 'kind'>) => ({
    id,
    x: x * stretch,
    y,
    vx: vx * stretch,
    vy,
  });
  const describeBuilding = ({
    id,
    x,
    width,
    targetWidth,
    storeys,
    variant,
    roof,
  }: Building): BuildingEntity => ({
    ...motionOf({ id, x, y: roofY(storeys / 2), vx: 0, vy: 0 }),
    kind: 'building',
    variant,
    ...(roof && { roof }),
    blocks: storeys,
    width: width * stretch,
    height: storeys * STOREY,
    targetWidth: targetWidth * stretch,
  });
  return {
    ...emptyScene(campaign.settings),
    health,
    city,
    pass,
    blocks: storeysOf(buildings),
    totalBlocks: campaign.totalStoreys,
    bombs: campaign.rack,
    campaign: { stage, clearance: row, streak, multiplier, rescued: campaign.tally.rescued },
    entities: [
      {
        ...motionOf(campaign.helicopter),
        kind: 'helicopter',
        width: HELICOPTER.width,
        height: HELICOPTER.height,
      },
      ...[...campaign.bombs, ...campaign.shots].map((shot) => ({ ...motionOf(shot), kind: shot.kind })),
      ...buildings.filter(({ storeys }) => storeys > 0).map(describeBuilding),
      ...[...campaign.monsters].map((monster) => ({
        ...motionOf(monster),
        kind: monster.kind,
        variant: monster.variant,
      })),
    ],
  };
}
