// The helicopter flies to and fro by itself, a row lower at each turn.
import { clamp, TICK_RATE } from '../../../../kit/rules.js';
import { move, type Campaign } from './campaign.js';
import { inCity } from './cities.js';
import { knockOff } from './demolition.js';
import { roofOf, rowY, tallestOf } from './survey.js';
import { BOMB, CITY, HELICOPTER, PEOPLE, POINTS, STOREY, WIDTH } from './tuning.js';
import type { Building } from './types.js';

/** The share of the way to a height, or to a place, that it would cover in a second. */
const EAGERNESS = { y: 9, x: 4 };

const speedOf = ({ city, difficulty }: Campaign): number => inCity(HELICOPTER.speed, city) * difficulty.speed;

function makeForRow({ helicopter, row }: Campaign): void {
  helicopter.vy = clamp((rowY(row) - helicopter.y) * EAGERNESS.y, -HELICOPTER.climb, HELICOPTER.climb);
  move(helicopter);
}

/** Between cities. */
export function cruiseTo(campaign: Campaign, x: number): void {
  const { helicopter } = campaign;
  helicopter.vx = (x - helicopter.x) * EAGERNESS.x;
  makeForRow(campaign);
}

function beginPass(campaign: Campaign): void {
  const { referee } = campaign;
  if (!campaign.keepsStreak) campaign.endStreak();
  campaign.keepsStreak = false;
  campaign.direction = campaign.direction === 1 ? -1 : 1;
  campaign.pass++;
  campaign.row = Math.max(0, campaign.row - 1);
  campaign.rack = BOMB.rack;
  for (const building of campaign.buildings) {
    if (building.roof !== 'crane' || building.storeys >= CITY.tallest) continue;
    building.storeys++;
    campaign.totalStoreys++;
    referee.cue({ type: 'built', at: roofOf(building) });
  }
  referee.cue({ type: 'turned' });
}

function rescue(campaign: Campaign, building: Building): void {
  const { referee, settings } = campaign;
  building.roof = undefined;
  campaign.health = Math.min(settings.energy, campaign.health + PEOPLE.energy);
  campaign.rescuedAt = referee.tick;
  campaign.keepsStreak = true;
  campaign.tally.rescued += PEOPLE.count;
  const points = campaign.pay(POINTS.person * PEOPLE.count, 'rescue');
  referee.cue({ type: 'rescued', at: roofOf(building), points });
}

/** It ploughs through the top of the building, for no points, and is thrown up a row. */
function crash(campaign: Campaign, building: Building): void {
  campaign.referee.cue({ type: 'crashed', building, at: roofOf(building) });
  knockOff(campaign, building, building.storeys - campaign.row + 1);
  campaign.row = Math.max(campaign.row + 1, building.storeys);
  campaign.endStreak();
  campaign.hurt('crash');
}

function meetRoofs(campaign: Campaign): void {
  const { helicopter, buildings } = campaign;
  for (const building of buildings) {
    const { x, width, storeys, roof } = building;
    if (campaign.stage === 'down' || Math.abs(helicopter.x - x) > width / 2 + HELICOPTER.nose) continue;
    const isInReach = helicopter.y >= rowY(storeys + HELICOPTER.ladder) - STOREY / 2;
    if (roof === 'people' && isInReach) rescue(campaign, building);
    if (storeys > campaign.row) crash(campaign, building);
  }
}

export function fly(campaign: Campaign): void {
  const { helicopter, direction, buildings } = campaign;
  const speed = speedOf(campaign);
  const isAtSide = (helicopter.x - WIDTH / 2) * direction >= WIDTH / 2 - HELICOPTER.margin;
  const thrust = ((isAtSide ? -2 : 2) * direction * speed) / (HELICOPTER.turn * TICK_RATE);
  helicopter.vx = clamp(helicopter.vx + thrust, -speed, speed);
  if (isAtSide && helicopter.vx * direction <= 0) beginPass(campaign);

  // With nothing left to bomb, it goes straight down to the people, so that nobody has to wait.
  const standing = buildings.filter(({ storeys }) => storeys > 0);
  if (standing.length && standing.every(({ roof }) => roof === 'people')) {
    campaign.row = Math.min(campaign.row, tallestOf(standing) + HELICOPTER.ladder);
  }
  makeForRow(campaign);
  meetRoofs(campaign);
}
