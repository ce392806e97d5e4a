// A page and its server are seldom updated together, so each must accept what the other release plays.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as today from '../../dist/headless.js';
import { buildUrl, pinnedModes } from './pins/fixtures.js';
import { MODES } from './pins/modes.js';

/** Runs of a mode that use nothing newer than its release. */
function freshRuns({ always, settings, action }) {
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).filter((seed) => seed.trim());
  const parts = [fc.constant(always), fc.record({ seed: fc.oneof(fc.nat(), text) })];
  // A mode without settings heeds no time limit, but soon ends once the actions run out.
  if (settings) parts.push(settings, fc.record({ timeLimit: fc.integer({ min: 1, max: 45 }) }));
  return fc.record({
    options: fc.tuple(...parts).map((values) => Object.assign({}, ...values)),
    moves: fc.array(fc.record({ wait: fc.nat(40), action }), { maxLength: 120, size: 'max' }),
  });
}

function replayOf(build, game, { options, moves }) {
  const run = build.createRun(game, options);
  for (const { wait, action } of moves) {
    run.step(wait);
    run.act(action);
  }
  run.step(Infinity);
  return run.replay();
}

function assertAccepts(build, replay, options) {
  const verdict = build.verifyReplay(JSON.stringify(replay), { game: replay.game, ...options });
  assert.deepEqual([verdict.ok, verdict.score], [true, replay.score], verdict.message);
}

for (const { release, mode } of pinnedModes()) {
  const released = await import(buildUrl(release));
  const { game } = MODES[mode];

  describe(`fresh runs of ${mode}`, () => {
    it(`pass between today’s build and ${release}, both ways`, () => {
      const property = fc.property(freshRuns(MODES[mode]), (fresh) => {
        const ours = replayOf(today, game, fresh);
        const theirs = replayOf(released, game, fresh);
        assertAccepts(released, ours, fresh.options);
        assertAccepts(today, theirs, fresh.options);
        assert.equal(JSON.stringify(ours), JSON.stringify(theirs));
      });
      // Shrinking plays hundreds of runs, and a failure is as clear without it.
      fc.assert(property, { seed: 1, numRuns: 15, unbiased: true, endOnFailure: true });
    });
  });
}
