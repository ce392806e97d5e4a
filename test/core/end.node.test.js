import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createRun, verifyReplay } from '../../dist/headless.js';
import * as firstRelease from '../fixtures/releases/d889c79/headless.js';

const pull = fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10);

const ACTIONS = {
  'sling-shooter': fc.record({ type: fc.constant('shoot'), pullX: pull, pullY: fc.constant(1) }),
  'whack-a-mole': fc.record({ type: fc.constant('whack'), hole: fc.nat(8) }),
  'sky-bombardier': fc.record({ type: fc.constantFrom('bomb', 'missile') }),
  'jetpack-run': fc.record({
    type: fc.constant('hold'),
    control: fc.constantFrom('right', 'thrust'),
    down: fc.boolean(),
  }),
};

for (const [game, action] of Object.entries(ACTIONS)) {
  describe(`end(), in a headless ${game}`, () => {
    const strict = { game, seed: 'a' };
    const lenient = { ...strict, allow: ['end'] };
    const newRun = (settings) => createRun(game, { seed: 'a', ...settings });

    it('gives a replay that verifies only where that is allowed, at any tick and with any action queued', () => {
      const moves = fc.array(fc.tuple(fc.nat(30), action), { maxLength: 20, size: 'max' });
      let scored = 0;
      const property = fc.property(moves, (steps) => {
        const run = newRun();
        for (const [ticks, move] of steps) {
          run.step(ticks);
          run.act(move);
        }
        const before = run.snapshot();
        fc.pre(before.phase === 'playing');
        const { score, time } = before;
        const [{ replay, stats, ...over }, ...more] = run.end();
        assert.deepEqual(
          [over, more],
          [{ type: 'game-over', game, time, score, best: score, reason: 'host' }, []],
        );
        assert.ok(Object.values(stats).every(Number.isFinite));
        assert.deepEqual([run.snapshot(), run.replay()], [{ ...before, phase: 'over' }, replay]);
        const verdict = verifyReplay(JSON.stringify(replay), lenient);
        // A replay leaves out the later settings that have their defaults.
        const settings = { ...verdict.settings, ...replay.settings };
        assert.deepEqual(verdict, {
          ok: true,
          ...strict,
          rules: 1,
          score,
          time,
          settings,
        });
        assert.equal(verifyReplay(replay, strict).reason, 'unfinished');
        assert.equal(firstRelease.verifyReplay(replay, strict).reason, 'unfinished');
        assert.equal(verifyReplay({ ...replay, score: score + 1 }, lenient).reason, 'score');
        if (score) scored++;
      });
      fc.assert(property, { seed: 1, numRuns: 25, examples: [[[]]] });
      assert.ok(scored > 0);
    });

    it('happens once, and nothing is played after it', () => {
      const run = newRun();
      run.step(5);
      const [{ replay }] = run.end();
      run.act(fc.sample(action, { seed: 1, numRuns: 1 })[0]);
      assert.deepEqual([run.end(), run.step(60), run.replay()], [[], [], replay]);
    });

    it('leaves a run that has ended by itself as it is', () => {
      const run = newRun({ timeLimit: 1 });
      const { replay } = run.step(60).at(-1);
      assert.deepEqual([run.end(), run.replay(), 'endedBy' in replay], [[], replay, false]);
      assert.equal(verifyReplay(replay, { ...lenient, timeLimit: 1 }).ok, true);
    });
  });
}

describe('allowing "end"', () => {
  const expected = { game: 'whack-a-mole', seed: 'a', allow: ['end'] };
  const run = createRun('whack-a-mole', { seed: 'a', difficulty: 'hard' });
  run.step(60);
  const soFar = run.replay();
  const [{ replay }] = run.end();
  const check = (input, allow = ['end', 'difficulty']) => verifyReplay(input, { ...expected, allow });

  it('is what the refusal asks for', () => {
    assert.match(check(replay, ['difficulty']).message, /"allow" does not list "end"/);
    assert.equal(check(replay).ok, true);
  });

  it('does not accept a run that is still going on', () => {
    assert.equal(check(soFar).reason, 'unfinished');
  });

  it('frees no setting', () => {
    assert.equal(check(replay, ['end']).reason, 'settings');
  });

  it('does not accept an action after the end', () => {
    assert.equal(check({ ...replay, actions: [{ tick: 60, type: 'whack', hole: 0 }] }).reason, 'malformed');
  });
});
