import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readOptions } from '../../src/core/options.js';
import { Run } from '../../src/core/run.js';
import { addedLater, keyword } from '../../src/core/setting-kinds.js';
import { resolveSettings } from '../../src/core/settings.js';
import { verify } from '../../src/core/verify.js';
import { moleRules as released } from '../../src/games/whack-a-mole/sim/rules.js';
import { bestKey } from '../../src/storage/records.js';

/** The same game in a later release, with a setting that its player picks. */
const grown = {
  ...released,
  table: { twist: addedLater(keyword('classic', ['classic', 'rush'])), ...released.table },
  heeds: (settings) => ['twist', ...released.heeds(settings)],
};
const PAGE = { seed: 'a', timeLimit: 5 };

function replayOf(rules, options) {
  const { seed, settings } = readOptions(rules, { ...PAGE, ...options });
  const run = new Run(rules, seed, settings);
  run.act({ type: 'whack', hole: run.snapshot().entities[0].hole });
  run.step(Infinity);
  return run.replay();
}

const check = (rules, replay, options) => verify([rules], replay, { ...PAGE, ...options });

describe('a setting that is added after a release', () => {
  it('leaves the replay of a run that does not use it as it was', () => {
    for (const options of [{}, { twist: 'classic' }]) {
      assert.equal(JSON.stringify(replayOf(grown, options)), JSON.stringify(replayOf(released)));
    }
  });

  it('has its default in a replay that lacks it', () => {
    for (const options of [{}, { twist: 'classic' }, { allow: ['twist'] }]) {
      assert.equal(check(grown, replayOf(released), options).settings.twist, 'classic');
    }
  });

  it('is not taken to be whatever the server expects', () => {
    assert.match(
      check(grown, replayOf(released), { twist: 'rush' }).message,
      /twist is "classic", but "rush"/,
    );
  });

  it('is recorded and checked when a run uses it', () => {
    const replay = replayOf(grown, { twist: 'rush' });
    assert.equal(check(grown, replay, { twist: 'rush' }).ok, true);
    assert.equal(check(grown, replay).reason, 'settings');
    assert.equal(check(released, replay).reason, 'settings');
  });

  it('joins the best-score key only when a run uses it', () => {
    const keyFor = (given) =>
      bestKey({ rules: grown, picks: ['twist', 'difficulty'] }, resolveSettings(grown, given));
    assert.equal(keyFor({}), 'difficulty=medium');
    assert.equal(keyFor({ twist: 'classic' }), 'difficulty=medium');
    assert.equal(keyFor({ twist: 'rush' }), 'difficulty=medium&twist=rush');
  });
});
