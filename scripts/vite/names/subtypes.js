import { isOptional, ownMembersOf } from './types.js';

/** A flow into a union is matched with every member of it, so this asks whether the value could be this one. */
function fits(subtype, type) {
  const members = ownMembersOf(type);
  const has = ({ name }) => subtype.getProperty(name);
  return members.some(has) && members.every((member) => has(member) || isOptional(member));
}

/** A value may have more properties than its type says. This knows which types are ever used as which. */
export class Subtypes {
  /** By symbol, which all the instances of a generic type share. */
  #records = new Map();

  /** With `isPart`, the first type supplies only some of the properties, as in a spread. */
  add(subtype, type, { isPart = false } = {}) {
    const { uses, watchers } = this.#recordOf(type);
    uses.push([subtype, isPart]);
    for (const watcher of [...watchers]) watcher([subtype, isPart]);
  }

  /** Calls back with each type that is used as this one, whether that is already known or found later. */
  watch(type, callback) {
    const { uses, watchers } = this.#recordOf(type);
    const watcher = ([subtype, isPart]) => (isPart || fits(subtype, type)) && callback(subtype);
    watchers.push(watcher);
    [...uses].forEach(watcher);
  }

  #recordOf({ symbol }) {
    if (!this.#records.has(symbol)) this.#records.set(symbol, { uses: [], watchers: [] });
    return this.#records.get(symbol);
  }
}
