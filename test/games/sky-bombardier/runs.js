// For Node tests of the bomber game.
import { createRun } from '../../../dist/headless.js';
import { ofKind } from './bots.js';

export const game = 'sky-bombardier';

export const BOMB = { type: 'bomb' };
export const MISSILE = { type: 'missile' };
export const nudge = (direction) => ({ type: 'nudge', direction });

export const newRaid = (options) => createRun(game, { seed: 'test', ...options });

/** A run that ends long before its first monster. */
export const emptySky = (options) => newRaid({ spawnInterval: 600, ...options });

export const listed = (run, kind) => ofKind(run.snapshot(), kind);

export const helicopterOf = (run) => listed(run, 'helicopter')[0];

/** Steps until the condition holds of a snapshot, and returns the events. */
export function stepUntil(run, condition, stride = 1) {
  const events = [];
  for (let snapshot = run.snapshot(); !condition(snapshot); snapshot = run.snapshot()) {
    if (snapshot.phase === 'over') throw new Error(`The run ended before ${condition}`);
    events.push(...run.step(stride));
  }
  return events;
}

export const flyTo = (run, x) => stepUntil(run, (snapshot) => ofKind(snapshot, 'helicopter')[0].x >= x);

export const flyToPass = (run, wanted) => stepUntil(run, ({ pass }) => pass === wanted);
