// Monsters gather and then dive, and the guns race to shoot them first. A higher multiplier fires faster.
import {
  between,
  length,
  pickWeighted,
  TICK_RATE,
  tickAt,
  type Entity,
  type Point,
  type Random,
} from '../../../../kit/rules.js';
import type { MonsterVariant } from '../../sim/types.js';
import { move, type Campaign } from './campaign.js';
import { inCity } from './cities.js';
import { roofOf } from './survey.js';
import { GUN, MONSTERS, POINTS, SWARM, WIDTH } from './tuning.js';
import type { Monster } from './types.js';

/** The first city that each comes to in a swarm. */
const DEBUTS: Record<MonsterVariant, number> = { bat: 1, ghost: 3, wasp: 6 };
/** Monsters lurk within these bounds: in from the sides, and above the helicopter but below the HUD. */
const PERCH = { inset: [30, 150], above: [20, 110], highest: 110 } as const;
/** The share of the way to its perch that a monster would cover in a second. */
const EAGERNESS = 2.5;

const distance = (from: Point, to: Point) => length(to.x - from.x, to.y - from.y);

function steer(entity: Entity, to: Point, speed: number): void {
  const scale = speed / Math.max(1, distance(entity, to));
  entity.vx = (to.x - entity.x) * scale;
  entity.vy = (to.y - entity.y) * scale;
}

/** It comes from `from`, or else from the side that the helicopter has just left. */
function release(campaign: Campaign, variant: MonsterVariant, random: Random, from?: Point): void {
  const { helicopter, referee, monsters } = campaign;
  const { health, lurk } = MONSTERS[variant];
  const isLeft = helicopter.x > WIDTH / 2;
  const inset = between(random, ...PERCH.inset);
  const y = Math.max(PERCH.highest, helicopter.y - between(random, ...PERCH.above));
  monsters.add({
    id: campaign.newId(),
    kind: 'monster',
    variant,
    ...(from ?? { x: isLeft ? -30 : WIDTH + 30, y }),
    vx: 0,
    vy: 0,
    health,
    incoming: 0,
    bornAt: referee.tick,
    divesAt: referee.tick + tickAt(lurk),
    perch: { x: isLeft ? inset : WIDTH - inset, y },
  });
}

function planSwarm({ city, difficulty }: Campaign, random: Random): MonsterVariant[] {
  const swarm: MonsterVariant[] = [];
  for (let left = Math.round(inCity(SWARM.strength, city) * difficulty.swarm); left > 0;) {
    const weightOf = (variant: MonsterVariant) =>
      Number(city >= DEBUTS[variant] && MONSTERS[variant].health <= left);
    const variant = pickWeighted(random, { bat: 2, ghost: weightOf('ghost'), wasp: weightOf('wasp') });
    swarm.push(variant);
    left -= MONSTERS[variant].health;
  }
  return swarm;
}

export function pop({ monsters, referee }: Campaign, monster: Monster): void {
  monsters.delete(monster);
  referee.cue({ type: 'popped', at: monster });
}

function moveMonsters(campaign: Campaign): void {
  const { helicopter, monsters, referee } = campaign;
  for (const monster of monsters) {
    const isDiving = referee.tick >= monster.divesAt;
    if (isDiving) steer(monster, helicopter, SWARM.speed);
    else steer(monster, monster.perch, distance(monster, monster.perch) * EAGERNESS);
    move(monster);
    if (!isDiving || distance(monster, helicopter) > SWARM.reach) continue;
    pop(campaign, monster);
    referee.cue({ type: 'touched', at: monster });
    campaign.hurt('monster');
  }
}

/** Fires at whichever will dive first. Returns whether there was one. */
function fire(campaign: Campaign): boolean {
  const { helicopter, monsters, referee } = campaign;
  const [target] = [...monsters]
    .filter(
      ({ bornAt, health, incoming }) => incoming < health && referee.tick >= bornAt + tickAt(SWARM.unseen),
    )
    .sort((one, other) => one.divesAt - other.divesAt);
  if (!target) return false;
  target.incoming++;
  const { x, y } = helicopter;
  campaign.shots.add({ id: campaign.newId(), kind: 'missile', x, y, vx: 0, vy: 0, target });
  referee.cue({ type: 'fired' });
  return true;
}

function moveShots(campaign: Campaign): void {
  const { shots, monsters, referee } = campaign;
  for (const shot of shots) {
    const { target } = shot;
    steer(shot, target, GUN.speed);
    move(shot);
    if (distance(shot, target) > GUN.speed / TICK_RATE) continue;
    shots.delete(shot);
    target.struckAt = referee.tick;
    target.incoming--;
    target.health--;
    if (target.health > 0 || !monsters.has(target)) continue;
    pop(campaign, target);
    campaign.tally.monsters++;
    campaign.pay(POINTS.monster, 'monster');
  }
}

/** Returns what plays one tick of the fight over the present city. */
export function createDogfight(campaign: Campaign): () => void {
  const { referee, buildings, city } = campaign;
  const random = referee.random(`monsters ${city}`);
  let waiting: MonsterVariant[] = [];
  let loadedAt = 0;
  return () => {
    const age = referee.tick - campaign.stageAt;
    if (age % tickAt(SWARM.every) === tickAt(SWARM.first)) waiting = planSwarm(campaign, random);
    const next = age % tickAt(SWARM.stagger) === 0 && waiting.pop();
    if (next) release(campaign, next, random);
    for (const building of buildings) {
      if (building.roof !== 'lair' || age % tickAt(SWARM.hatchEvery) !== 0) continue;
      release(campaign, 'wasp', random, roofOf(building));
      referee.cue({ type: 'hatched', at: roofOf(building) });
    }
    if (referee.tick >= loadedAt && fire(campaign)) {
      loadedAt = referee.tick + tickAt(GUN.reload / (1 + GUN.boost * (campaign.multiplier - 1)));
    }
    moveShots(campaign);
    moveMonsters(campaign);
  };
}
