import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createRun } from '../../../dist/headless.js';
import { ofType, only } from '../../support/runs.js';
import { playRound } from './bot.js';

const THRESHOLDS = [
  ['apprentice', 'Apprentice', 'standard', 15],
  ['mole-massacre', 'Mole massacre', 'standard', 55],
  ['fireman', 'Fireman', 'fire', 10],
  ['apocolyptica', 'Apocolyptica', 'zombie', 5],
  ['master', 'Master', 'zombie', 40],
];

/** A round of exactly that many moles, three seconds apart. */
const roundOf = (count, variant) =>
  createRun('whack-a-mole', { seed: 'a', ...only(variant), spawnInterval: 3, timeLimit: 3 * count });

const earned = (events, wanted) =>
  ofType(events, 'achievement')
    .filter(({ id }) => id === wanted)
    .map(({ name }) => name);

describe('achievements', () => {
  for (const [id, name, variant, moreThan] of THRESHOLDS) {
    it(`${name} takes more than ${moreThan} kills of ${variant} moles, and comes once`, () => {
      assert.deepEqual(earned(playRound(roundOf(moreThan, variant)), id), []);
      assert.deepEqual(earned(playRound(roundOf(moreThan + 1, variant)), id), [name]);
      assert.deepEqual(earned(playRound(roundOf(moreThan + 9, variant)), id), [name]);
    });
  }

  it('Soft touch takes more than 30 misses', () => {
    assert.deepEqual(earned(roundOf(30, 'standard').step(Infinity), 'soft-touch'), []);
    assert.deepEqual(earned(roundOf(31, 'standard').step(Infinity), 'soft-touch'), ['Soft touch']);
  });

  it('count only their own kind of mole, and any kind as a kill', () => {
    const idsOf = (variant) => ofType(playRound(roundOf(56, variant)), 'achievement').map(({ id }) => id);
    assert.deepEqual(idsOf('standard'), ['apprentice', 'mole-massacre']);
    assert.deepEqual(idsOf('fire'), ['fireman', 'apprentice', 'mole-massacre']);
    assert.deepEqual(idsOf('zombie'), ['apocolyptica', 'apprentice', 'master', 'mole-massacre']);
  });

  it('can all be earned at stock difficulties by a bot held to 7.5 whacks a second', () => {
    const round = (difficulty, wants) =>
      playRound(createRun('whack-a-mole', { seed: 'bot', difficulty }), wants);
    const [medium, hard, gentle] = [
      round('medium'),
      round('hard'),
      round('easy', ({ variant }) => variant === 'fire'),
    ];
    const ids = ofType([...medium, ...hard, ...gentle], 'achievement').map(({ id }) => id);
    assert.deepEqual([...new Set(ids)].sort(), [...THRESHOLDS.map(([id]) => id), 'soft-touch'].sort());
    assert.deepEqual([earned(medium, 'master'), earned(hard, 'master')], [[], ['Master']]);
  });
});
