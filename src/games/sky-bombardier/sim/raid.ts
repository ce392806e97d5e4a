import { clamp } from '../../../core/maths.js';
import { between, type Random } from '../../../core/random.js';
import type { Entity, Referee, Simulation } from '../../../core/simulation.js';
import { TICK_RATE, tickAt } from '../../../core/time.js';
import type { BomberSettings } from '../settings.js';
import { bombsNeeded, buildCity } from './city.js';
import { describeSky } from './describe.js';
import { inCity, roofOf, rowYOf } from './layout.js';
import { makeMonster, steerMonster } from './monsters.js';
import {
  BOMB,
  FIELD,
  GROUND_Y,
  HELICOPTER,
  MISSILE,
  MONSTER,
  MONSTERS,
  POINTS,
  BOMB_SUPPLY,
} from './tuning.js';
import type { BomberAction, BomberTypes, Monster, ShotEntity, Sky } from './types.js';

function move(entity: Entity): void {
  entity.x += entity.vx / TICK_RATE;
  entity.y += entity.vy / TICK_RATE;
}

/** One helicopter's attack on one city. */
export class Raid implements Simulation<BomberTypes> {
  readonly state: Sky;
  readonly #settings: BomberSettings;
  readonly #referee: Referee<BomberTypes>;
  readonly #arrivals: Random;
  readonly #shifts: Random;
  readonly #tally = { monsters: 0, bombs: 0, hits: 0, missiles: 0 };
  /** The ticks at which each can next be launched. */
  readonly #loadedAt = { bomb: 0, missile: 0 };
  #lastId: number;
  /** -1, 0 or 1: how the helicopter is nudged within its row. */
  #nudged = 0;
  #monsterDue: number;

