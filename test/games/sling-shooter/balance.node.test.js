// A sample of what `npm run bench:balance` measures.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { aimer, BOTS, play } from '../../../bench/bots.js';
import { newArcade } from '../../support/arcade.js';

function medianOf(bot, runs) {
  const endings = Array.from({ length: runs }, (_, index) =>
    play(newArcade({ seed: `balance ${index}` }), bot).at(-1),
  );
  assert.ok(endings.every(({ reason }) => reason === 'health'));
  const median = (name) => endings.map((ending) => ending[name]).sort((a, b) => a - b)[runs >> 1];
  return { time: median('time'), score: median('score') };
}

describe("arcade's balance on medium", () => {
  const [clumsy, sharp, blind] = [medianOf(BOTS.clumsy, 9), medianOf(BOTS.sharp, 3), medianOf(BOTS.blind, 7)];

  it('lets a clumsy player last 45 to 120 s', () => {
    assert.ok(clumsy.time >= 45 && clumsy.time <= 120, `${clumsy.time} s`);
  });

  it('lets a sharp one last twice as long, and still lose', () => {
    assert.ok(sharp.time >= 2 * clumsy.time, `${sharp.time} s against ${clumsy.time} s`);
  });

  it('pays clearly less for firing blindly than for aiming', () => {
    assert.ok(
      blind.score < clumsy.score && 5 * blind.score < sharp.score,
      JSON.stringify({ blind, clumsy, sharp }),
    );
  });
});

describe("arcade's pace", () => {
  it('beats even a flawless player on easy, within the ten minutes that verification allows by default', () => {
    const flawless = aimer({ every: 0.3, error: 0, kinds: ['enemy', 'boss', 'power-up'] });
    const run = newArcade({ difficulty: 'easy', timeLimit: 600 });
    assert.equal(play(run, flawless).at(-1).reason, 'health');
  });
});
