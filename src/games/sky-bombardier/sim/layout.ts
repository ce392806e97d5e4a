import { mix } from '../../../kit/rules.js';
import { hardnessOf, type BomberSettings } from '../settings.js';
import { FIELD, FIRST_CLEARANCE, GROUND_Y, ROW_HEIGHT } from './tuning.js';
import type { BomberScene, Building } from './types.js';

/** A pair of tuning values, as it stands in that city. */
export const inCity = ([first, last]: readonly [number, number], city: number): number =>
  mix(first, last, hardnessOf(city));

/** The tallest building, in blocks, that a pass flies over. */
export const clearanceOf = (pass: number): number => FIRST_CLEARANCE + 1 - pass;

/** Whether a building stands tall enough to meet that pass or the next. */
export const isInTheWay = ({ blocks }: Building, pass: number): boolean =>
  blocks > 0 && blocks >= clearanceOf(pass);

/** The y of the middle of a pass's row. */
export const rowYOf = (pass: number): number => GROUND_Y - (clearanceOf(pass) + 0.5) * ROW_HEIGHT;

export const roofOf = (blocks: number): number => GROUND_Y - blocks * ROW_HEIGHT;

/** The campaign's field. It is here because the title screen needs it before the mode has loaded. */
export const CAMPAIGN_LAYOUT = { height: 720, rowHeight: 46, groundY: 650 };

function layoutOf({ mode, fieldWidth }: BomberSettings) {
  if (mode !== 'campaign') return { field: { ...FIELD }, rowHeight: ROW_HEIGHT, groundY: GROUND_Y };
  const { height, ...rows } = CAMPAIGN_LAYOUT;
  return { field: { width: fieldWidth, height }, ...rows };
}

export const emptyScene = (settings: BomberSettings): BomberScene => ({
  health: settings.energy,
  ...layoutOf(settings),
  entities: [],
  pass: 1,
  city: settings.city,
  blocks: 0,
  totalBlocks: 0,
  bombs: 0,
  missiles: 0,
});