  constructor(settings: BomberSettings, referee: Referee<BomberTypes>) {
    const { city, energy, spawnInterval } = settings;
    const buildings = buildCity(city, referee.random(`city ${city}`));
    const blocks = buildings.reduce((sum, building) => sum + building.blocks, 0);
    const { width, height, speed } = HELICOPTER;
    this.#settings = settings;
    this.#referee = referee;
    this.#arrivals = referee.random('arrivals');
    this.#shifts = referee.random('shifts');
    this.#monsterDue = spawnInterval / 2;
    this.#lastId = buildings.length + 1;
    const motion = { x: 0, y: rowYOf(1), vx: inCity(speed, city), vy: 0 };
    this.state = {
      ...{ health: energy, pass: 1, city, blocks, totalBlocks: blocks, bombs: 0, missiles: 0, safeUntil: 0 },
      helicopter: { id: this.#lastId, kind: 'helicopter', width, height, ...motion },
      buildings,
      monsters: new Set(),
      shots: new Set(),
    };
    this.#rearm();
  }

  apply(action: BomberAction): boolean {
    const done = action.type === 'nudge' ? this.#nudge(action.direction) : this.#launch(action.type);
    if (done) this.#referee.cue({ type: action.type, at: this.state.helicopter });
    return done;
  }

  step(): void {
    const sky = this.state;
    this.#fly();
    while (tickAt(this.#monsterDue) <= this.#referee.tick) {
      sky.monsters.add(makeMonster(++this.#lastId, sky, this.#arrivals));
      this.#monsterDue += this.#settings.spawnInterval * between(this.#arrivals, 0.5, 1.5);
    }
    for (const shot of sky.shots) {
      if (shot.kind === 'bomb') shot.vy += BOMB.gravity / TICK_RATE;
      move(shot);
      if (shot.kind === 'bomb' ? this.#landBomb(shot) : this.#landMissile(shot)) sky.shots.delete(shot);
    }
    // A city that falls in the very tick of a crash is still won.
    if (!sky.blocks) return this.#referee.end('victory');
    for (const monster of sky.monsters) {
      steerMonster(monster, sky, this.#shifts);
      move(monster);
      if (monster.x < -HELICOPTER.overshoot || this.#touch(monster)) sky.monsters.delete(monster);
    }
    this.#checkCrash();
  }

  describe() {
    return describeSky(this.state, this.#settings);
  }

  stats(): Record<string, number> {
    const { city, pass, blocks, totalBlocks } = this.state;
    const { bombs, hits } = this.#tally;
    return {
      city,
      passes: pass,
      blocks: totalBlocks - blocks,
      ...this.#tally,
      accuracy: bombs && hits / bombs,
    };
  }

  #rearm(): void {
    const sky = this.state;
    const { bombs, missiles, difficulty, spawnInterval } = this.#settings;
    const coming = Math.ceil(FIELD.width / sky.helicopter.vx / spawnInterval);
    const { spare, fewest } = BOMB_SUPPLY[difficulty];
    sky.bombs = bombs ?? Math.max(fewest, bombsNeeded(sky.buildings, sky.pass) + spare);
    sky.missiles = missiles ?? sky.monsters.size + coming + MISSILE.spare;
  }

  #nudge(direction: 'up' | 'down'): boolean {
    const before = this.#nudged;
    this.#nudged = clamp(before + (direction === 'up' ? -1 : 1), -1, 1);
    return this.#nudged !== before;
  }

  #launch(kind: ShotEntity['kind']): boolean {
    const sky = this.state;
    const { x, y } = sky.helicopter;
    const { tick } = this.#referee;
    if (!sky[`${kind}s`] || tick < this.#loadedAt[kind]) return false;
    const isBomb = kind === 'bomb';
    sky[`${kind}s`]--;
    this.#tally[`${kind}s`]++;
    this.#loadedAt[kind] = tick + tickAt((isBomb ? BOMB : MISSILE).reload);
    sky.shots.add({
      id: ++this.#lastId,
      kind,
      x,
      y,
      vx: isBomb ? 0 : MISSILE.speed,
      vy: isBomb ? BOMB.speed : 0,
    });
    return true;
  }

  #fly(): void {
    const sky = this.state;
    const { helicopter } = sky;
    const { nudge, nudgeSpeed, overshoot, grace } = HELICOPTER;
    const wanted = () => rowYOf(sky.pass) + this.#nudged * nudge;
    helicopter.vy = clamp((wanted() - helicopter.y) * TICK_RATE, -nudgeSpeed, nudgeSpeed);
    move(helicopter);
    if (helicopter.x < FIELD.width + overshoot) return;
    sky.pass++;
    Object.assign(helicopter, { x: -overshoot, y: wanted() });
    // It comes back blind, so whatever is waiting at the left edge cannot hurt it.
    sky.safeUntil = this.#referee.tick + tickAt(grace);
    this.#rearm();
    this.#referee.award(POINTS.pass, 'pass');
    this.#referee.cue({ type: 'pass', at: helicopter });
  }

  #buildingAt(x: number, y: number, reach = 0) {
    return this.state.buildings.find(
      (building) =>
        building.blocks &&
        Math.abs(x - building.x) <= building.width / 2 + reach &&
        y >= roofOf(building.blocks),
    );
  }

  #landBomb(bomb: ShotEntity): boolean {
    const building = this.#buildingAt(bomb.x, bomb.y);
    if (!building) return bomb.y >= GROUND_Y && this.#waste(bomb);
    const blocks = Math.min(building.blocks, BOMB.blocks);
    const points = blocks * POINTS.block;
    building.blocks -= blocks;
    this.state.blocks -= blocks;
    this.#tally.hits++;
    this.#referee.award(points, 'block');
    this.#referee.cue({
      type: 'crumbled',
      at: { x: building.x, y: roofOf(building.blocks + blocks / 2) },
      building,
      points,
    });
    return true;
  }

  #landMissile(missile: ShotEntity): boolean {
    const isStruck = ({ x, y }: Monster) =>
      Math.max(Math.abs(x - missile.x), Math.abs(y - missile.y)) < MONSTER.missileReach;
    const monster = [...this.state.monsters].find(isStruck);
    if (!monster)
      return this.#buildingAt(missile.x, missile.y) ? this.#waste(missile) : missile.x > FIELD.width;
    const { points } = MONSTERS[monster.variant];
    this.state.monsters.delete(monster);
    this.#tally.monsters++;
    this.#referee.award(points, 'monster');
    this.#referee.cue({ type: 'shot-down', at: monster, points });
    return true;
  }

  #waste(at: ShotEntity): true {
    this.#referee.cue({ type: 'wasted', at });
    return true;
  }

  #touch(monster: Monster): boolean {
    const sky = this.state;
    const referee = this.#referee;
    const { x, y, width, height } = sky.helicopter;
    const isNear =
      Math.abs(monster.x - x) < width / 2 + MONSTER.reach &&
      Math.abs(monster.y - y) < height / 2 + MONSTER.reach;
    if (!isNear || referee.tick < sky.safeUntil) return false;
    sky.safeUntil = referee.tick + tickAt(HELICOPTER.grace);
    referee.cue({ type: 'touched', at: monster, points: 0 });
    const amount = Math.min(sky.health, MONSTER.damage);
    if (amount) referee.reportDamage((sky.health -= amount), amount, 'monster');
    if (amount && !sky.health) referee.end('health');
    return true;
  }

  #checkCrash(): void {
    const { helicopter } = this.state;
    if (!this.#buildingAt(helicopter.x, helicopter.y + helicopter.height / 2, helicopter.width / 2)) return;
    this.#referee.cue({ type: 'crashed', at: helicopter });
    this.#referee.end('crash');
  }
}
