import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { describePackage } from '../../scripts/manifest/describe.js';
import { publicNames, readList } from '../../scripts/manifest/public-names.js';

const promised = readList();
const without = (names, others) => names.filter((name) => !others.includes(name));

describe('the public API', () => {
  let present;
  before(async () => (present = publicNames(await describePackage())));

  it('still has every name that was promised', () => assert.deepEqual(without(promised, present), []));

  it('has no name that `npm run api` has yet to list', () =>
    assert.deepEqual(without(present, promised), []));

  it('keeps its exports, properties and methods through the build', async () => {
    const words = promised.map((line) => line.split(' '));
    const named = (...kinds) => words.filter(([, kind]) => kinds.includes(kind));
    const values = {};
    for (const [path, , name] of named('value')) {
      values[name] = (await import(path))[name];
      assert.equal(typeof values[name], 'function', `${name} of ${path}`);
    }
    const classes = new Map(named('class').map(([tag, , name]) => [tag, values[name]]));
    const lost = named('property', 'method').filter(([tag, , name]) => !(name in classes.get(tag).prototype));
    assert.deepEqual(lost, []);
  });
});
