// A host's own rules, as they were written against the kit's first release, and a run that was played by them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { unpackReplay, verifyReplay } from '../../dist/headless.js';
import rules from '../fixtures/kit/rules.js';

const read = (name) => readFileSync(new URL(`../fixtures/kit/${name}`, import.meta.url), 'utf8');

describe('a kept game that was made with the kit', () => {
  it('still verifies its replay', () => {
    const expected = { game: rules, seed: 'fixture', difficulty: 'hard', timeLimit: 20 };
    const { ok, score, message } = verifyReplay(read('replay.json'), expected);
    assert.deepEqual([ok, score], [true, 1220], message);
  });

  it('still opens its token', async () =>
    assert.deepEqual(await unpackReplay(read('token.v1.txt')), JSON.parse(read('replay.json'))));
});
