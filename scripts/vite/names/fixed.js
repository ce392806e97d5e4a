import ts from 'typescript';
import { Boundary } from './boundary.js';
import { isForeign, isOwnNode, originOf } from './types.js';

const { SyntaxKind } = ts;

/** What the language and Lit look for on any object. */
const PROTOCOLS = 'toJSON toString valueOf then next done value return throw length handleEvent'.split(' ');

/** These take any object, and treat its names as data. */
const REFLECTION = /^(Object\.|Reflect\.|JSON\.|structuredClone$|CustomEvent$)/;

/** Of those, these look no deeper than the object's own names. */
const LISTING = /^Object\.(keys|hasOwn|entries|values|fromEntries|freeze)$/;

/** And these let none of its values out. */
const NAMES_ONLY = /^Object\.(keys|hasOwn)$/;

const calleeOf = (node) => (node && ts.isCallOrNewExpression(node) ? node.expression.getText() : '');

const isText = (node) => ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent);

const isValue = (node) => ts.isExpression(node) && !ts.isPartOfTypeNode(node) && node.parent.name !== node;

const CHOICES = [
  SyntaxKind.QuestionQuestionToken,
  SyntaxKind.BarBarToken,
  SyntaxKind.AmpersandAmpersandToken,
];

/** The type that a value merges into with its alternatives. The compiler may keep only the widest of them. */
function mergedTypeOf(node, checker) {
  const { parent } = node;
  const isBranch = ts.isConditionalExpression(parent) && parent.condition !== node;
  if (isBranch || CHOICES.includes(parent.operatorToken?.kind)) return checker.getTypeAtLocation(parent);
  const isListed =
    ts.isArrayLiteralExpression(parent) && !checker.isTupleType(checker.getTypeAtLocation(parent));
  if (isListed) return checker.getTypeAtLocation(parent).getNumberIndexType();
  if (!ts.isReturnStatement(parent)) return undefined;
  const signature = checker.getSignatureFromDeclaration(ts.findAncestor(parent, ts.isFunctionLike));
  return checker.getAwaitedType(signature.getReturnType());
}

/** Each place where a value of one type is used as another. */
function followValues(node, checker, boundary) {
  const typeAt = (each) => checker.getTypeAtLocation(each);
  const value = ts.isShorthandPropertyAssignment(node) ? node.name : isValue(node) && node;
  if (value && !NAMES_ONLY.test(calleeOf(node.parent))) {
    const wanted = checker.getContextualType(value, ts.ContextFlags.SkipBindingPatterns);
    for (const type of [wanted, mergedTypeOf(value, checker)]) if (type) boundary.flow(typeAt(value), type);
  }
  if (ts.isSpreadAssignment(node)) boundary.copy(typeAt(node.expression), typeAt(node.parent));
  if (ts.isBindingElement(node) && node.dotDotDotToken) boundary.copy(typeAt(node.parent), typeAt(node.name));
  if (ts.isTypePredicateNode(node) && node.type) boundary.flow(typeAt(node.parameterName), typeAt(node.type));
  if (ts.isTypeParameterDeclaration(node) && node.constraint)
    boundary.inherit(typeAt(node), typeAt(node.constraint));
  if (ts.isHeritageClause(node)) {
    for (const base of node.types) boundary.inherit(typeAt(node.parent), typeAt(base));
  }
}

/** Each place where a name is data. */
function followReflection(node, checker, boundary) {
  const typeAt = (each) => checker.getTypeAtLocation(each);
  if (isText(node)) boundary.names.add(node.text);
  const callee = calleeOf(node);
  for (const argument of (REFLECTION.test(callee) && node.arguments) || []) {
    if (LISTING.test(callee)) boundary.list(typeAt(argument));
    else boundary.expose(typeAt(argument));
  }
  if (ts.isForInStatement(node)) boundary.list(typeAt(node.expression));
  if (node.operatorToken?.kind === SyntaxKind.InKeyword)
    boundary.index(typeAt(node.right), typeAt(node.left));
  if (ts.isElementAccessExpression(node))
    boundary.index(typeAt(node.expression), typeAt(node.argumentExpression));
  if (ts.isComputedPropertyName(node)) boundary.index(typeAt(node.parent.parent), typeAt(node.expression));
}

/** Each place where other code makes or calls something of ours. */
function followOutsiders(node, checker, boundary) {
  // The browser and Lit call hooks that no type declares, and a short name could meet one of theirs.
  if (
    ts.isClassLike(node) &&
    isOwnNode(node) &&
    checker.getTypeAtLocation(node).getProperties().some(isForeign)
  ) {
    for (const { name } of node.members) boundary.names.add(name?.text);
  }
  // What is imported or declared from outside may still be described by one of our types.
  const symbol = ts.isIdentifier(node) && originOf(checker, checker.getSymbolAtLocation(node));
  if (symbol?.flags & ts.SymbolFlags.Value && isForeign(symbol))
    boundary.admit(checker.getTypeOfSymbol(symbol));
}

/** The property names that must stay as they are written. All that `publicFiles` export is among them. */
export function fixedNames(checker, nodes, publicFiles) {
  const boundary = new Boundary(checker, nodes);
  for (const file of publicFiles) {
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
      const symbol = originOf(checker, exported);
      boundary.expose(checker.getDeclaredTypeOfSymbol(symbol));
      boundary.expose(checker.getTypeOfSymbol(symbol));
    }
  }
  for (const follow of [followValues, followReflection, followOutsiders]) {
    for (const node of nodes) follow(node, checker, boundary);
  }
  return new Set([...PROTOCOLS, ...boundary.names]);
}
