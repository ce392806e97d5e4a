// For Node tests of the headless entry.
import assert from 'node:assert/strict';
import { createRun } from '../../dist/headless.js';
import { enemiesOf } from './aiming.js';

export const newRun = (options) => createRun('sling-shooter', { seed: 'test', ...options });

export const settingsOf = (options) => newRun(options).replay().settings;

/** Settings under which the first enemy is the only one for ten minutes, and landing costs nothing. */
export const ALONE = { spawnInterval: 600, lives: 0 };

/** Settings that give every enemy this shape or colour. */
export const only = (...traits) => Object.fromEntries(traits.map((trait) => [`${trait}Chance`, 1]));

export const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** The first tick at or after a time. */
export const tickOf = (seconds) => Math.ceil(Number((seconds * 60).toFixed(6)));

export function assertNear(actual, expected, tolerance = 1e-6, what = 'The value') {
  const isNear = Math.abs(actual - expected) <= tolerance;
  assert.ok(isNear, `${what} is ${actual}, which is not within ${tolerance} of ${expected}.`);
}

/** Each enemy as it is first seen, with the tick. Looks every `stride` ticks. */
export function arrivals(run, ticks, stride = 1) {
  const seen = new Map();
  for (let tick = 0; tick <= ticks; tick += stride) {
    if (tick > 0) run.step(stride);
    for (const enemy of enemiesOf(run.snapshot())) {
      if (!seen.has(enemy.id)) seen.set(enemy.id, { ...enemy, tick });
    }
  }
  return [...seen.values()];
}

/** An entity at each tick from now, for as long as it lasts. */
export function follow(run, { id }, ticks = Infinity) {
  const track = [];
  while (track.length <= ticks) {
    const { entities, phase } = run.snapshot();
    const entity = entities.find((other) => other.id === id);
    if (!entity || phase === 'over') break;
    track.push(entity);
    run.step();
  }
  return track;
}
