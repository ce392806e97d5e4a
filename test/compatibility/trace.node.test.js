import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { collectFields, hashesOf } from './pins/trace.js';

const newLook = () => ({
  tick: 7,
  snapshot: {
    field: { width: 360 },
    entities: [
      { kind: 'enemy', x: 0.1, hitsLeft: 1 },
      { kind: 'projectile', x: 2 },
    ],
  },
  events: [{ type: 'score', points: 10 }],
});

const fields = collectFields(newLook());

function hashAfter(change) {
  const look = newLook();
  change(look);
  return hashesOf([look], fields)[0];
}

const ALLOWED = {
  'a new field in a snapshot': ({ snapshot }) => (snapshot.field.depth = 1),
  'a new field that another kind of entity had': ({ snapshot }) => (snapshot.entities[1].hitsLeft = 1),
  'a new field in an event': ({ events }) => (events[0].combo = 2),
  'a new type of event': ({ events }) => events.unshift({ type: 'wave' }),
  'another order of fields': ({ events }) => (events[0] = { points: 10, type: 'score' }),
};

const FORBIDDEN = {
  'the least change of a number': ({ snapshot }) => (snapshot.entities[0].x = 0.10000000000000002),
  'a lost field': ({ snapshot }) => delete snapshot.entities[0].hitsLeft,
  'another entity': ({ snapshot }) => snapshot.entities.push({ kind: 'projectile', x: 2 }),
  'an entity of a new kind': ({ snapshot }) => snapshot.entities.push({ kind: 'cloud' }),
  'a changed event': ({ events }) => events[0].points++,
  'a lost event': ({ events }) => events.pop(),
  'damage in a mode that had none': ({ events }) => events.push({ type: 'damage' }),
};

describe('the hash of a recorded run', () => {
  const [original] = hashesOf([newLook()], fields);
  for (const [name, change] of Object.entries(ALLOWED)) {
    it(`ignores ${name}`, () => assert.equal(hashAfter(change), original));
  }
  for (const [name, change] of Object.entries(FORBIDDEN)) {
    it(`notices ${name}`, () => assert.notEqual(hashAfter(change), original));
  }
});
