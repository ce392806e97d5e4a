import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createRun, verifyReplay } from '../../../dist/headless.js';
import { assertNear, ofType, only } from '../../support/runs.js';
import { playRound, whack } from './bot.js';

const game = 'whack-a-mole';
const newRound = (options) => createRun(game, { seed: 'test', ...options });
const settingsOf = (options) => newRound(options).replay().settings;
const molesOf = (run) => run.snapshot().entities;
const alone = (variant, options) => newRound({ ...only(variant), spawnInterval: 600, ...options });

/** Every mole as it is first seen, looking every `stride` ticks. */
function arrivals(run, stride = 1) {
  const seen = new Map();
  for (let tick = 0; run.snapshot().phase === 'playing'; tick += stride) {
    for (const mole of molesOf(run)) if (!seen.has(mole.id)) seen.set(mole.id, { ...mole, tick });
    run.step(stride);
  }
  return [...seen.values()];
}

const TABLE = [
  { variant: 'standard', chance: 0.6, points: 50, ticks: 144, hits: 1 },
  { variant: 'fire', chance: 0.25, points: 100, ticks: 108, hits: 2 },
  { variant: 'zombie', chance: 0.15, points: 400, ticks: 72, hits: 3 },
];

for (const { variant, chance, points, ticks, hits } of TABLE) {
  describe(`a ${variant} mole`, () => {
    it(`is ${chance * 100}% of all moles`, () => {
      const moles = arrivals(newRound({ spawnInterval: 0.2, showTimeScale: 0.25, timeLimit: 2000 }), 12);
      assert.equal(moles.length, 10_000);
      assertNear(moles.filter((mole) => mole.variant === variant).length / moles.length, chance, 0.015);
      assert.equal(settingsOf()[`${variant}Chance`], chance);
    });

    it(`takes ${hits} to kill, and pays ${points} on the last`, () => {
      const run = alone(variant);
      const [{ hole }] = molesOf(run);
      for (let left = hits; left > 0; left--) {
        assert.equal(molesOf(run)[0].hitsLeft, left);
        assert.equal(run.snapshot().score, 0);
        run.act(whack(hole));
        const paid = run.step().map(({ type, points, cause }) => [type, points, cause]);
        assert.deepEqual(paid, left > 1 ? [] : [['score', points, variant]]);
      }
      assert.deepEqual(molesOf(run), []);
      assert.equal(run.step(7200).at(-1).stats.misses, 0);
    });

    for (const scale of [1, 0.25, 4]) {
      it(`is listed, and can be hit, for exactly ${ticks * scale} ticks at a scale of ${scale}`, () => {
        const scoreAt = (tick) => {
          const run = alone(variant, scale === 1 ? {} : { showTimeScale: scale });
          const [{ hole }] = molesOf(run);
          run.step(tick);
          const listed = molesOf(run).length;
          for (let hit = 0; hit < hits; hit++) run.act(whack(hole));
          const { score, stats } = run.step(7200).at(-1);
          return { listed, score, misses: stats.misses };
        };
        assert.deepEqual(scoreAt(ticks * scale - 1), { listed: 1, score: points, misses: 0 });
        assert.deepEqual(scoreAt(ticks * scale), { listed: 0, score: 0, misses: 1 });
      });
    }
  });
}

describe('the holes', () => {
  it('are numbered in reading order, and all used alike', () => {
    const moles = arrivals(newRound({ timeLimit: 3150 }), 42);
    for (let hole = 0; hole < 9; hole++) {
      const here = moles.filter((mole) => mole.hole === hole);
      assertNear(here.length / moles.length, 1 / 9, 0.02);
      assert.deepEqual([here[0].x, here[0].y], [80 + 160 * (hole % 3), 80 + 160 * Math.floor(hole / 3)]);
    }
  });

  it('never lose a mole to another, however fast they come', () => {
    const run = newRound({ ...only('standard'), spawnInterval: 0.01 });
    run.step(10);
    const full = molesOf(run);
    assert.equal(new Set(full.map(({ hole }) => hole)).size, 9);
    run.step(133);
    assert.deepEqual(molesOf(run), full);
  });
});

