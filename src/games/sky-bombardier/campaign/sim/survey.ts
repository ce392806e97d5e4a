// Questions about a city that both the rules and the view ask.
import type { Point, ReadonlyState } from '../../../../kit/rules.js';
import { CITY, GROUND_Y, HELICOPTER, STOREY, WIDTH } from './tuning.js';
import type { Building, CampaignState } from './types.js';

type Lot = ReadonlyState<Building>;
type State = ReadonlyState<CampaignState>;

export const roofY = (storeys: number): number => GROUND_Y - storeys * STOREY;

export const roofOf = ({ x, storeys }: Lot): Point => ({ x, y: roofY(storeys) });

export const rowY = (row: number): number => roofY(row) - HELICOPTER.hover;

/** The field units in one of the rules' units of x. */
export const stretchOf = ({ settings }: State): number => settings.fieldWidth / WIDTH;

export const storeysOf = (buildings: readonly Lot[]): number =>
  buildings.reduce((sum, { storeys }) => sum + storeys, 0);

export const tallestOf = (buildings: readonly Lot[]): number =>
  Math.max(...buildings.map(({ storeys }) => storeys));

export const neighboursOf = <Item extends Lot>(buildings: readonly Item[], { lot }: Lot): Item[] =>
  buildings.filter((other) => Math.abs(other.lot - lot) === 1 && other.storeys > 0);

/** The standing building whose lot holds that x. */
export const buildingAt = <Item extends Lot>(buildings: readonly Item[], x: number): Item | undefined =>
  buildings.find(
    (building) => building.storeys > 0 && Math.abs(x - building.x) <= (building.width + CITY.gap) / 2,
  );

export const isOnTarget = (building: Lot, x: number): boolean =>
  Math.abs(x - building.x) <= building.targetWidth / 2;

/** Whether the next pass, or this one, would hit it. */
export const isInTheWay = ({ storeys, roof }: Lot, row: number): boolean =>
  storeys > 0 && storeys + (roof === 'crane' ? 1 : 0) >= row;

/** Whether a hit on it would reach people. */
export const endangersPeople = (buildings: readonly Lot[], building: Lot): boolean =>
  building.roof === 'people' ||
  (building.variant === 'tank' &&
    building.storeys > 0 &&
    neighboursOf(buildings, building).some(({ roof }) => roof === 'people'));
