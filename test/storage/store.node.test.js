import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { Store } from '../../src/storage/store.js';

const KEY = 'sling-shooter:pets:default';

/** A format in its third version: `pet` became the list `pets`, and later `muted` came. */
const FORMAT = {
  name: 'pets',
  migrations: [({ pet }) => ({ pets: [pet.trim()] }), (document) => ({ ...document, muted: false })],
  read: ({ pets, muted }) =>
    Array.isArray(pets) && typeof muted === 'boolean' ? { pets, muted } : undefined,
  initial: { pets: [], muted: false },
};

describe('a store', () => {
  let items, problems, store;
  beforeEach(() => {
    items = new Map();
    problems = [];
    globalThis.localStorage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
    store = new Store({
      attributes: () => ({ storageKey: 'default', noStorage: false }),
      onProblem: (message) => problems.push(message),
    });
  });

  for (const document of [
    { version: 1, pet: 'hen' },
    { version: 2, pets: ['hen'] },
    { version: 3, pets: ['hen'], muted: false },
  ]) {
    it(`opens version ${document.version} whole, and rewrites it only at the next save`, async () => {
      items.set(KEY, JSON.stringify(document));
      assert.deepEqual(store.read(FORMAT), { pets: ['hen'], muted: false });
      assert.equal(items.get(KEY), JSON.stringify(document));
      await store.save(FORMAT, { muted: true });
      assert.deepEqual([...items], [[KEY, '{"version":3,"pets":["hen"],"muted":true}']]);
      assert.deepEqual(problems, []);
    });
  }

  for (const text of ['{"version":1,"pet":7}', '{"version":0}', '{"version":1.5}', '{"pets":[]}', '[]']) {
    it(`sets aside what it cannot migrate: ${text}`, async () => {
      items.set(KEY, text);
      assert.deepEqual(store.read(FORMAT), FORMAT.initial);
      await store.save(FORMAT, { muted: true });
      assert.equal(items.get('sling-shooter:backup:pets:default'), text);
      assert.match(problems.join(), /was unreadable/);
    });
  }

  it('leaves a newer version alone, keeps changes in memory, and says so once', async () => {
    items.set(KEY, '{"version":4}');
    store.save(FORMAT, { pets: ['mole'] });
    await store.save(FORMAT, { muted: true });
    assert.deepEqual([...items], [[KEY, '{"version":4}']]);
    assert.deepEqual(store.read(FORMAT), { pets: ['mole'], muted: true });
    assert.equal(problems.length, 1);
  });
});