describe('a whack on an empty hole', () => {
  it('is no miss, but drops every whack for 0.4 s', () => {
    const run = alone('standard');
    const [{ hole }] = molesOf(run);
    run.act(whack((hole + 1) % 9));
    run.step(23);
    assert.equal(run.snapshot().stunned, true);
    run.act(whack(hole));
    assert.deepEqual(run.step(), []);
    assert.equal(run.snapshot().stunned, false);
    run.act(whack(hole));
    const { score, stats, replay } = run.step(7200).at(-1);
    assert.deepEqual([score, stats.misses, stats.accuracy, replay.actions.length], [50, 0, 0.5, 2]);
  });

  it('makes drumming on every hole a poor strategy', () => {
    const run = newRound();
    for (let tick = 0; tick < 7200; tick += 2) {
      run.act(whack((tick / 2) % 9));
      run.step(2);
    }
    assert.ok(run.snapshot().score < playRound(newRound()).at(-1).score / 3);
  });
});

describe('a round', () => {
  for (const [timeLimit, seconds] of [
    [undefined, 120],
    [0, 120],
    ['0:30', 30],
  ]) {
    it(`lasts ${seconds} s with a time limit of ${timeLimit}, and ends with the moles stopped`, () => {
      const run = newRound({ timeLimit });
      const [over] = ofType(run.step(Infinity), 'game-over');
      assert.deepEqual([over.time, over.reason, molesOf(run)], [seconds, 'time', []]);
    });
  }

  it('brings moles more often and more briefly as it gets harder', () => {
    const paces = ['easy', 'medium', 'hard'].map((difficulty) => settingsOf({ difficulty }));
    assert.deepEqual(
      paces.map(({ spawnInterval }) => spawnInterval),
      [1.1, 0.7, 0.35],
    );
    assert.deepEqual(
      paces.map(({ showTimeScale }) => showTimeScale),
      [1.4, 1, 0.8],
    );
  });

  it('finds a free hole for every mole on hard, on time, even if none is whacked', () => {
    const ticks = arrivals(newRound({ difficulty: 'hard' })).map(({ tick }) => tick);
    assert.deepEqual(
      ticks,
      Array.from({ length: 343 }, (_, index) => index * 21),
    );
  });

  it('uses an attribute exactly, whatever the difficulty', () => {
    const { spawnInterval, showTimeScale } = settingsOf({
      difficulty: 'hard',
      spawnInterval: 2,
      showTimeScale: 2,
    });
    assert.deepEqual([spawnInterval, showTimeScale], [2, 2]);
  });

  it('verifies, whatever was whacked', () => {
    const moves = fc.array(fc.tuple(fc.nat(8), fc.nat(30)), { maxLength: 80 });
    const property = fc.property(
      fc.nat(),
      fc.constantFrom('easy', 'medium', 'hard'),
      moves,
      (seed, difficulty, played) => {
        const options = { seed, difficulty, timeLimit: 20 };
        const run = newRound(options);
        for (const [hole, wait] of played) {
          run.act(whack(hole));
          run.step(wait);
        }
        run.step(Infinity);
        const replay = run.replay();
        assert.equal(verifyReplay(JSON.stringify(replay), { game, ...options }).score, replay.score);
        assert.equal(
          verifyReplay({ ...replay, score: replay.score + 50 }, { game, ...options }).reason,
          'score',
        );
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('input', () => {
  for (const text of ['1.5', '1,5', ' 1.5X ', '1.5×', '150%', '150 %']) {
    it(`reads the multiplier "${text}"`, () =>
      assert.equal(settingsOf({ showTimeScale: text }).showTimeScale, 1.5));
  }

  for (const text of ['0.2', '401%', '150', 'x', 'double', '1.5xx', '1,500%']) {
    it(`refuses the multiplier "${text}"`, () =>
      assert.throws(() => newRound({ showTimeScale: text }), /showTimeScale/));
  }

  for (const hole of [-1, 9, 1.5, '1', NaN, undefined]) {
    it(`refuses the ${typeof hole} ${hole} as a hole`, () =>
      assert.throws(() => newRound().act(whack(hole)), /hole/));
  }
});
