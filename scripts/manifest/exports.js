// What each import path exports, and the fields of its types.
import ts from 'typescript';
import { entries, packageJson } from '../entries.js';
import { docsOf, typeText } from '../types/symbols.js';
import { exportsOf } from './program.js';

/** A union of words is spelled out, since a host cannot look up its name. */
function spell(checker, type) {
  const isWords = type.isUnion() && type.types.every((member) => member.isStringLiteral());
  return isWords ? type.types.map(({ value }) => `'${value}'`).join(' | ') : typeText(checker, type);
}

function fieldsOf(checker, symbol) {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const shapes = (type.isUnion() ? type.types : [type]).filter(
    ({ flags }) => !(flags & ts.TypeFlags.StringLike),
  );
  const fields = shapes.flatMap((shape) => checker.getPropertiesOfType(shape));
  return fields.map((field) => ({
    name: field.name,
    type: spell(checker, checker.getTypeOfSymbol(field)),
    description: docsOf(checker, field),
  }));
}

export function findExports(program) {
  const checker = program.getTypeChecker();
  return entries.map(({ name, source }) => {
    const symbols = exportsOf(program, source).sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const isValue = ({ flags }) => flags & ts.SymbolFlags.Value;
    return {
      path: name === packageJson.name ? name : `${packageJson.name}/${name}`,
      values: symbols.filter(isValue).map((symbol) => symbol.name),
      types: symbols
        .filter((symbol) => !isValue(symbol))
        .map((symbol) => ({ name: symbol.name, fields: fieldsOf(checker, symbol) })),
    };
  });
}
