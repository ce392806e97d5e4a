import { TICK_RATE, tickAt } from '../../../../kit/rules.js';
import { move, type Campaign } from './campaign.js';
import { knockOff, strike } from './demolition.js';
import { buildingAt, endangersPeople, isInTheWay, isOnTarget, roofY, storeysOf } from './survey.js';
import { BOMB, POINTS } from './tuning.js';
import type { Aim, Bomb, Building } from './types.js';

function aimOf({ buildings, helicopter: { x }, row }: Campaign): Aim {
  const building = buildingAt(buildings, x);
  const isDirect = !!building && isOnTarget(building, x) && !endangersPeople(buildings, building);
  return { building, isDirect, isClose: isDirect && isInTheWay(building, row) };
}

/** Returns whether there was a bomb to drop. */
export function drop(campaign: Campaign): boolean {
  const { referee, helicopter, direction, stage, rack, loadedAt, buildings } = campaign;
  if (stage !== 'raid' || !rack || referee.tick < loadedAt || !storeysOf(buildings)) return false;
  const aim = aimOf(campaign);
  const motion = { x: helicopter.x, y: helicopter.y + 20, vx: 0, vy: BOMB.speed };
  campaign.bombs.add({ id: campaign.newId(), kind: 'bomb', direction, ...motion, ...aim });
  campaign.rack--;
  campaign.loadedAt = referee.tick + tickAt(BOMB.reload);
  campaign.keepsStreak ||= aim.isDirect;
  campaign.tally.bombs++;
  referee.cue({ type: 'dropped' });
  return true;
}

/** Lengthens the streak and gives the bomb back. Returns the points. */
function hitDirectly(campaign: Campaign, building: Building, { direction, isClose }: Bomb): number {
  const { tally } = campaign;
  campaign.streak++;
  campaign.rack = Math.min(BOMB.rack, campaign.rack + 1);
  tally.directHits++;
  tally.streak = Math.max(tally.streak, campaign.streak);
  if (isClose) tally.closeCalls++;
  const worth = POINTS.direct + strike(campaign, building, direction);
  return campaign.pay(isClose ? 2 * worth : worth, 'direct-hit');
}

function explode(campaign: Campaign, bomb: Bomb): void {
  const { referee } = campaign;
  const { building, isDirect, isClose } = bomb;
  const at = { x: bomb.x, y: roofY(building?.storeys ?? 0) };
  if (!isDirect) campaign.endStreak();
  if (!building) {
    referee.cue({ type: 'missed', at });
  } else if (building.variant === 'bunker' && !isDirect) {
    referee.cue({ type: 'clanged', at });
  } else {
    const points = isDirect
      ? hitDirectly(campaign, building, bomb)
      : campaign.pay(knockOff(campaign, building, BOMB.glancing), 'block');
    referee.cue({ type: 'hit', building, at, points, isDirect, isClose });
  }
}

export function moveBombs(campaign: Campaign): void {
  for (const bomb of campaign.bombs) {
    bomb.vy += BOMB.gravity / TICK_RATE;
    move(bomb);
    if (bomb.y < roofY(bomb.building?.storeys ?? 0)) continue;
    campaign.bombs.delete(bomb);
    explode(campaign, bomb);
  }
}
