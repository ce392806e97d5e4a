import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { verifyReplay } from '../../../dist/headless.js';
import { DIVE, hold, THROW } from './bots.js';
import { act, game, newRun } from './runs.js';

function assertPlain(value) {
  if (typeof value === 'object') Object.values(value).forEach(assertPlain);
  else assert.ok(['string', 'boolean'].includes(typeof value) || Number.isFinite(value), String(value));
}

describe('a seeded run', () => {
  it('stays plain finite JSON and verifies whatever was pressed, but not with a better score', () => {
    const rate = fc.constantFrom(0, 0.5, 4);
    const settings = fc.record(
      {
        seed: fc.nat(),
        difficulty: fc.constantFrom('easy', 'medium', 'hard'),
        health: fc.nat(1000),
        runSpeed: fc.constantFrom(60, 500),
        coinRate: rate,
        hazardRate: rate,
        powerUpRate: rate,
        timeLimit: fc.constant(60),
      },
      { requiredKeys: ['seed', 'timeLimit'] },
    );
    const holds = ['left', 'right', 'thrust'].flatMap((control) => [hold(control), hold(control, false)]);
    const action = fc.constantFrom(...holds, hold('right'), hold('left', false), DIVE, THROW);
    const moves = fc.array(fc.tuple(action, fc.nat(40)), { maxLength: 200, size: 'max' });
    const property = fc.property(settings, moves, (options, played) => {
      const run = newRun(options);
      for (const [move, wait] of played) {
        act(run, move, wait);
        assertPlain(run.snapshot());
      }
      run.step(Infinity);
      const replay = run.replay();
      const check = (claimed) => verifyReplay(JSON.stringify(claimed), { game, ...options });
      assert.equal(check(replay).score, replay.score);
      assert.equal(check({ ...replay, score: replay.score + 5 }).reason, 'score');
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

describe('input', () => {
  for (const [action, named] of [
    [{ type: 'jump' }, /type/],
    [{ type: 'hold', down: true }, /control/],
    [hold('dive'), /control/],
    [hold('toString'), /control/],
    [hold('left', 1), /down/],
    [{ type: 'hold', control: 'left' }, /down/],
    ['dive', /object/],
  ]) {
    it(`refuses the action ${JSON.stringify(action)}`, () =>
      assert.throws(() => newRun().act(action), named));
  }

  const LIMITS = {
    health: [0, 1000],
    runSpeed: [60, 500],
    coinRate: [0, 4],
    hazardRate: [0, 4],
    powerUpRate: [0, 4],
  };
  for (const [name, [least, most]] of Object.entries(LIMITS)) {
    it(`takes ${name} from ${least} to ${most}, whatever the difficulty`, () => {
      for (const value of [least, most])
        assert.equal(newRun({ difficulty: 'hard', [name]: value }).replay().settings[name], value);
      for (const value of [least - 1, most + 1, 'lots'])
        assert.throws(() => newRun({ [name]: value }), new RegExp(name));
    });
  }
});
