// Checks a definition as it is made, since most are written in JavaScript, where no compiler does.
import { isRecord } from '../../core/replay.js';

const KINDS = {
  'a function': (value: unknown) => typeof value === 'function',
  'an object': isRecord,
  'a list': Array.isArray,
  text: (value: unknown) => typeof value === 'string' && value !== '',
  'a number above 0': (value: unknown) => Number.isFinite(value) && (value as number) > 0,
};

type Kind = keyof typeof KINDS;

/** What each part of something must be. With a question mark, it may be left out. */
export type Parts = Record<string, Kind | `${Kind}?`>;

export const SIZE: Parts = { width: 'a number above 0', height: 'a number above 0' };

/** Every entry of a table, as a part of one kind. */
export const each = (table: object, kind: Parts[string]): Parts =>
  Object.fromEntries(Object.keys(table).map((name) => [name, kind]));

/** Names a mistake after the function that was given it, and the path that leads to it. */
export class Checker {
  readonly #caller: string;

  constructor(caller: string) {
    this.#caller = caller;
  }

  refuse(path: string, problem: string): never {
    throw new TypeError(`${this.#caller}: ${path ? `"${path}"` : 'the definition'} ${problem}.`);
  }

  /** Throws unless a value has those parts. Unless it `isOpen`, it may have no others. */
  parts(path: string, value: unknown, parts: Parts, { isOpen = false } = {}): void {
    if (!isRecord(value)) this.refuse(path, 'must be an object');
    const pathTo = (name: string) => (path ? `${path}.${name}` : name);
    const unknown = Object.keys(value).find((name) => !Object.hasOwn(parts, name));
    if (unknown !== undefined && !isOpen) {
      this.refuse(pathTo(unknown), `is none of ${Object.keys(parts).join(', ')}`);
    }
    for (const [name, spelling] of Object.entries(parts)) {
      const kind = spelling.replace('?', '') as Kind;
      if (value[name] === undefined) {
        if (kind === spelling) this.refuse(pathTo(name), `is missing. It must be ${kind}`);
      } else if (!KINDS[kind](value[name])) {
        this.refuse(pathTo(name), `must be ${kind}`);
      }
    }
  }

  /** Throws unless each key of a table is one lower-case word, as an attribute's list of them is read. */
  words(path: string, table: object, taken: string[]): void {
    const odd = Object.keys(table).find((name) => !/^[a-z][a-z\d]*$/.test(name));
    if (odd !== undefined) this.refuse(`${path}.${odd}`, 'must be named with one lower-case word');
    this.names(path, table, (name) => taken.includes(name));
  }

  /** Throws unless each key of a table is in camelCase, and none is taken. */
  names(path: string, table: object, isTaken: (name: string) => boolean): void {
    for (const name of Object.keys(table)) {
      if (!/^[a-z][a-zA-Z\d]*$/.test(name)) this.refuse(`${path}.${name}`, 'must be named in camelCase');
      if (isTaken(name)) this.refuse(`${path}.${name}`, 'has a name that is taken. Choose another');
    }
  }
}
