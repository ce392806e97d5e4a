import { between, clamp, pickWeighted, TICK_RATE, tickAt, type Random } from '../../../kit/rules.js';
import { inCity, rowYOf } from './layout.js';
import { move, type Raid } from './raid.js';
import { FIELD, HELICOPTER, MONSTER, MONSTERS, ROW_HEIGHT } from './tuning.js';
import type { Monster } from './types.js';

const FLUTTER_TICKS = 40;
const DART_TICKS = 66;

/** How far a bat flies above or below its row. */
const flutterAt = (age: number) => (age % FLUTTER_TICKS < FLUTTER_TICKS / 2 ? -7 : 7);

/** Enters at the right, a little above the helicopter, and never right in front of it. */
function makeMonster(id: number, { helicopter, pass, settings }: Raid, random: Random): Monster {
  const variant = pickWeighted(random, { bat: 4, ghost: 3, wasp: 3 });
  const x = FIELD.width + 20;
  const rowsAbove = Math.floor(random() * 3) + (x - helicopter.x < 2 * MONSTER.committed ? 2 : 0);
  // In the first passes there is no room above, so those that must keep clear go below.
  const y = rowYOf(pass - rowsAbove < 1 && rowsAbove > 1 ? pass + rowsAbove : Math.max(1, pass - rowsAbove));
  const speed = MONSTERS[variant].speed * inCity(MONSTER.speedScale, settings.city);
  return {
    id,
    kind: 'monster',
    variant,
    x,
    y,
    vx: -speed,
    vy: 0,
    age: 0,
    speed,
    rowY: y,
    shiftsAt: tickAt(0.5),
  };
}

function shiftRow(monster: Monster, { helicopter, pass }: Raid, random: Random): void {
  monster.shiftsAt = monster.age + tickAt(between(random, ...MONSTER.shiftEvery));
  const rowsAway = Math.round((rowYOf(pass) - monster.rowY) / ROW_HEIGHT);
  const rows = random() < 0.5 ? 1 : 2;
  const homesIn = rowsAway !== 0 && random() < MONSTER.homing;
  const eitherWay = () => (random() < 0.5 ? -rows : rows);
  const shift = homesIn ? clamp(rowsAway, -rows, rows) : eitherWay();
  if (Math.abs(monster.x - helicopter.x) < MONSTER.committed) return;
  monster.rowY = clamp(monster.rowY + shift * ROW_HEIGHT, rowYOf(1), rowYOf(Math.min(pass + 3, 18)));
}

/** Sets a monster's velocity for the coming tick. */
function steerMonster(monster: Monster, raid: Raid, random: Random): void {
  monster.age++;
  if (monster.age >= monster.shiftsAt) shiftRow(monster, raid, random);
  const { variant, age, speed } = monster;
  const flutter = variant === 'bat' ? flutterAt(age) : 0;
  monster.vy = clamp(
    (monster.rowY + flutter - monster.y) * (TICK_RATE / 6),
    -MONSTER.shiftSpeed,
    MONSTER.shiftSpeed,
  );
  if (variant === 'wasp') monster.vx = -speed * (age % DART_TICKS < DART_TICKS / 2 ? 0.1 : 1.9);
}

/** Hurts the helicopter if the monster has reached it. Returns whether it had. */
function strike(raid: Raid, monster: Monster): boolean {
  const { referee } = raid;
  const { x, y, width, height } = raid.helicopter;
  const isNear =
    Math.abs(monster.x - x) < width / 2 + MONSTER.reach &&
    Math.abs(monster.y - y) < height / 2 + MONSTER.reach;
  if (!isNear || referee.tick < raid.graceUntil) return false;
  raid.graceUntil = referee.tick + tickAt(HELICOPTER.grace);
  referee.cue({ type: 'touched', at: monster, points: 0 });
  const amount = Math.min(raid.health, MONSTER.damage);
  if (amount > 0) {
    raid.health -= amount;
    referee.reportDamage(raid.health, amount, 'monster');
    if (raid.health === 0) referee.end('health');
  }
  return true;
}

export function moveMonsters(raid: Raid, random: Random): void {
  for (const monster of raid.monsters) {
    steerMonster(monster, raid, random);
    move(monster);
    const isGone = monster.x < -HELICOPTER.overshoot || strike(raid, monster);
    if (isGone) raid.monsters.delete(monster);
  }
}

/** Returns what sends in the monsters that are due, to be called each tick. */
export function createDirector(raid: Raid): () => void {
  const { referee, settings } = raid;
  const random = referee.random('arrivals');
  let due = settings.spawnInterval / 2;
  return () => {
    while (tickAt(due) <= referee.tick) {
      raid.monsters.add(makeMonster(raid.newId(), raid, random));
      due += settings.spawnInterval * between(random, 0.5, 1.5);
    }
  };
}
