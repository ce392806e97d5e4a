// How types and their documentation are written out, in the declarations and in the manifest.
import ts from 'typescript';

const { NoTruncation, UseSingleQuotesForStringLiteralType, UseAliasDefinedOutsideCurrentScope } =
  ts.TypeFormatFlags;
const FORMAT = NoTruncation | UseSingleQuotesForStringLiteralType | UseAliasDefinedOutsideCurrentScope;

/** @type {(checker: ts.TypeChecker, type: ts.Type) => string} */
export const typeText = (checker, type) => checker.typeToString(type, undefined, FORMAT);

/**
 * A symbol's JSDoc, on one line.
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} symbol
 */
export const docsOf = (checker, symbol) =>
  ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s*\n\s*/g, ' ');

/**
 * The members of a union. One in brackets, as an array's items are, stays whole.
 * @param {string} type
 */
export const membersOf = (type) => type.split(/ \| (?![^(]*\))/);

/**
 * What an attribute's property accepts, given the type that it reads as: that, its text, or nothing.
 * @param {string} name
 * @param {string} readType
 */
export function writeType(name, readType) {
  // A keyword's text is the keyword, so a misspelt one is caught.
  const text = readType.startsWith("'") ? [] : ['string'];
  const id = name === 'seed' ? ['number'] : [];
  return [...new Set([...membersOf(readType), ...text, ...id, 'null', 'undefined'])].join(' | ');
}
