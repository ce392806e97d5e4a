import ts from 'typescript';
import { alternativesIn } from './alternatives.js';
import { Subtypes } from './subtypes.js';
import {
  contentsOf,
  isClass,
  isContainer,
  isForeign,
  isObject,
  isOpaque,
  isOwn,
  ownMembersOf,
  signaturesOf,
} from './types.js';

const firstTime = (seen, key) => !seen.has(key) && !!seen.add(key);

/** Collects the property names that cross between the project's typed code and anything else. */
export class Boundary {
  names = new Set();
  #checker;
  #alternatives;
  #exposed = new Set();
  #admitted = new Set();
  #listed = new Set();
  #flows = new Map();
  #tables = new Set();
  #subtypes = new Subtypes();

  constructor(checker, nodes) {
    this.#checker = checker;
    this.#alternatives = alternativesIn(checker, nodes);
  }

  /** A value of this type reaches code that may read any name in it. */
  expose(type) {
    for (const each of this.#alternatives(type).filter(isObject)) {
      if (!firstTime(this.#exposed, each)) continue;
      for (const inner of this.#fix(each)) this.expose(inner);
      this.#subtypes.watch(each, (subtype) => this.expose(subtype));
    }
  }

  /** A value of this type is made by other code. That cannot make an instance of one of our classes. */
  admit(type) {
    for (const each of this.#alternatives(type).filter(isObject)) {
      if (!firstTime(this.#admitted, each) || (isClass(each) && isOwn(each.symbol))) continue;
      for (const inner of this.#fix(each)) this.admit(inner);
    }
  }

  /** A value of this type is read or written with a computed key. */
  index(type, key) {
    for (const each of this.#alternatives(key)) {
      if (each.isStringLiteral()) this.names.add(each.value);
      else if (!(each.flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.ESSymbolLike))) this.list(type);
    }
  }

  /** The names of a value of this type are treated as data, though not the names within its properties. */
  list(type) {
    for (const each of this.#alternatives(type).filter(isObject)) {
      if (!firstTime(this.#listed, each)) continue;
      for (const { name } of ownMembersOf(each)) this.names.add(name);
      this.#subtypes.watch(each, (subtype) => this.list(subtype));
    }
  }

  /** The properties of a value are copied into another, whose type shows only those that are known. */
  copy(source, copy) {
    for (const from of this.#alternatives(source).filter(isObject)) {
      for (const to of this.#alternatives(copy).filter(isObject)) {
        if (from.getStringIndexType()) this.#tables.add(to.symbol);
        this.#subtypes.add(from, to, { isPart: true });
      }
    }
  }

  /** One type extends or implements another, or is passed for a type parameter that does. */
  inherit(type, base) {
    for (const from of this.#alternatives(type).filter(isObject)) {
      for (const to of this.#alternatives(base).filter(isObject)) {
        // Inherited methods see the whole of an instance, but an interface alone moves no value.
        if (isClass(from)) this.#subtypes.add(from, to);
        if (isContainer(from) || signaturesOf(to).length > 0) this.flow(from, to);
        else this.#matchProperties(from, to);
      }
    }
  }

  /** A value of one type is used as another. */
  flow(source, target) {
    if (source === target) return;
    const targets = this.#alternatives(target);
    for (const from of this.#alternatives(source)) {
      if (!this.#flows.has(from)) this.#flows.set(from, new Set([from]));
      for (const to of targets) if (firstTime(this.#flows.get(from), to)) this.#match(from, to);
    }
  }

  #match(from, to) {
    if (isOpaque(to)) return this.expose(from);
    if (isOpaque(from)) return this.admit(to);
    if (!isObject(to)) return;
    if (!isObject(from)) {
      // A string can stand for an interface too.
      for (const { name } of to.getProperties().filter(isOwn))
        if (from.getProperty(name)) this.names.add(name);
      return;
    }
    if (isContainer(from) && isContainer(to)) return this.#matchContents(contentsOf(from), contentsOf(to));
    this.#subtypes.add(from, to);
    this.#matchProperties(from, to);
    for (const given of signaturesOf(from)) {
      for (const wanted of signaturesOf(to)) this.#matchSignatures(given, wanted);
    }
  }

  #matchContents(given, wanted) {
    given.forEach((type, index) => {
      for (const other of given.length === wanted.length ? [wanted[index]] : wanted) this.flow(type, other);
    });
  }

  #matchProperties(from, to) {
    const type = (symbol) => this.#checker.getTypeOfSymbol(symbol);
    const [givenValues, wantedValues] = [from.getStringIndexType(), to.getStringIndexType()];
    if (givenValues && wantedValues) this.flow(givenValues, wantedValues);
    if (wantedValues) {
      this.list(from);
      for (const member of ownMembersOf(from)) this.flow(type(member), wantedValues);
    }
    for (const wanted of to.getProperties()) {
      const given = from.getProperty(wanted.name);
      if (given && !(isForeign(given) && isForeign(wanted))) {
        if (!isOwn(given) || !isOwn(wanted)) this.names.add(wanted.name);
        this.flow(type(given), type(wanted));
      } else if (
        !given &&
        !isForeign(wanted) &&
        (givenValues || isForeign(from.symbol) || this.#tables.has(from.symbol))
      ) {
        // A cast claims a property that only other code could have put there.
        this.names.add(wanted.name);
        this.admit(type(wanted));
      }
    }
  }

  #matchSignatures(given, wanted) {
    this.flow(given.getReturnType(), wanted.getReturnType());
    given.parameters.forEach((_, index) =>
      this.flow(wanted.getTypeParameterAtPosition(index), given.getTypeParameterAtPosition(index)),
    );
  }

  /** Fixes a type's own names, and returns the types within it. */
  #fix(type) {
    if (isForeign(type.symbol) && !(type.objectFlags & ts.ObjectFlags.Mapped)) return contentsOf(type);
    const members = ownMembersOf(type);
    for (const { name } of members) this.names.add(name);
    const parameters = signaturesOf(type).flatMap((signature) => signature.parameters);
    return [
      ...[...members, ...parameters].map((symbol) => this.#checker.getTypeOfSymbol(symbol)),
      ...signaturesOf(type).map((signature) => signature.getReturnType()),
      ...contentsOf(type),
      type.getStringIndexType(),
      type.getNumberIndexType(),
    ];
  }
}
