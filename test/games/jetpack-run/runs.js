// For Node tests of the jetpack game.
import assert from 'node:assert/strict';
import { createRun } from '../../../dist/headless.js';
import { fly, ofKind, playerOf, steer } from './bots.js';

export const game = 'jetpack-run';

export const newRun = (options) => createRun(game, { seed: 'test', ...options });

/** Settings that leave only rings in the cave. */
export const EMPTY = { coinRate: 0, hazardRate: 0, powerUpRate: 0 };

export const pilot = (run) => playerOf(run.snapshot());

export const find = (run, kind) => ofKind(run.snapshot(), kind)[0];

/** Makes the actions, and plays that many ticks. Returns the events. */
export function act(run, actions, ticks = 1) {
  for (const action of [actions].flat()) run.act(action);
  return run.step(ticks);
}

/** Plays tick by tick until the condition holds. Returns the events. */
export function stepUntil(run, condition, seconds = 120) {
  const events = [];
  for (let left = seconds * 60; !condition(run.snapshot()); left--) {
    assert.ok(left > 0, `Still false after ${seconds} s: ${condition}`);
    events.push(...run.step());
  }
  return events;
}

/** Each entity as it is first seen, with the time and the view, while a bot plays to the end. */
export function arrivals(run, bot) {
  const seen = new Map();
  fly(run, bot, ({ entities, time, cameraX }) => {
    for (const entity of entities)
      if (!seen.has(entity.id)) seen.set(entity.id, { ...entity, time, cameraX });
  });
  return [...seen.values()];
}

/** A run whose first fixed thing is as wanted, with the player come to rest on the floor before it. */
export function runBefore(kind, isWanted = () => true, options = {}) {
  for (let seed = 0; seed < 500; seed++) {
    // At this rate nothing flies in for minutes.
    const run = newRun({ ...EMPTY, hazardRate: 0.05, seed, ...options });
    fly(
      run,
      (now) => steer(now, Infinity, Number(playerOf(now).x < 560)),
      ({ time }) => time >= 3,
    );
    const thing = find(run, kind);
    if (thing && isWanted(thing)) return [run, thing];
  }
  assert.fail(`No seed starts with such a ${kind}.`);
}

/** The type, cause and size of each score and damage. */
export const tolls = (events) =>
  events.map(({ type, cause, points, amount }) => [type, cause, points ?? amount]);
