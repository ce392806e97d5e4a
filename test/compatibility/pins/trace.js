// Plays a run from its inputs, and hashes what it shows. The stored hashes depend on every detail here.
import { createHash } from 'node:crypto';

/** A prime, so that the looks fall on every phase of a game's or a bot's rhythm. */
const TICKS_PER_LOOK = 7;
const LOOKS_PER_HASH = 20;
export const TICKS_PER_HASH = TICKS_PER_LOOK * LOOKS_PER_HASH;

/** Checked even in a mode that never sent one. Any other type may be new, which is allowed. */
const CORE_EVENTS = ['score', 'damage', 'achievement', 'game-over'];

/** Plays a list of `{ tick, action }`. Yields a look at the run every few ticks, and at its end. */
export function* looksAt(run, inputs) {
  let next = 0;
  let events = [];
  let over = false;
  for (let tick = 0; ; tick++) {
    if (over || tick % TICKS_PER_LOOK === 0) {
      yield { tick, snapshot: run.snapshot(), events };
      events = [];
    }
    if (over) return;
    while (inputs[next]?.tick === tick) run.act(inputs[next++].action);
    events.push(...run.step(1));
    over = events.some(({ type }) => type === 'game-over');
  }
}

const isObject = (value) => typeof value === 'object' && value !== null;

/** The members of a list have different fields for each `kind` of entity or `type` of event. */
const sortOf = (member) => member?.kind ?? member?.type ?? '';

/** Adds the field names in `value` to the tree `fields`, and returns the tree. */
export function collectFields(value, fields = {}) {
  if (!isObject(value)) return fields;
  for (const [key, member] of Object.entries(value)) {
    const name = Array.isArray(value) ? sortOf(member) : key;
    fields[name] = collectFields(member, fields[name]);
  }
  return fields;
}

/** A copy with only the given fields, in their order. A list keeps all its members. */
function project(value, fields) {
  if (!isObject(value) || !fields) return value;
  if (Array.isArray(value)) return value.map((member) => project(member, fields[sortOf(member)]));
  const copy = {};
  for (const name in fields) {
    if (value[name] !== undefined) copy[name] = project(value[name], fields[name]);
  }
  return copy;
}

/** A look without the fields and the types of event that were added after `fields` was collected. */
export function asReleased(look, fields) {
  const events = look.events.filter(({ type }) => CORE_EVENTS.includes(type) || type in fields.events);
  return project({ ...look, events }, fields);
}

/** One short hash of the snapshots and events in each `TICKS_PER_HASH` ticks. */
export function hashesOf(looks, fields) {
  const hashes = [];
  let count = 0;
  for (const look of looks) {
    if (count++ % LOOKS_PER_HASH === 0) hashes.push(createHash('sha1'));
    hashes.at(-1).update(JSON.stringify(asReleased(look, fields)));
  }
  return hashes.map((hash) => hash.digest('hex').slice(0, 8));
}
