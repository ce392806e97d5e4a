// A released mode is frozen. When one of these fails, change the code: never record the runs again.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createRun, verifyReplay } from '../../dist/headless.js';
import { buildUrl, pinnedModes, readRuns } from './pins/fixtures.js';
import { MODES } from './pins/modes.js';
import { asReleased, hashesOf, looksAt, TICKS_PER_HASH } from './pins/trace.js';

// Some daily runs have settings for the mode to ignore, and it says so.
console.warn = () => {};

/** A hash cannot say what changed, so this plays the run beside the release's own build, and throws the diff. */
async function explain(release, { game, fields }, { options, inputs }, title) {
  const released = await import(buildUrl(release));
  const expected = looksAt(released.createRun(game, options), inputs);
  for (const look of looksAt(createRun(game, options), inputs)) {
    try {
      assert.deepEqual(asReleased(look, fields), asReleased(expected.next().value, fields));
    } catch (error) {
      assert.fail(`${title} differs from ${release} by tick ${look.tick}. ${error.message}`);
    }
  }
}

it('every released mode has recorded runs', () => {
  assert.deepEqual(new Set(pinnedModes().map(({ mode }) => mode)), new Set(Object.keys(MODES)));
});

for (const { release, mode } of pinnedModes()) {
  describe(`${mode}, as recorded by ${release}`, () => {
    const recording = readRuns(release, mode);
    const { game, fields, runs } = recording;

    for (const pinned of runs) {
      const { name, options, inputs, replay } = pinned;

      it(`${name} plays the same, and its replay verifies`, async () => {
        const title = `${mode} ${name} with ${JSON.stringify(options)}`;
        const run = createRun(game, options);
        const hashes = hashesOf(looksAt(run, inputs), fields);
        if (hashes.join() !== pinned.hashes.join()) {
          await explain(release, recording, pinned, title);
          const tick = TICKS_PER_HASH * hashes.findIndex((hash, index) => hash !== pinned.hashes[index]);
          assert.fail(`${title} has other hashes from tick ${tick}, yet plays as ${release} does here.`);
        }

        assert.deepEqual(run.replay(), replay);
        // As text too, since the order of the keys is part of what a release wrote.
        assert.equal(JSON.stringify(run.replay()), JSON.stringify(replay));

        const verdict = verifyReplay(replay, { game, ...options });
        assert.deepEqual([verdict.ok, verdict.score], [true, replay.score], verdict.message);
      });
    }
  });
}
