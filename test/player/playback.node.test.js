import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readOptions } from '../../src/core/options.js';
import { Run } from '../../src/core/run.js';
import { moleRules } from '../../src/games/whack-a-mole/sim/rules.js';
import { Playback } from '../../src/player/run/playback.js';

const { seed, settings } = readOptions(moleRules, { seed: 'a', timeLimit: 5, standardChance: 1 });

/** A mole game with a test's own four seams. `take` is given the tick and the run. */
function playbackOf({ take = () => [], report } = {}) {
  const run = new Run(moleRules, seed, settings);
  const seen = { cues: [], events: [], blends: [] };
  let turn;
  const playback = new Playback(run, {
    source: { take: (tick) => take(tick, run) },
    clock: {
      start({ tick, frame }, signal) {
        turn = (ticks) => {
          for (let count = 0; count < ticks && !signal.aborted; count++) tick();
          if (!signal.aborted) frame(0.25);
        };
      },
    },
    presenter: {
      show: (cue) => seen.cues.push(cue.type),
      tick() {},
      draw: (blend) => seen.blends.push(blend),
    },
    listener: {
      report(event) {
        seen.events.push(event);
        report?.(event, playback);
      },
    },
  });
  return { run, playback, seen, turn: (ticks) => turn(ticks) };
}

const whackEach = (_, run) => run.snapshot().entities.map(({ hole }) => ({ type: 'whack', hole }));

/** Scores in the very tick that ends the run. */
const whackAtTheEnd = (tick, run) => (tick === 299 ? whackEach(tick, run) : []);

describe('a playback', () => {
  it('shows a replay exactly as the run was played, given only another source', () => {
    const played = playbackOf({ take: whackEach });
    played.playback.play();
    played.turn(1000);
    const { actions, score } = played.run.replay();
    const watched = playbackOf({ take: (tick) => actions.filter((action) => action.tick === tick) });
    watched.playback.play();
    watched.turn(1000);
    assert.ok(score > 0);
    assert.deepEqual(watched.seen, played.seen);
  });

  it('presents the cues of the opening once, before the first tick', () => {
    const { playback, seen } = playbackOf();
    playback.play();
    playback.play();
    assert.deepEqual(seen.cues, ['rose']);
  });

  it('takes no ticks while it is stopped, and draws the same moment again', () => {
    const { playback, run, seen, turn } = playbackOf();
    const signal = playback.play();
    turn(10);
    playback.stop();
    turn(10);
    playback.draw();
    assert.deepEqual([run.tick, signal.aborted, seen.blends], [10, true, [0.25, 0.25]]);
  });

  it('stops by itself when the run ends', () => {
    const { playback, seen, turn } = playbackOf();
    const signal = playback.play();
    turn(1000);
    assert.deepEqual([signal.aborted, seen.events.map(({ type }) => type)], [true, ['game-over']]);
  });

  it('does not start its clock again once the run is over', () => {
    const { playback, turn } = playbackOf();
    playback.play();
    turn(1000);
    assert.equal(playback.play().aborted, true);
  });

  it('reports the rest of a tick before the end, when a listener ends the run in mid-tick', () => {
    const take = (tick, run) => {
      if (tick === 3) for (const cause of ['first', 'second']) run.award(1, cause);
      return [];
    };
    const { playback, seen, turn } = playbackOf({ take, report: (_, playback) => playback.end() });
    playback.play();
    turn(1000);
    assert.deepEqual(
      seen.events.map(({ cause, reason }) => cause ?? reason),
      ['first', 'second', 'host'],
    );
    assert.equal(seen.events.at(-1).replay.ticks, 4);
  });

  for (const [method, last] of [
    ['stop', 'game-over'],
    ['end', 'game-over'],
    ['close', 'score'],
  ]) {
    it(`ends on ${last} when a listener calls ${method}() in the last tick`, () => {
      const report = (_, playback) => playback[method]();
      const { playback, seen, turn } = playbackOf({ take: whackAtTheEnd, report });
      playback.play();
      turn(1000);
      assert.equal(seen.events.at(-1).type, last);
    });
  }
});
