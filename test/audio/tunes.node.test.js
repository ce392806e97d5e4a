import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SECOND_MODES } from '../../bench/second-modes.js';
import { BAND_RATE, renderPart } from '../../src/audio/band.ts';

const loudestOf = (samples) => samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
const decibelsOf = (samples) =>
  10 * Math.log10(samples.reduce((sum, level) => sum + level * level, 0) / samples.length);

describe('the band', () => {
  it('plays a written note at its pitch, for as long as it is held', () => {
    const part = { instrument: 'flute', from: 0, notes: 'A4 - | . .' };
    const samples = renderPart({ beatsPerMinute: 60, parts: [part] }, part);
    const rises = samples.slice(0, BAND_RATE).filter((level, index) => level > 0 && samples[index - 1] <= 0);
    assert.equal(rises.length, 440);
    assert.equal(loudestOf(samples.slice(1.1 * BAND_RATE)), 0);
  });
});

for (const { tag, mode } of SECOND_MODES) {
  const { default: tune } = await import(`../../src/games/${tag}/${mode}/tune.ts`);
  const loops = tune.parts.map((part) => renderPart(tune, part));
  const mixAt = (intensity) =>
    loops
      .filter((_, index) => intensity >= tune.parts[index].from)
      .reduce((mix, loop) => mix.map((level, index) => level + loop[index]));

  describe(`the tune of ${mode}`, () => {
    it('has eight half beats in every bar', () => {
      const bars = tune.parts.flatMap(({ notes }) => notes.split('|'));
      assert.deepEqual(
        bars.filter((bar) => bar.trim().split(/\s+/).length !== 8),
        [],
      );
    });

    it('builds, is easily heard, and leaves room for the effects', () => {
      assert.ok(decibelsOf(mixAt(0)) > -32);
      assert.ok(decibelsOf(mixAt(1)) > decibelsOf(mixAt(0)) + 1);
      assert.ok(loudestOf(mixAt(1)) < 0.4);
    });

    it('steps no further across its seam than it does within the loop', () => {
      for (const loop of loops) {
        const steps = loop.slice(1).map((level, index) => level - loop[index]);
        assert.ok(Math.abs(loop[0] - loop.at(-1)) <= loudestOf(steps) / 2);
      }
    });
  });
}
