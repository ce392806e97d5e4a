import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../run.js';

/** The compiler's view of src/. */
export function createProgram() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  // Otherwise the order of a union's members changes with unrelated code.
  return ts.createProgram(fileNames, { ...options, stableTypeOrdering: true });
}

/** What a source file exports, with each re-export followed to its declaration. */
export function exportsOf(program, source) {
  const checker = program.getTypeChecker();
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)))
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
}
