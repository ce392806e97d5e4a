import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { verifyReplay } from '../../../dist/headless.js';
import { BOMB, game, MISSILE, newRaid, nudge } from './runs.js';

describe('a seeded run', () => {
  it('verifies whatever was pressed, and not with a better score', () => {
    const settings = fc.record(
      {
        seed: fc.nat(),
        city: fc.integer({ min: 1, max: 99 }),
        difficulty: fc.constantFrom('easy', 'medium', 'hard'),
        bombs: fc.nat(99),
        missiles: fc.nat(99),
      },
      { requiredKeys: ['seed'] },
    );
    const action = fc.constantFrom(BOMB, MISSILE, nudge('up'), nudge('down'));
    const moves = fc.array(fc.tuple(action, fc.nat(60)), { maxLength: 150, size: 'max' });
    const property = fc.property(settings, moves, (options, played) => {
      const run = newRaid(options);
      for (const [move, wait] of played) {
        run.act(move);
        run.step(wait);
      }
      run.step(Infinity);
      const replay = run.replay();
      const check = (claimed) => verifyReplay(JSON.stringify(claimed), { game, ...options });
      assert.equal(check(replay).score, replay.score);
      assert.equal(check({ ...replay, score: replay.score + 10 }).reason, 'score');
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  for (const [name, value] of Object.entries({ city: 2, bombs: 99, missiles: 0, energy: 0 })) {
    it(`is refused with ${name} of ${value}, unless the server allows that setting`, () => {
      const run = newRaid({ [name]: value });
      run.step(Infinity);
      const check = (options) => verifyReplay(run.replay(), { game, seed: 'test', ...options });
      assert.equal(check().reason, 'settings');
      assert.equal(check({ allow: [name] }).score, run.replay().score);
    });
  }
});
