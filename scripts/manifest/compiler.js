// Asks the compiler what the analyzer cannot see: what each entry exports, and types with their generics filled in.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import ts from 'typescript';
import { entries } from '../entries.js';
import { root } from '../run.js';
import { docsOf, typeText } from '../types/symbols.js';

/**
 * @typedef {object} ElementClass
 * @property {string} name
 * @property {string} tag
 * @property {boolean} isLitElement
 * @property {string[]} files Its source, then those of its ancestors.
 * @property {string[]} modules The built modules that export it.
 * @property {(member: string) => ReturnType<typeof describeMember>} describe
 */

/** The compiler's view of src/. */
export function createProgram() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  // Otherwise the order of a union's members changes with unrelated code.
  return ts.createProgram(fileNames, { ...options, stableTypeOrdering: true });
}

/**
 * What a source file exports, with each re-export followed to its declaration.
 * @param {ts.Program} program
 * @param {string} source
 */
function exportsOf(program, source) {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(source);
  const module = file && checker.getSymbolAtLocation(file);
  assert(module, `${source} is not a module.`);
  return checker
    .getExportsOfModule(module)
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
}

/**
 * The files of a class and of its ancestors in this project.
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} symbol
 * @returns {string[]}
 */
function filesOf(checker, symbol) {
  const file = symbol.valueDeclaration?.getSourceFile();
  if (!file || file.isDeclarationFile) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [file.fileName, ...bases.flatMap((base) => (base.symbol ? filesOf(checker, base.symbol) : []))];
}

/** @type {(symbol: ts.Symbol, name: string) => string | undefined} */
const tagOf = (symbol, name) =>
  ts.displayPartsToString(symbol.getJsDocTags().find((tag) => tag.name === name)?.text) || undefined;

/**
 * A type by the name under which the entry exports it, or else as the compiler writes it.
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 * @param {ts.Symbol[]} exports
 */
function nameType(checker, type, exports) {
  /** @param {ts.Type} other */
  const isSame = (other) =>
    checker.isTypeAssignableTo(type, other) && checker.isTypeAssignableTo(other, type);
  const alias = exports.find(
    (symbol) => symbol.flags & ts.SymbolFlags.TypeAlias && isSame(checker.getDeclaredTypeOfSymbol(symbol)),
  );
  return alias?.name ?? typeText(checker, type);
}

/**
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} symbol
 * @param {ts.Symbol[]} exports
 */
function describeMember(checker, symbol, exports) {
  const type = checker.getTypeOfSymbol(symbol);
  return {
    description: docsOf(checker, symbol),
    fallback: tagOf(symbol, 'default'),
    // For a method, what it returns.
    type: nameType(checker, type.getCallSignatures()[0]?.getReturnType() ?? type, exports),
  };
}

/**
 * Every class with a `@tag` that an entry exports, with the built modules that export it.
 * @param {ts.Program} program
 */
export function findElements(program) {
  const checker = program.getTypeChecker();
  /** @type {Map<ts.Symbol, ElementClass>} */
  const elements = new Map();
  for (const { source, module } of entries) {
    const exports = exportsOf(program, source);
    for (const symbol of exports) {
      const tag = tagOf(symbol, 'tag');
      if (!tag) continue;
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      elements.set(symbol, {
        name: symbol.name,
        tag,
        isLitElement: !!type.getProperty('renderRoot'),
        files: filesOf(checker, symbol),
        modules: [...(elements.get(symbol)?.modules ?? []), module],
        describe(member) {
          const property = type.getProperty(member);
          assert(property, `The type of <${tag}> lacks ${member}.`);
          return describeMember(checker, property, exports);
        },
      });
    }
  }
  return [...elements.values()];
}

/**
 * A union of words is spelled out, since a host cannot look up its name.
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 */
function spell(checker, type) {
  if (type.isUnion() && type.types.every((member) => member.isStringLiteral())) {
    return type.types.map(({ value }) => `'${value}'`).join(' | ');
  }
  return typeText(checker, type);
}

/**
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} symbol
 */
function fieldsOf(checker, symbol) {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const shapes = (type.isUnion() ? type.types : [type]).filter(
    ({ flags }) => !(flags & ts.TypeFlags.StringLike),
  );
  const fields = shapes.flatMap((shape) => checker.getPropertiesOfType(shape));
  // What a type inherits from the DOM is not ours to promise.
  /** @param {ts.Symbol} field */
  const isOurs = ({ valueDeclaration }) =>
    !valueDeclaration?.getSourceFile().fileName.endsWith('/lib.dom.d.ts');
  return fields.filter(isOurs).map((field) => ({
    name: field.name,
    type: spell(checker, checker.getTypeOfSymbol(field)),
    description: docsOf(checker, field),
  }));
}

/**
 * What each import path exports, and the fields of its types.
 * @param {ts.Program} program
 */
export function findExports(program) {
  const checker = program.getTypeChecker();
  return entries.map(({ importPath, source }) => {
    const symbols = exportsOf(program, source).sort((a, b) => a.name.localeCompare(b.name, 'en'));
    /** @param {ts.Symbol} symbol */
    const isValue = ({ flags }) => flags & ts.SymbolFlags.Value;
    return {
      path: importPath,
      values: symbols.filter(isValue).map((symbol) => symbol.name),
      types: symbols
        .filter((symbol) => !isValue(symbol))
        .map((symbol) => ({ name: symbol.name, fields: fieldsOf(checker, symbol) })),
    };
  });
}
