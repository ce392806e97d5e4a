import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { PhaseMachine } from '../../src/player/phase.js';

/** The moves that reach each phase from a run's start. */
const PATHS = { playing: [], paused: ['pause'], over: ['end'] };

function machineIn(phase) {
  const machine = new PhaseMachine();
  if (phase === 'ready') return machine;
  machine.start('first');
  for (const move of PATHS[phase]) machine.move(move);
  return machine;
}

describe('the phase machine', () => {
  for (const from of ['ready', 'paused', 'over']) {
    it(`watches a replay when ${from}, makes no move of the run meanwhile, and goes back`, () => {
      const machine = machineIn(from);
      const before = machine.state;
      assert.deepEqual([machine.watch('viewer'), machine.watch('another')], [true, false]);
      assert.deepEqual(
        ['pause', 'resume', 'end'].filter((move) => machine.move(move)),
        [],
      );
      assert.equal(machine.state.phase, 'watching');
      assert.equal(machine.stopWatching(), 'viewer');
      assert.deepEqual(machine.state, before);
    });
  }

  it('watches nothing over a run that is playing', () => {
    const machine = machineIn('playing');
    assert.deepEqual([machine.watch('viewer'), machine.stopWatching()], [false, undefined]);
    assert.equal(machine.state.phase, 'playing');
  });

  const OUTCOMES = {
    ready: { pause: 'ready', resume: 'ready', end: 'ready' },
    playing: { pause: 'paused', resume: 'playing', end: 'over' },
    paused: { pause: 'paused', resume: 'playing', end: 'over' },
    over: { pause: 'over', resume: 'over', end: 'over' },
  };

  for (const [from, outcomes] of Object.entries(OUTCOMES)) {
    for (const [move, to] of Object.entries(outcomes)) {
      it(to === from ? `refuses to ${move} when ${from}` : `goes from ${from} to ${to} on ${move}`, () => {
        const machine = machineIn(from);
        const before = machine.state;
        assert.equal(machine.can(move), to !== from);
        assert.equal(machine.move(move), to === from ? undefined : 'first');
        assert.equal(machine.state.phase, to);
        assert.equal(machine.state === before, to === from);
      });
    }

    it(`starts afresh and resets when ${from}`, () => {
      const [started, reset] = [machineIn(from), machineIn(from)];
      started.start('second');
      reset.reset();
      assert.deepEqual(started.state, { phase: 'playing', session: 'second' });
      assert.deepEqual(reset.state, { phase: 'ready' });
    });
  }

  it('ends each session at most once, and never goes on with one that has ended', () => {
    const steps = fc.array(fc.constantFrom('start', 'reset', 'pause', 'resume', 'end'), { maxLength: 40 });
    const property = fc.property(steps, (moves) => {
      const machine = new PhaseMachine();
      const ended = new Set();
      for (const move of moves) {
        const moved = move === 'start' || move === 'reset' ? machine[move]({}) : machine.move(move);
        assert.equal(ended.has(moved), false);
        if (moved && move === 'end') ended.add(moved);
        assert.equal(machine.state.session === undefined, machine.state.phase === 'ready');
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
