// Asks the compiler what the analyzer cannot see: what each entry exports, and types with their generics filled in.
import ts from 'typescript';
import { entries } from '../entries.js';
import { docsOf, typeText } from '../types/symbols.js';
import { exportsOf } from './program.js';

/** The files of a class and of its ancestors in this project. */
function filesOf(checker, symbol) {
  const file = symbol?.valueDeclaration?.getSourceFile();
  if (!file || file.isDeclarationFile) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes();
  return [file.fileName, ...bases.flatMap((base) => filesOf(checker, base.symbol))];
}

const tagOf = (symbol, name) =>
  ts.displayPartsToString(symbol.getJsDocTags().find((tag) => tag.name === name)?.text) || undefined;

/** A type by the name under which the entry exports it, or else as the compiler writes it. */
function nameType(checker, type, exports) {
  const isSame = (other) =>
    checker.isTypeAssignableTo(type, other) && checker.isTypeAssignableTo(other, type);
  const alias = exports.find(
    (symbol) => symbol.flags & ts.SymbolFlags.TypeAlias && isSame(checker.getDeclaredTypeOfSymbol(symbol)),
  );
  return alias?.name ?? typeText(checker, type);
}

function describeMember(checker, symbol, exports) {
  const type = checker.getTypeOfSymbol(symbol);
  return {
    description: docsOf(checker, symbol),
    fallback: tagOf(symbol, 'default'),
    // For a method, what it returns.
    type: nameType(checker, type.getCallSignatures()[0]?.getReturnType() ?? type, exports),
  };
}

/** Every class with a `@tag` that an entry exports, with the built modules that export it. */
export function findElements(program) {
  const checker = program.getTypeChecker();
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
        describe: (member) => describeMember(checker, type.getProperty(member), exports),
      });
    }
  }
  return [...elements.values()];
}
