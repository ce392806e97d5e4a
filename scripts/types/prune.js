import ts from 'typescript';
import { packageJson } from '../entries.js';
import { compile } from './program.js';

/** The smallest thing around a node that can be kept or dropped: one imported name, or a statement. */
const unitOf = (node) =>
  ts.findAncestor(
    node,
    (item) => ts.isImportSpecifier(item) || (item.parent && ts.isSourceFile(item.parent)),
  );

/** Finds the units that the entries' declarations use, directly or not. */
function reachable(checker, sources, roots) {
  const kept = new Set();
  const keep = (node) => {
    if (sources.has(node.getSourceFile())) kept.add(unitOf(node));
  };
  const follow = (symbol) => {
    for (const declaration of symbol?.declarations ?? []) {
      if (!ts.isSourceFile(declaration)) keep(declaration);
    }
    if (symbol?.flags & ts.SymbolFlags.Alias) follow(checker.getImmediateAliasedSymbol(symbol));
  };
  const visit = (node) => {
    if (ts.isIdentifier(node)) follow(checker.getSymbolAtLocation(node));
    if (ts.isExportDeclaration(node) && !node.exportClause) {
      checker.getSymbolAtLocation(node.moduleSpecifier).valueDeclaration.statements.forEach(keepUnlessImport);
    }
    node.forEachChild(visit);
  };
  const keepUnlessImport = (statement) => ts.isImportDeclaration(statement) || keep(statement);

  for (const root of roots) root.statements.forEach(keepUnlessImport);
  // A Set's loop also visits what is added on the way.
  for (const unit of kept) {
    visit(unit);
    // `declare global` takes effect whenever its file is loaded.
    unit.getSourceFile().statements.filter(ts.isModuleDeclaration).forEach(keep);
  }
  return kept;
}

function printImport({ importClause, moduleSpecifier }, kept) {
  const names = importClause?.namedBindings?.elements?.filter((name) => kept.has(name)) ?? [];
  if (names.length === 0) return '';
  const keyword = importClause.isTypeOnly ? 'import type' : 'import';
  return `\n${keyword} { ${names.map((name) => name.getText()).join(', ')} } from ${moduleSpecifier.getText()};`;
}

function print(source, kept) {
  const text = source.statements
    .map((statement) => {
      if (kept.has(statement)) return statement.getFullText();
      return ts.isImportDeclaration(statement) ? printImport(statement, kept) : '';
    })
    .join('')
    .trim();
  // Without the empty export, a declaration file exports all that it declares.
  return text && `${text.replace(/\nexport {};$/, '')}\nexport {};\n`;
}

function checkImports(path, text) {
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    if (/^\..*\.js$/.test(fileName) || fileName.split('/')[0] in packageJson.dependencies) continue;
    throw new Error(`${path} needs "${fileName}", which hosts do not have. Mark what leads there @internal.`);
  }
}

/** Keeps only the declarations that can be reached from the entries. The compiler emits one for every export. */
export function prune(files, entries) {
  const { checker, sources } = compile(files);
  const roots = entries.map((path) => sources.get(path));
  const kept = reachable(checker, new Set(sources.values()), roots);
  const printed = [...sources]
    .map(([path, source]) => [path, print(source, kept)])
    .filter(([, text]) => text);
  for (const [path, text] of printed) checkImports(path, text);
  return new Map(printed);
}
