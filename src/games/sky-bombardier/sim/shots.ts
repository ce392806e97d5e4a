import { TICK_RATE, tickAt } from '../../../kit/rules.js';
import { bombsNeeded } from './city.js';
import { roofOf } from './layout.js';
import { move, type Raid } from './raid.js';
import { BOMB, BOMB_SUPPLY, FIELD, GROUND_Y, MISSILE, MONSTER, MONSTERS, POINTS } from './tuning.js';
import type { Monster, ShotEntity } from './types.js';

/** Hands out the bombs and missiles for a pass. */
export function rearm(raid: Raid): void {
  const { bombs, missiles, difficulty, spawnInterval } = raid.settings;
  const coming = Math.ceil(FIELD.width / raid.helicopter.vx / spawnInterval);
  const { spare, fewest } = BOMB_SUPPLY[difficulty];
  raid.bombs = bombs ?? Math.max(fewest, bombsNeeded(raid.buildings, raid.pass) + spare);
  raid.missiles = missiles ?? raid.monsters.size + coming + MISSILE.spare;
}

/** Returns whether there was one left, and loaded. */
export function launch(raid: Raid, kind: ShotEntity['kind']): boolean {
  const { x, y } = raid.helicopter;
  const { tick } = raid.referee;
  const isBomb = kind === 'bomb';
  const stock = isBomb ? 'bombs' : 'missiles';
  if (!raid[stock] || tick < raid.loadedAt[kind]) return false;
  raid[stock]--;
  raid.tally[stock]++;
  raid.loadedAt[kind] = tick + tickAt((isBomb ? BOMB : MISSILE).reload);
  raid.shots.add({
    id: raid.newId(),
    kind,
    x,
    y,
    vx: isBomb ? 0 : MISSILE.speed,
    vy: isBomb ? BOMB.speed : 0,
  });
  return true;
}

/** Returns whether the bomb is used up. */
function landBomb(raid: Raid, bomb: ShotEntity): boolean {
  const building = raid.buildingAt(bomb.x, bomb.y);
  if (!building) {
    const hitsStreet = bomb.y >= GROUND_Y;
    if (hitsStreet) raid.referee.cue({ type: 'wasted', at: bomb });
    return hitsStreet;
  }
  const blocks = Math.min(building.blocks, BOMB.blocks);
  const points = blocks * POINTS.block;
  building.blocks -= blocks;
  raid.blocks -= blocks;
  raid.tally.hits++;
  raid.referee.award(points, 'block');
  const at = { x: building.x, y: roofOf(building.blocks + blocks / 2) };
  raid.referee.cue({ type: 'crumbled', at, building, points });
  return true;
}

/** Returns whether the missile is used up. */
function landMissile(raid: Raid, missile: ShotEntity): boolean {
  const isStruck = ({ x, y }: Monster) =>
    Math.max(Math.abs(x - missile.x), Math.abs(y - missile.y)) < MONSTER.missileReach;
  const monster = [...raid.monsters].find(isStruck);
  if (!monster) {
    const hitsBuilding = raid.buildingAt(missile.x, missile.y) !== undefined;
    if (hitsBuilding) raid.referee.cue({ type: 'wasted', at: missile });
    return hitsBuilding || missile.x > FIELD.width;
  }
  const { points } = MONSTERS[monster.variant];
  raid.monsters.delete(monster);
  raid.tally.monsters++;
  raid.referee.award(points, 'monster');
  raid.referee.cue({ type: 'shot-down', at: monster, points });
  return true;
}

export function moveShots(raid: Raid): void {
  for (const shot of raid.shots) {
    if (shot.kind === 'bomb') shot.vy += BOMB.gravity / TICK_RATE;
    move(shot);
    const isUsedUp = shot.kind === 'bomb' ? landBomb(raid, shot) : landMissile(raid, shot);
    if (isUsedUp) raid.shots.delete(shot);
  }
}
