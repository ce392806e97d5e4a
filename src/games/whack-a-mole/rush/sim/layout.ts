// Where rush's holes lie. This is all of the mode that loads with the title screen.
import { clamp, range, type Point, type Size } from '../../../../kit/rules.js';
import { moleSettings, type MoleSettings } from '../../settings.js';
import type { MoleScene } from '../../sim/types.js';

/** The seconds on the clock at the start. */
export const FULL_CLOCK = 30;

/** A narrower field is taller, so that moles are as large as the box allows at every shape. */
const AREA = 378_000;
const LEAST_HEIGHT = 580;
const WIDEST_COLUMN = 230;
/** The HUD's height, in CSS pixels, as play.css leaves it. */
const HUD = 52;

export interface Layout {
  field: Size;
  /** The part of the field that belongs to one hole. */
  cell: Size;
  /** The middle of each cell. */
  holes: Point[];
}

export function widthToFit({ width, height }: Size): number {
  const { min, max } = moleSettings.fieldWidth;
  const aspect = width / Math.max(1, height - HUD);
  return clamp(Math.round(Math.max(Math.sqrt(AREA * aspect), LEAST_HEIGHT * aspect)), min!, max!);
}

/** Always three by three, so that keys, sounds and scores are the same at every width. */
export function layoutOf(width: number): Layout {
  const height = Math.max(LEAST_HEIGHT, Math.round(AREA / width));
  // The meters lie above the holes, and a tall field has some sky as well.
  const top = 76 + (height - LEAST_HEIGHT) * 0.4;
  const cell = {
    width: Math.min(WIDEST_COLUMN, Math.floor(width / 3)),
    height: Math.floor((height - top - 12) / 3),
  };
  const holes = range(9).map((hole) => ({
    x: width / 2 + ((hole % 3) - 1) * cell.width,
    y: Math.round(top + (Math.floor(hole / 3) + 0.5) * cell.height),
  }));
  return { field: { width, height }, cell, holes };
}

export const startingTime = ({ timeLimit }: MoleSettings): number =>
  Math.min(FULL_CLOCK, timeLimit || FULL_CLOCK);

export function emptyRushScene(settings: MoleSettings): MoleScene {
  const { field, holes } = layoutOf(settings.fieldWidth);
  const rush = { clock: startingTime(settings), streak: 0, multiplier: 1, meter: 0, frenzy: 0 };
  return { health: 0, field, holes, stunned: false, entities: [], rush };
}
