// What a shot would hit, and what that would be knocked into. It looks one link deep, so a chain often does better.
import { TICK_RATE, type Point, type ReadonlyState } from '../../../../kit/index.js';
import { GROUND_Y } from '../../sim/layout.js';
import { flightOf } from '../sim/chains.js';
import { distance, towards } from '../sim/geometry.js';
import { homed, knockHeading, shotRadius } from '../sim/shots.js';
import { KNOCK } from '../sim/tuning.js';
import type { Enemy, QuestState, Target } from '../sim/types.js';

type State = ReadonlyState<QuestState>;

const STEPS_IN_A_TICK = 4;
/** One that the knocked enemy would only graze is not promised. */
const MARGIN = 5;

export interface Forecast {
  /** The shot's path, a tick apart. */
  path: Point[];
  /** The path of the enemy that it knocks flying, and where each step heads. */
  flight: (Point & { angle: number })[];
  /** What would be hit, in order. */
  marked: ReadonlyState<Target>[];
}

const after = ({ x, y, vx, vy }: ReadonlyState<Target>, seconds: number) => ({
  x: x + vx * seconds,
  y: y + vy * seconds,
});

const targetsOf = ({ enemies, offers, boss }: State) => [...enemies, ...offers, ...(boss ? [boss] : [])];

function traceFlight(
  state: State,
  enemy: ReadonlyState<Enemy>,
  heading: Point,
  start: number,
  forecast: Forecast,
): void {
  const { walls } = state;
  const { radius, speed: fullSpeed, ticks } = flightOf(enemy, state.levels);
  const targets = targetsOf(state);
  const at = after(enemy, start);
  let speed = fullSpeed;
  let lastTick = ticks;
  for (let tick = 1; tick <= lastTick; tick++) {
    speed /= 1 + KNOCK.drag / TICK_RATE;
    at.x += (heading.x * speed) / TICK_RATE;
    at.y += (heading.y * speed) / TICK_RATE;
    if (heading.x < 0 ? at.x < walls.left + radius : at.x > walls.right - radius) heading.x *= -1;
    if (heading.y < 0 ? at.y < radius : at.y > GROUND_Y - radius) heading.y *= -1;
    forecast.flight.push({ ...at, angle: Math.atan2(heading.x, -heading.y) });
    for (const target of targets) {
      const isHit = distance(at, after(target, start + tick / TICK_RATE)) < radius + target.radius - MARGIN;
      if (!isHit || forecast.marked.includes(target)) continue;
      forecast.marked.push(target);
      if (target.kind === 'boss') return;
      speed = fullSpeed;
      lastTick = Math.max(lastTick, tick + ticks * KNOCK.renewal);
    }
  }
}

export function forecastOf(state: State, aim: Point): Forecast {
  const { layout, walls, levels } = state;
  const forecast: Forecast = { path: [], flight: [], marked: [] };
  const targets = targetsOf(state).filter((target) => !('faded' in target && target.faded));
  const radius = shotRadius(levels);
  const stride = layout.sling.speed / TICK_RATE / STEPS_IN_A_TICK;
  const at = { x: layout.sling.x, y: layout.sling.y };
  let heading = aim;
  for (
    let step = 1;
    step < 400 && at.x > walls.left && at.x < walls.right && at.y > 0 && at.y < GROUND_Y;
    step++
  ) {
    at.x += heading.x * stride;
    at.y += heading.y * stride;
    const seconds = step / STEPS_IN_A_TICK / TICK_RATE;
    const target = targets.find((each) => distance(at, after(each, seconds)) < radius + each.radius);
    if (target) {
      forecast.marked.push(target);
      if (target.kind === 'enemy' && (!target.helmet || levels.heavy)) {
        traceFlight(
          state,
          target,
          knockHeading(towards(at, after(target, seconds)), heading),
          seconds,
          forecast,
        );
      }
      break;
    }
    if (step % STEPS_IN_A_TICK) continue;
    forecast.path.push({ ...at });
    heading = homed(state, at, heading);
  }
  return forecast;
}
