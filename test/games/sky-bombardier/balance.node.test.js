import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { aimer, blind, fly } from './bots.js';
import { helicopterOf, newRaid } from './runs.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const outcome = (options, bot) => fly(newRaid(options), bot).at(-1);

describe('at default settings', () => {
  it('a bot that aims wins every city', () => {
    const lost = upTo(99).filter((city) => outcome({ city, seed: city }, aimer).reason !== 'victory');
    assert.deepEqual(lost, []);
  });

  it('winning the first city takes one to three minutes', () => {
    for (const seed of upTo(12)) {
      const { reason, time } = outcome({ seed }, aimer);
      assert.ok(reason === 'victory' && time >= 60 && time <= 180, `Seed ${seed}: ${reason} at ${time} s.`);
    }
  });

  for (const city of [1, 99]) {
    it(`a bot that bombs blindly usually loses city ${city}`, () => {
      const won = upTo(12).filter((seed) => outcome({ city, seed }, blind(seed)).reason === 'victory');
      assert.ok(won.length <= 3, `It won ${won.length} of 12.`);
    });
  }

  it('a later city has more blocks, a faster helicopter and more monsters', () => {
    const measures = [1, 10, 40, 99].map((city) => {
      const run = newRaid({ city });
      return [run.snapshot().totalBlocks, helicopterOf(run).vx, 1 / run.replay().settings.spawnInterval];
    });
    measures.slice(1).forEach((later, last) => assert.ok(later.every((n, i) => n > measures[last][i])));
  });
});

describe('difficulty', () => {
  it('sets energy and the time between monsters, unless they are given', () => {
    const settings = (options) => {
      const { energy, spawnInterval } = newRaid(options).replay().settings;
      return [energy, spawnInterval];
    };
    assert.deepEqual(settings({ difficulty: 'easy' }), [150, 5.5]);
    assert.deepEqual(settings(), [100, 4]);
    assert.deepEqual(settings({ difficulty: 'hard' }), [60, 2.8]);
    assert.deepEqual(settings({ difficulty: 'hard', city: 99, energy: 7, spawnInterval: 9 }), [7, 9]);
  });

  it('gives fewer bombs the harder it is', () => {
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
      (difficulty) => newRaid({ difficulty, city: 99 }).snapshot().bombs,
    );
    assert.deepEqual([easy, medium], [hard + 2, hard + 1]);
  });
});
