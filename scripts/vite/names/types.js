// Questions about types and symbols that the search for fixed names asks.
import ts from 'typescript';

const { TypeFlags } = ts;

/** Whether the project's own code declares this. What is ambient describes the code of others. */
export const isOwnNode = (node) =>
  !node.getSourceFile().isDeclarationFile &&
  !ts.findAncestor(node, ({ modifiers }) =>
    modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword),
  );

export const isOwn = (symbol) => !!symbol?.declarations?.length && symbol.declarations.every(isOwnNode);

export const isForeign = (symbol) => !!symbol?.declarations?.length && !symbol.declarations.some(isOwnNode);

export const isMember = (symbol) => !!(symbol.flags & ts.SymbolFlags.ClassMember);

export const isOptional = (symbol) => !!(symbol.flags & ts.SymbolFlags.Optional);

export const isClass = (type) => !!(type.symbol?.flags & ts.SymbolFlags.Class);

export const isObject = (type) => !!(type.flags & TypeFlags.Object);

const isHidden = (symbol) =>
  symbol.name.startsWith('#') ||
  !!symbol.declarations?.every((node) =>
    ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal'),
  );

export const ownMembersOf = (type) =>
  type.getProperties().filter((member) => !isForeign(member) && !isHidden(member));

/** Whether the type says nothing of a value's properties: `any`, `unknown`, `object` or `{}`. */
export const isOpaque = (type) =>
  !!(type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive)) ||
  (isObject(type) && !type.symbol?.declarations?.length && type.checker.typeToString(type) === '{}');

/** Whether it is a type of others, such as an array or a promise, that may hold values of ours. */
export const isContainer = (type) =>
  !!(type.objectFlags & ts.ObjectFlags.Reference) && (!type.symbol || isForeign(type.symbol));

export const contentsOf = (type) =>
  isContainer(type)
    ? type.checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
    : [];

export const signaturesOf = (type) => [...type.getCallSignatures(), ...type.getConstructSignatures()];

/** What an imported or re-exported name stands for. */
export const originOf = (checker, symbol) =>
  symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
