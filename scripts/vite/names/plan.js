import ts from 'typescript';
import { SHORT_NAMES } from '../syntax.js';
import { fixedNames } from './fixed.js';
import { isForeign, isMember, isOwn } from './types.js';

function nodesIn(file) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), node.forEachChild(visit));
  visit(file);
  return nodes;
}

const isAssignedTo = ({ parent, pos }) =>
  (parent?.operatorToken?.kind === ts.SyntaxKind.EqualsToken && parent.left.pos === pos) ||
  (!!parent && ts.isForOfStatement(parent) && parent.initializer.pos === pos);

/** If the node names a property: the identifier, and the symbols that it may mean. */
function useAt(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return [node.name, checker.getSymbolAtLocation(node.name)];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
    const name = node.propertyName ?? node.name;
    return [name, checker.getTypeAtLocation(node.parent).getProperty(name.text ?? '')];
  }
  if (ts.isParameterPropertyDeclaration(node, node.parent)) return [node.name];
  if (!node.name || !(ts.isObjectLiteralElement(node) || ts.isClassElement(node) || ts.isTypeElement(node)))
    return [];
  // In `({ a } = b)` the literal is a pattern, whose names belong to `b`.
  const isPattern = ts.isObjectLiteralExpression(node.parent) && ts.findAncestor(node.parent, isAssignedTo);
  return [node.name, isPattern ? undefined : node.symbol];
}

/** A field without a value only reserves a name, which nothing can observe once the name is ours alone. */
const isBareField = ({ parent }) => ts.isPropertyDeclaration(parent) && !parent.initializer;

const isShorthand = ({ parent }) =>
  ts.isShorthandPropertyAssignment(parent) || (ts.isBindingElement(parent) && !parent.propertyName);

/**
 * Chooses short names for the properties that only the program's own typed code can see.
 * Returns them by long name, and each file's text with the edits that rename them.
 */
export function planNames(program, publicPaths) {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const nodes = files.flatMap(nodesIn);
  const fixed = fixedNames(
    checker,
    nodes,
    publicPaths.map((path) => program.getSourceFile(path)),
  );

  const uses = new Map();
  const taken = new Set(fixed);
  for (const node of nodes) {
    const [name, symbol] = node.parent ? useAt(node, checker) : [];
    if (!name || !ts.isIdentifier(name)) continue;
    taken.add(name.text);
    // The DOM's `host` stays while ours is renamed. A use that could be either fixes both.
    if (isForeign(symbol)) continue;
    if (!isOwn(symbol) || !isMember(symbol)) fixed.add(name.text);
    uses.set(name.text, [...(uses.get(name.text) ?? []), name]);
  }

  const free = SHORT_NAMES.filter((name) => !taken.has(name));
  // Every game carries the shared code, so its names get the single letters.
  const weigh = ([, list]) =>
    list.filter((use) => !use.getSourceFile().fileName.includes('/src/games/')).length + list.length / 10;
  const renamed = [...uses].filter(([name]) => !fixed.has(name)).sort((a, b) => weigh(b) - weigh(a));
  const names = new Map(renamed.map(([name], index) => [name, free[index]]));

  const sources = new Map(files.map(({ fileName, text }) => [fileName, { text, edits: [] }]));
  for (const use of renamed.flatMap(([, list]) => list)) {
    const text = names.get(use.text) + (isShorthand(use) ? `: ${use.text}` : '');
    const [node, replacement] = isBareField(use) ? [use.parent, ';'] : [use, text];
    sources
      .get(use.getSourceFile().fileName)
      .edits.push([{ start: node.getStart(), end: node.end }, replacement]);
  }
  return { names, sources };
}
