// What holds for the rules of every second mode. The balance is a sample of what `npm run bench:balance` measures.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { median } from '../../bench/samples.js';
import { endingsOf, SECOND_MODES } from '../../bench/second-modes.js';
import { createRun, verifyReplay } from '../../dist/headless.js';

const RUNS = { clumsy: 7, sharp: 3, idle: 3, mashing: 5, still: 3 };

for (const entry of SECOND_MODES) {
  const { tag, mode } = entry;

  describe(`${tag}'s ${mode}`, () => {
    const endings = {};
    const typical = (name, field) => median(endings[name].map((ending) => ending[field]));
    const verdictOn = (options) => {
      const { replay } = endings.clumsy[0];
      return verifyReplay(replay, { game: tag, seed: replay.seed, ...options });
    };
    before(() => {
      for (const [name, runs] of Object.entries(RUNS)) endings[name] = endingsOf(entry, name, runs);
    });

    it('lets a first run last 30 to 90 s', () => {
      const time = typical('clumsy', 'time');
      assert.ok(time >= 30 && time <= 90, `${time} s`);
    });

    it('pays a sharp player three times what it pays a clumsy one', () => {
      assert.ok(typical('sharp', 'score') >= 3 * typical('clumsy', 'score'));
    });

    for (const name of ['idle', 'mashing', 'still']) {
      it(`pays the ${name} bot less than the clumsy one, and lets it last no longer`, () => {
        assert.ok(typical(name, 'score') < typical('clumsy', 'score'));
        assert.ok(typical(name, 'time') <= typical('clumsy', 'time'));
      });
    }

    it('ends every run by its own rules, in a replay that verifies without a maxTime', () => {
      for (const [{ replay, score }] of Object.values(endings)) {
        const verdict = verifyReplay(JSON.stringify(replay), { game: tag, seed: replay.seed, mode });
        assert.equal(verdict.score, score, verdict.message);
      }
    });

    it('is refused by a server that allows "mode" but does not list it', () => {
      assert.equal(verdictOn({}).reason, 'settings');
      assert.match(verdictOn({ allow: ['mode'] }).message, /"modes" admits only classic/);
      assert.equal(verdictOn({ allow: ['mode'], modes: ['classic'] }).reason, 'settings');
    });

    it('is admitted by "modes", as a list or as the attribute’s text', () => {
      assert.equal(verdictOn({ allow: ['mode'], modes: [mode] }).ok, true);
      assert.equal(verdictOn({ modes: `Classic, ${mode}` }).ok, true);
      assert.throws(() => verdictOn({ modes: ['nonsense'] }), /unknown mode "nonsense"/);
    });

    it('keeps to a time limit', () => {
      assert.equal(createRun(tag, { mode, timeLimit: 2 }).step(Infinity).at(-1).time, 2);
    });
  });
}
