import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { BOTS, play } from '../../../bench/bots.js';
import { playBot } from '../../support/aiming.js';
import { newRun } from '../../support/runs.js';

function outcomeOf(options, player = playBot) {
  const hash = createHash('sha256');
  const watch = ({ entities }) => {
    const rows = entities.map(({ id, kind, x, y, vx, vy }) => [id, kind, x, y, vx, vy]);
    hash.update(JSON.stringify(rows.sort(([a], [b]) => a - b)));
  };
  const { score, reason, replay } = player(newRun(options), { watch }).at(-1);
  return `${score} points, ${reason} at tick ${replay.ticks}, ${hash.digest('hex').slice(0, 16)}`;
}

// Replays depend on these. After a release, a change here needs a new rules number, with the old rules kept.
const PINNED = [
  [{ seed: 'defaults', timeLimit: 120 }, '190 points, time at tick 7200, a0980a0b041b4571'],
  [
    { seed: 'easy', difficulty: 'easy', spawnInterval: 1, fieldWidth: 280, timeLimit: 40 },
    '920 points, time at tick 2400, 37de13483c61b0e0',
  ],
  [
    { seed: 'hard', difficulty: 'hard', speedupInterval: 2, speedup: 0.3, fieldWidth: 1280 },
    '1680 points, health at tick 2828, f33b5901563c4839',
  ],
  [
    { seed: 'fast', spawnInterval: 0.3, enemySpeed: 600, switchInterval: 0.35, lives: 40 },
    '430 points, health at tick 1106, 51070aee62fa76e1',
  ],
  [
    { seed: 'crowd 🎯', spawnInterval: 0.03, enemySpeed: 120, lives: 0, timeLimit: 12 },
    '880 points, time at tick 720, fa904d3add85d7fb',
  ],
];

describe('the classic rules, number 1, played by a bot', () => {
  it('are still number 1', () => assert.equal(newRun().replay().rules, 1));

  for (const [options, outcome] of PINNED) {
    it(`give the same run as ever for the seed "${options.seed}"`, () => {
      assert.equal(outcomeOf(options), outcome);
    });
  }
});

const PINNED_ARCADE = [
  [{ seed: 'arcade', mode: 'arcade' }, '105185 points, health at tick 11181, 8874078289e87c1f'],
  [
    { seed: 'wide', mode: 'arcade', difficulty: 'hard', fieldWidth: 1280, timeLimit: 90 },
    '22630 points, time at tick 5400, 342bcc17d525cc09',
  ],
  [
    { seed: 'narrow', mode: 'arcade', difficulty: 'easy', fieldWidth: 280, lives: 0, timeLimit: 75 },
    '23450 points, time at tick 4500, f735c7b6c7583dce',
  ],
];

describe('the arcade rules, number 1, played by a bot', () => {
  const player = (run, { watch }) => play(run, BOTS.sharp, { watch });

  for (const [options, outcome] of PINNED_ARCADE) {
    it(`give the same run as ever for the seed "${options.seed}"`, () => {
      assert.equal(outcomeOf(options, player), outcome);
    });
  }
});
