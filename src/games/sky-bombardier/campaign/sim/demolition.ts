// How buildings come down: storey by storey, by toppling, and with a fuel tank.
import { tickAt } from '../../../../kit/rules.js';
import type { Campaign } from './campaign.js';
import { endangersPeople, neighboursOf, roofOf, roofY } from './survey.js';
import { BOMB, CITY, POINTS, TANK, TOPPLE } from './tuning.js';
import type { Building, Direction, Fall } from './types.js';

/** Takes storeys off a building, with whatever is on its roof. Returns the points that this is worth. */
export function knockOff(campaign: Campaign, building: Building, count: number): number {
  const { referee, tally } = campaign;
  const { roof, storeys } = building;
  if (!storeys) return 0;
  if (building.variant === 'tank') {
    building.blowsAt ??= referee.tick + tickAt(TANK.fuse);
    return 0;
  }
  if (roof === 'people') {
    building.fled = { at: referee.tick, storeys };
    referee.cue({ type: 'fled', at: roofOf(building) });
    campaign.endStreak();
    campaign.hurt('people');
  }
  const lost = Math.min(count, storeys);
  building.roof = undefined;
  building.storeys -= lost;
  building.struckAt = referee.tick;
  tally.blocks += lost;
  return roof === 'people' ? 0 : lost * POINTS.block + (roof ? POINTS.roof : 0);
}

/** How many storeys would go over that way. Nothing topples where it would reach people. */
function overhangOf({ buildings }: Campaign, building: Building, direction: Direction): number {
  const next = buildings[building.lot + direction];
  if (building.variant !== 'tower' || (next && endangersPeople(buildings, next))) return 0;
  const overhang = building.storeys - (next?.storeys ?? 0);
  return overhang < TOPPLE.least ? 0 : Math.min(overhang, TOPPLE.most);
}

/** A heavy blow, from a direct hit or a falling tower. Returns the points that it is worth. */
export function strike(campaign: Campaign, building: Building, direction: Direction, link = 1): number {
  const { referee, falls } = campaign;
  const storeys = overhangOf(campaign, building, direction);
  const points = knockOff(campaign, building, storeys || BOMB.direct);
  if (storeys) {
    falls.add({ from: building, stump: building.storeys, storeys, direction, startedAt: referee.tick, link });
    referee.cue({ type: 'toppled', building, at: roofOf(building) });
  }
  return points;
}

function land(campaign: Campaign, { from, direction, link }: Fall): void {
  const { buildings, referee, tally } = campaign;
  const next = buildings[from.lot + direction];
  const at = { x: from.x + direction * (from.width + CITY.gap), y: roofY(next?.storeys ?? 0) };
  const crushed = next && next.variant !== 'bunker' ? strike(campaign, next, direction, link + 1) : 0;
  const points = campaign.pay(POINTS.topple * link + crushed, 'topple');
  tally.chain = Math.max(tally.chain, link);
  referee.cue({ type: 'landed', building: from, at, points, link });
}

function blowUp(campaign: Campaign, tank: Building): void {
  const { buildings, referee, tally } = campaign;
  const at = { x: tank.x, y: roofY(tank.storeys / 2) };
  let worth = POINTS.tank;
  tally.blocks += tank.storeys;
  tank.storeys = 0;
  tank.struckAt = referee.tick;
  for (const building of neighboursOf(buildings, tank)) {
    referee.cue({ type: 'razed', building, storeys: building.storeys });
    worth += knockOff(campaign, building, building.storeys);
  }
  referee.cue({ type: 'blew-up', at, points: campaign.pay(worth, 'tank') });
}

/** Lands each tower that has finished falling, and sets off each tank whose fuse has burnt. */
export function settle(campaign: Campaign): void {
  const { buildings, falls, referee } = campaign;
  for (const fall of falls) {
    if (referee.tick < fall.startedAt + tickAt(TOPPLE.seconds)) continue;
    falls.delete(fall);
    land(campaign, fall);
  }
  for (const building of buildings) if (building.blowsAt === referee.tick) blowUp(campaign, building);
}
