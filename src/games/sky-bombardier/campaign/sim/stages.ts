// The course of a run: from city to city, and to one of its two endings.
import { clamp, TICK_RATE, tickAt } from '../../../../kit/rules.js';
import { moveBombs } from './bombs.js';
import { move, type Campaign } from './campaign.js';
import { buildCity, headroomOf, LAST_CITY } from './cities.js';
import { settle } from './demolition.js';
import { cruiseTo, fly } from './flight.js';
import { createDogfight, pop } from './monsters.js';
import { buildingAt, roofY, rowY, storeysOf, tallestOf } from './survey.js';
import { BOMB, HELICOPTER, POINTS, STAGE_SECONDS, WIDTH } from './tuning.js';
import type { Stage } from './types.js';

/** A beaten helicopter is thrown up, and then falls until it is `rest` above whatever is below. */
const WRECK = { throw: 220, gravity: 900, rest: 18 };

/** The row in which it crosses from one city to the next. */
const CRUISING_ROW = 8;

function beginCity(campaign: Campaign): void {
  const { referee, difficulty, newId } = campaign;
  const city = ++campaign.city;
  const random = referee.random(`city ${city}`);
  campaign.buildings = buildCity(city, { random, targetScale: difficulty.target, newId });
  campaign.totalStoreys = storeysOf(campaign.buildings);
  const row = tallestOf(campaign.buildings) + headroomOf(city) + difficulty.headroom;
  campaign.row = Math.min(row, HELICOPTER.highestRow);
  campaign.direction = 1;
  campaign.pass = 1;
  campaign.rack = BOMB.rack;
  campaign.keepsStreak = false;
  referee.cue({ type: 'arrived' });
}

function clearCity(campaign: Campaign): void {
  const { referee, city, pass, health } = campaign;
  const points = POINTS.city + POINTS.sparePass * Math.max(0, POINTS.par - pass);
  const forEnergy = city === LAST_CITY ? POINTS.energy * health : 0;
  referee.award(points, 'city');
  if (forEnergy) referee.award(forEnergy, 'energy');
  for (const monster of campaign.monsters) pop(campaign, monster);
  campaign.shots.clear();
  campaign.tally.cities++;
  campaign.row = CRUISING_ROW;
  campaign.enter(city === LAST_CITY ? 'won' : 'cleared');
  referee.cue({ type: 'cleared', points: points + forEnergy });
}

function goDown({ helicopter, bombs, shots, falls, monsters, referee }: Campaign): void {
  for (const things of [bombs, shots, falls]) things.clear();
  for (const monster of monsters) Object.assign(monster, { vx: 0, vy: 0 });
  helicopter.vx = (WIDTH / 2 - helicopter.x) / 3;
  helicopter.vy = -WRECK.throw;
  referee.cue({ type: 'downed' });
}

function fall({ helicopter, buildings, referee }: Campaign): void {
  if (!helicopter.vx && !helicopter.vy) return;
  helicopter.vy += WRECK.gravity / TICK_RATE;
  move(helicopter);
  const floor = roofY(buildingAt(buildings, helicopter.x)?.storeys ?? 0) - WRECK.rest;
  if (helicopter.vy < 0 || helicopter.y < floor) return;
  Object.assign(helicopter, { x: clamp(helicopter.x, 0, WIDTH), vx: 0, vy: 0 });
  referee.cue({ type: 'wrecked' });
}

/** Opens the first city, and returns what plays one tick. */
export function createStages(campaign: Campaign): () => void {
  const { referee, helicopter, falls, bombs } = campaign;
  beginCity(campaign);
  helicopter.y = rowY(campaign.row);
  let fight = createDogfight(campaign);

  const hasLasted = (seconds: number) => referee.tick >= campaign.stageAt + tickAt(seconds);
  const stages: Record<Stage, () => void> = {
    raid() {
      fly(campaign);
      moveBombs(campaign);
      settle(campaign);
      fight();
      if (campaign.stage === 'down') goDown(campaign);
      else if (!storeysOf(campaign.buildings) && !falls.size && !bombs.size) clearCity(campaign);
    },
    cleared() {
      cruiseTo(campaign, WIDTH / 2);
      if (!hasLasted(STAGE_SECONDS.cleared)) return;
      campaign.enter('arriving');
      beginCity(campaign);
    },
    arriving() {
      cruiseTo(campaign, 0);
      if (!hasLasted(STAGE_SECONDS.arriving)) return;
      campaign.enter('raid');
      fight = createDogfight(campaign);
    },
    won() {
      cruiseTo(campaign, WIDTH / 2);
      if (hasLasted(STAGE_SECONDS.won)) referee.end('victory');
    },
    down() {
      fall(campaign);
      if (hasLasted(STAGE_SECONDS.down)) referee.end('health');
    },
  };
  return () => stages[campaign.stage]();
}
