// The proof that dash is fair: each stretch is flown, by its coins alone, at a thumb's pace.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { isLow, thrust } from '../../../bench/modes/dash.js';
import { readOptions } from '../../../src/core/options.js';
import { Run } from '../../../src/core/run.js';
import { beatsOf, legAt, planCourse, xOf, yOf } from '../../../src/games/jetpack-run/dash/sim/course.js';
import { dashRules, simulate } from '../../../src/games/jetpack-run/dash/sim/rules.js';
import { STRETCHES } from '../../../src/games/jetpack-run/dash/sim/stretches.js';
import { FULL_SPEED_AT, paceAt } from '../../../src/games/jetpack-run/dash/sim/tuning.js';

const DIFFICULTIES = ['easy', 'medium', 'hard'];
/** Where a stretch is tried: from the slowest speed and the widest gaps, in eighths, to the fastest and tightest. */
const PLACES = Array.from({ length: 9 }, (_, step) => 400 + (step * FULL_SPEED_AT) / 8);
/** The pilot decides twelve times a second. */
const DECISION_TICKS = 5;

function start(difficulty, course) {
  const { seed, settings } = readOptions(dashRules, { mode: 'dash', seed: 'proof', difficulty });
  return new Run({ ...dashRules, simulate: (...given) => simulate(...given, course) }, seed, settings);
}

function trailOf(leg, line = leg.stretch.line) {
  const beats = Array.from({ length: beatsOf(leg.stretch) * 10 + 1 }, (_, tenth) => tenth / 10);
  return beats.map((at) => ({ x: xOf(leg, at), y: yOf(leg, at, line) }));
}

function follow(run, trail, until) {
  const { state } = run.simulation;
  while (!run.over && state.player.x < until) {
    const { tempo } = paceAt(state.player.x, state.settings.difficulty);
    run.act(thrust(isLow(state.player, trail, (state.isMounted ? 0.06 : 0.15) / tempo)));
    run.step(DECISION_TICKS);
  }
  return run.simulation.stats();
}

/** Flies one leg, from just before it to well past it. */
function flyAlone(leg, difficulty, isMounted, line) {
  const run = start(difficulty, { legs: [leg], borders: [Infinity] });
  Object.assign(run.simulation.state, { isMounted });
  Object.assign(run.simulation.state.player, { x: xOf(leg, -0.4), y: yOf(leg, 0) });
  return follow(run, trailOf(leg, line), xOf(leg, beatsOf(leg.stretch) + 0.6));
}

function* trialsOf(stretch) {
  for (const difficulty of DIFFICULTIES) {
    for (const left of PLACES) {
      for (const up of stretch.isUpright ? [1] : [1, -1]) {
        for (const isMounted of [false, true]) {
          const name = JSON.stringify({ difficulty, left, up, isMounted });
          yield {
            name,
            fly: (line) => flyAlone(legAt(left, stretch, up, difficulty), difficulty, isMounted, line),
          };
        }
      }
    }
  }
}

describe('each stretch of dash, at every speed, either way up, by jet and by bee', () => {
  for (const [name, stretch] of Object.values(STRETCHES).flatMap(Object.entries)) {
    it(`${name} can be flown unhurt, with every coin of its trail`, () => {
      for (const trial of trialsOf(stretch)) {
        const { hits, trails } = trial.fly();
        assert.deepEqual({ hits, trails }, { hits: 0, trails: 1 }, trial.name);
      }
    });

    if (!stretch.dare) continue;
    it(`${name} can be flown unhurt by its dare`, () => {
      for (const trial of trialsOf(stretch)) assert.equal(trial.fly(stretch.dare).hits, 0, trial.name);
    });
  }
});

describe('a whole course of dash', () => {
  it('can be flown home unhurt, however its stretches are dealt', () => {
    const deals = fc.array(fc.nat(999), { minLength: 80, maxLength: 80 });
    const property = fc.property(deals, fc.constantFrom(...DIFFICULTIES), (draws, difficulty) => {
      const left = [...draws];
      const course = planCourse(() => left.pop() / 1000, difficulty);
      const run = start(difficulty, course);
      const { hits } = follow(
        run,
        course.legs.flatMap((leg) => trailOf(leg)),
        Infinity,
      );
      assert.deepEqual([run.reason, hits], ['victory', 0]);
    });
    fc.assert(property, { seed: 17, numRuns: 18, endOnFailure: true });
  });
});
