import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Run } from '../../src/core/run.js';
import { jetpackRules } from '../../src/games/jetpack-run/sim/rules.js';
import { fastForward } from '../../src/player/replay/fast-forward.js';
import { Rerun } from '../../src/player/replay/rerun.js';

const replay = JSON.parse(readFileSync(new URL('../fixtures/replays/jetpack-run-1.json', import.meta.url)));
const { signal } = new AbortController();

const rerunOf = (changes) =>
  new Rerun(new Run(jetpackRules, replay.seed, replay.settings), { ...replay, ...changes });

describe('playing a replay in slices', () => {
  it('records the same replay again, in one go or in several', async () => {
    const rerun = rerunOf();
    await fastForward(rerun, { signal, toTick: 100 });
    assert.equal(rerun.run.tick, 100);
    await fastForward(rerun, { signal });
    assert.deepEqual(rerun.run.replay(), replay);
  });

  it('stops at the last tick of an unfinished replay, and at the end of a run that claims more', async () => {
    const [short, long] = [rerunOf({ ticks: 50 }), rerunOf({ ticks: replay.ticks + 500 })];
    await Promise.all([fastForward(short, { signal }), fastForward(long, { signal })]);
    assert.deepEqual([short.run.tick, short.run.over], [50, false]);
    assert.deepEqual([long.run.tick, long.run.over], [replay.ticks, true]);
  });

  it('gives way after each slice, and goes no further once it is abandoned', async () => {
    const rerun = rerunOf();
    const work = new AbortController();
    // A tick takes a millisecond.
    const now = () => {
      if (rerun.run.tick === 25) queueMicrotask(() => work.abort());
      return rerun.run.tick;
    };
    await assert.rejects(fastForward(rerun, { signal: work.signal, now }), { name: 'AbortError' });
    assert.equal(rerun.run.tick, 30);
  });

  it('refuses a stranger’s replay that takes too much work, but not the page’s own', async () => {
    const slowly = (rerun, isWary) => fastForward(rerun, { signal, isWary, now: () => rerun.run.tick * 100 });
    const [strange, own] = [rerunOf(), rerunOf({ ticks: 100 })];
    await assert.rejects(slowly(strange, true), { reason: 'too-large' });
    assert.equal(strange.run.tick, 31);
    await slowly(own, false);
    assert.equal(own.run.tick, 100);
  });
});
