// What every part of the view needs to place and time things.
import {
  interpolate,
  TICK_RATE,
  type Entity,
  type Frame,
  type Point,
  type ReadonlyState,
} from '../../../../kit/index.js';
import { stretchOf } from '../sim/survey.js';
import type { CampaignState } from '../sim/types.js';

export type State = ReadonlyState<CampaignState>;

/** A point of the rules, in field units. */
export const onField = (state: State, { x, y }: Point): Point => ({ x: x * stretchOf(state), y });

export const placeOf = (frame: Frame, state: State, entity: Entity): Point =>
  onField(state, frame.over ? entity : interpolate(entity, frame));

/** The seconds since a tick. What has never happened was endlessly long ago. */
export const since = ({ time }: Frame, tick: number | undefined): number =>
  tick === undefined ? Infinity : time - tick / TICK_RATE;

/** An offset from a point, turned about it. */
export function turned(about: Point, angle: number, x: number, y: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: about.x + x * cos - y * sin, y: about.y + x * sin + y * cos };
}

/** Which of `count` pictures shows, when they change that many times a second. */
export const beatOf = ({ time, reducedMotion }: Frame, perSecond: number, count = 2): number =>
  reducedMotion ? 0 : Math.floor(time * perSecond) % count;

/** Swings between -1 and 1, at that many radians a second. */
export const sway = ({ time, reducedMotion }: Frame, speed: number, phase = 0): number =>
  reducedMotion ? 0 : Math.sin(time * speed + phase);
