// Rewrites the compiler's declarations for hosts. Types that derive from settings tables are spelled out, so
// that the tables need not be published, and the elements' life cycle is hidden.
import ts from 'typescript';
import { docsOf, typeText, writeType } from './symbols.js';

// Without the DOM's library it starts in a fraction of the time, and nothing here needs it.
const OPTIONS = { lib: ['lib.es5.d.ts'], types: [], strict: true, module: ts.ModuleKind.Preserve };

const CALLBACKS = /^(observedAttributes|(attributeChanged|connected|disconnected|adopted)Callback)$/;

/**
 * Whether only the browser, Lit and our own subclasses call it.
 * @param {ts.ClassElement} member
 */
const isLifecycle = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Protected ||
  CALLBACKS.test(member.name?.getText() ?? '') ||
  (ts.isConstructorDeclaration(member) && member.parameters.length > 0);

/** @typedef {(name: string, type: string) => string[]} Declare */
/** @typedef {{ fieldName?: string, summary?: string }} Attribute */
/** @typedef {{ name: string, attributes?: Attribute[] }} Declaration */

/** @type {Declare} */
const field = (name, type) => [`${name}: ${type};`];

/** @type {Declare} A mapped type cannot accept more than it gives, but accessors can. */
const accessors = (name, type) => [
  `get ${name}(): ${type};`,
  `set ${name}(value: ${writeType(name, type)});`,
];

/**
 * @param {ts.TypeChecker} checker
 * @param {readonly ts.Node[]} types
 * @param {Declare} declare
 * @param {Attribute[]} attributes The compiler drops a spread table's comments, which the manifest still has.
 */
function spellOut(checker, types, declare, attributes = []) {
  /** @param {ts.Symbol} property */
  function commentOn(property) {
    const docs =
      docsOf(checker, property) || attributes.find(({ fieldName }) => fieldName === property.name)?.summary;
    return docs ? [`/** ${docs} */`] : [];
  }
  const members = types
    .flatMap((type) => checker.getTypeAtLocation(type).getProperties())
    .flatMap((property) => [
      ...commentOn(property),
      ...declare(property.name, typeText(checker, checker.getTypeOfSymbol(property))),
    ]);
  return `{\n${members.map((line) => `    ${line}\n`).join('')}}`;
}

/**
 * A game's `challenge` names a type that its own file may have no reason to import.
 * @param {ts.TypeChecker} checker
 * @param {ts.Node} node
 * @param {string} members
 */
const importsFor = (checker, node, members) =>
  /\bReplay\b/.test(members) && !checker.resolveName('Replay', node, ts.SymbolFlags.Type, false)
    ? "\nimport type { Replay } from '../../core/replay.js';"
    : '';

/**
 * A node's new text, with its comments.
 * @param {ts.TypeChecker} checker
 * @param {ts.Node} node
 * @param {Declaration[]} declarations
 * @returns {string}
 */
function rewrite(checker, node, declarations) {
  const { text } = node.getSourceFile();
  if (ts.isClassElement(node) && isLifecycle(node)) return '';
  if (ts.isTypeAliasDeclaration(node) && node.type.getText().startsWith('ValuesOf<')) {
    const members = spellOut(checker, [node.type], field);
    return `${importsFor(checker, node, members)}${text.slice(node.pos, node.type.pos)} ${members};`;
  }
  // An interface that is merged with an element's class types the properties that its tables give it.
  if (ts.isInterfaceDeclaration(node) && node.heritageClauses) {
    const [parents] = node.heritageClauses;
    if (checker.getSymbolAtLocation(node.name)?.declarations?.some(ts.isClassDeclaration)) {
      const element = declarations.find(({ name }) => name === node.name.text);
      const members = spellOut(checker, parents.types, accessors, element?.attributes);
      return `${importsFor(checker, node, members)}${text.slice(node.pos, parents.pos)} ${members}`;
    }
  }
  let result = '';
  let position = node.pos;
  node.forEachChild((child) => {
    result += text.slice(position, child.pos) + rewrite(checker, child, declarations);
    position = child.end;
  });
  return result + text.slice(position, node.end);
}

/**
 * The new text of each declaration file, by its path.
 * @param {string[]} paths
 * @param {{ modules: { declarations?: Declaration[] }[] }} manifest
 */
export function asHostsSeeThem(paths, manifest) {
  const declarations = manifest.modules.flatMap((module) => module.declarations ?? []);
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  const sources = paths.flatMap((path) => program.getSourceFile(path) ?? []);
  return new Map(sources.map((source) => [source.fileName, rewrite(checker, source, declarations)]));
}
