import { TICK_RATE, type Entity, type Referee } from '../../../kit/rules.js';
import type { BomberSettings } from '../settings.js';
import { buildCity } from './city.js';
import { inCity, roofOf, rowYOf } from './layout.js';
import { HELICOPTER } from './tuning.js';
import type { BomberTypes, Building, HelicopterEntity, Monster, RaidState, ShotEntity } from './types.js';

export function move(entity: Entity): void {
  entity.x += entity.vx / TICK_RATE;
  entity.y += entity.vy / TICK_RATE;
}

/** One city, and everything in the sky above it. The rules change it; the view reads it. */
export class Raid implements RaidState {
  readonly settings: BomberSettings;
  readonly referee: Referee<BomberTypes>;
  readonly buildings: Building[];
  readonly helicopter: HelicopterEntity;
  readonly monsters = new Set<Monster>();
  readonly shots = new Set<ShotEntity>();
  readonly tally = { monsters: 0, bombs: 0, hits: 0, missiles: 0 };
  /** The ticks at which each can next be launched. */
  readonly loadedAt = { bomb: 0, missile: 0 };
  readonly totalBlocks: number;
  blocks: number;
  health: number;
  pass = 1;
  bombs = 0;
  missiles = 0;
  /** -1, 0 or 1: how the helicopter is nudged within its row. */
  nudged = 0;
  graceUntil = 0;
  #lastId: number;

  constructor(settings: BomberSettings, referee: Referee<BomberTypes>) {
    const { city } = settings;
    const { width, height, speed } = HELICOPTER;
    const motion = { x: 0, y: rowYOf(1), vx: inCity(speed, city), vy: 0 };
    this.settings = settings;
    this.referee = referee;
    this.health = settings.energy;
    this.buildings = buildCity(city, referee.random(`city ${city}`));
    this.totalBlocks = this.buildings.reduce((sum, { blocks }) => sum + blocks, 0);
    this.blocks = this.totalBlocks;
    this.#lastId = this.buildings.length;
    this.helicopter = { id: this.newId(), kind: 'helicopter', width, height, ...motion };
  }

  newId(): number {
    this.#lastId++;
    return this.#lastId;
  }

  /** The building that holds a point, or is within `reach` of it sideways. */
  buildingAt(x: number, y: number, reach = 0): Building | undefined {
    return this.buildings.find(
      (building) =>
        building.blocks > 0 &&
        Math.abs(x - building.x) <= building.width / 2 + reach &&
        y >= roofOf(building.blocks),
    );
  }
}
