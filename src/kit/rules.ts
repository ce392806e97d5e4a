// The part of the kit that needs no DOM: all that a game's settings and simulation may import.
export { clamp, length, mix, range, tidy, type Point, type Size } from '../core/maths.js';
export { between, pickWeighted, type Random } from '../core/random.js';
export {
  addedLater,
  boolean,
  chance,
  duration,
  integer,
  keyword,
  multiplier,
  number,
  type Setting,
} from '../core/setting-kinds.js';
export { commonSettings, type SettingRules, type ValuesOf } from '../core/settings.js';
export type {
  Entity,
  ReadonlyState,
  Referee,
  Rules,
  Scene,
  Simulation,
  Snapshot,
} from '../core/simulation.js';
export { MAX_TIME, TICK_RATE, tickAt } from '../core/time.js';
