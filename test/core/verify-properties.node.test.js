import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { verifyReplay } from '../../dist/headless.js';
import { botShot, playBot, shoot } from '../support/aiming.js';
import { newRun } from '../support/runs.js';

const game = 'sling-shooter';
const REASONS = ['malformed', 'too-large', 'unsupported', 'settings', 'unfinished', 'score'];

const between = (min, max) =>
  fc.integer({ min: 0, max: 997 }).map((step) => min + ((max - min) * step) / 997);

const anySettings = fc.record(
  {
    seed: fc.string({ unit: 'binary' }).map((text) => `${text}!`),
    mode: fc.constantFrom('classic', 'arcade', 'daily'),
    timeLimit: between(0.001, 15),
    difficulty: fc.constantFrom('easy', 'medium', 'hard'),
    spawnInterval: between(0.1, 3),
    speedupInterval: between(1, 10),
    speedup: between(0, 0.89),
    circleChance: between(0, 1),
    greenChance: between(0, 0.5),
    redChance: between(0, 0.5),
    switchInterval: between(0.1, 3),
    enemySpeed: between(1, 600),
    lives: fc.nat(99),
    fieldWidth: between(280, 1280),
  },
  { requiredKeys: ['seed', 'mode', 'timeLimit'] },
);

const anyPull = fc.oneof(between(-1.5, 1.5), fc.double({ noNaN: true, noDefaultInfinity: true }));

/** A wait, and then a given shot or else an aimed one. */
const anyMoves = fc.array(fc.tuple(fc.nat(50), fc.option(fc.tuple(anyPull, anyPull), { freq: 2 })), {
  minLength: 10,
  maxLength: 30,
});

describe('any seeded run', () => {
  it('verifies, whether its settings are named or allowed', ({ mock }) => {
    mock.method(console, 'warn', () => {});
    const property = fc.property(anySettings, anyMoves, fc.boolean(), (settings, moves, isAllowed) => {
      const run = newRun(settings);
      for (const [wait, pull] of moves) {
        run.step(wait);
        const action = pull ? shoot(...pull) : botShot(run.snapshot());
        if (action) run.act(action);
      }
      run.step(Infinity);
      const { score, time } = run.snapshot();
      const replay = run.replay();
      const options = isAllowed ? { allow: Object.keys(settings) } : settings;
      assert.deepEqual(verifyReplay(JSON.stringify(replay), { game, ...options }), {
        ok: true,
        game,
        rules: 1,
        seed: replay.seed,
        score,
        time,
        settings: replay.settings,
      });
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});

/** The score of a replay's actions, found without verifyReplay. */
function scoreOf({ seed, settings, actions }) {
  const run = newRun({ seed, ...settings });
  let played = 0;
  for (const action of actions) {
    run.step(action.tick - played);
    played = action.tick;
    run.act(action);
  }
  run.step(Infinity);
  return run.snapshot().score;
}

const pathsIn = (value) =>
  Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...(typeof inner === 'object' ? pathsIn(inner).map((path) => [key, ...path]) : []),
  ]);

for (const mode of ['classic', 'arcade']) {
  describe(`any damaged ${mode} replay`, () => {
    const settings = { mode, seed: 'damage', timeLimit: 2.5, spawnInterval: 0.3 };
    const { replay } = playBot(newRun(settings)).at(-1);
    const text = JSON.stringify(replay);

    function assertSound(damaged, numRuns) {
      const seen = new Set();
      const property = fc.property(damaged, (input) => {
        const verdict = verifyReplay(input, { game, ...settings, allow: ['seed', 'fieldWidth'] });
        seen.add(verdict.reason ?? 'ok');
        if (!verdict.ok) return assert.ok(REASONS.includes(verdict.reason) && verdict.message);
        assert.deepEqual({ ...verdict.settings, fieldWidth: 360 }, replay.settings);
        assert.equal(verdict.score, scoreOf(typeof input === 'string' ? JSON.parse(input) : input));
      });
      fc.assert(property, { seed: 5, numRuns });
      for (const outcome of ['ok', 'malformed', 'settings', 'score']) assert.ok(seen.has(outcome), outcome);
    }

    it('is refused or earns its score, when a value has changed', () => {
      const anyChange = fc.oneof(
        fc
          .anything({ withBigInt: true, withSparseArray: true, withTypedArray: true })
          .map((value) => () => value),
        fc.integer({ min: -20, max: 20 }).map((step) => (value) => value + step),
        between(-2, 2).map((factor) => (value) => value * factor),
      );
      const damaged = fc.tuple(fc.constantFrom(...pathsIn(replay)), anyChange).map(([path, change]) => {
        const copy = JSON.parse(text);
        const owner = path.slice(0, -1).reduce((outer, key) => outer[key], copy);
        owner[path.at(-1)] = change(owner[path.at(-1)]);
        return copy;
      });
      assertSound(damaged, 400);
    });

    it('is refused or earns its score, when its text has changed', () => {
      const insertion = fc.string({ unit: fc.constantFrom(...'0123456789-.e,"{}[] '), maxLength: 2 });
      const damaged = fc
        .tuple(fc.nat(text.length), fc.nat(3), insertion)
        .map(([at, cut, inserted]) => text.slice(0, at) + inserted + text.slice(at + cut));
      assertSound(fc.noBias(damaged), 600);
    });
  });
}
