import ts from 'typescript';
import { isOwn, isOwnNode, originOf } from './types.js';

const { TypeFlags } = ts;

/**
 * Returns a function that lists the plain types that a value of some type may have. It opens unions, and
 * replaces a type parameter with its constraint and with all that the program passes for it.
 */
export function alternativesIn(checker, nodes) {
  const passed = new Map();
  const pass = (parameters = [], types = []) =>
    types.forEach((type, index) => {
      const symbol = parameters[index]?.symbol;
      passed.set(symbol, [...(passed.get(symbol) ?? []), type]);
    });

  for (const node of nodes) {
    if (ts.isCallOrNewExpression(node)) {
      const signature = checker.getResolvedSignature(node);
      const { declaration } = signature;
      if (!declaration || !isOwnNode(declaration)) continue;
      const owner = ts.isConstructorDeclaration(declaration) ? declaration.parent : declaration;
      pass(owner.typeParameters, checker.getTypeArgumentsForResolvedSignature(signature));
    } else if (node.typeArguments) {
      const symbol = originOf(checker, checker.getSymbolAtLocation(node.typeName ?? node.expression ?? node));
      if (!isOwn(symbol)) continue;
      const types = node.typeArguments.map((each) => checker.getTypeFromTypeNode(each));
      for (const { typeParameters } of symbol.declarations) pass(typeParameters, types);
    }
  }

  function expand(type, seen) {
    if (!type || seen.has(type)) return [];
    const all = (types) => types.flatMap((each) => expand(each, new Set(seen).add(type)));
    if (type.isUnionOrIntersection()) return all(type.types);
    if (type.flags & TypeFlags.IndexedAccess) {
      const keys = all([type.indexType]);
      const isPicked = ({ name }) => keys.some((key) => !key.isLiteral() || key.value === name);
      const members = all([type.objectType]).flatMap((each) => each.getProperties().filter(isPicked));
      return all([type.getConstraint(), ...members.map((member) => checker.getTypeOfSymbol(member))]);
    }
    if (type.flags & TypeFlags.InstantiableNonPrimitive) {
      const others = passed.get(type.symbol ?? type) ?? type.aliasTypeArguments ?? [];
      const constraint = type.getConstraint();
      return all(constraint?.flags & TypeFlags.Unknown ? others : [constraint, ...others]);
    }
    return [type];
  }

  const known = new Map();
  return (type) => {
    if (!known.has(type)) known.set(type, [...new Set(expand(type, new Set()))]);
    return known.get(type);
  };
}
