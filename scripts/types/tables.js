import ts from 'typescript';
import { rewrite } from './program.js';
import { docsOf, typeText } from './symbols.js';
import { writeType } from './write-type.js';

const isTableAlias = (node) => ts.isTypeAliasDeclaration(node) && /^ValuesOf</.test(node.type.getText());

/** An interface that is merged with an element's class, to type the properties that its tables give it. */
const isElementInterface = (node, checker) =>
  ts.isInterfaceDeclaration(node) && checker.getSymbolAtLocation(node.name).flags & ts.SymbolFlags.Class;

function body(types, checker, declare) {
  const members = types
    .flatMap((type) => checker.getTypeAtLocation(type).getProperties())
    .flatMap((property) => [
      `/** ${docsOf(checker, property)} */`,
      ...declare(property.name, typeText(checker, checker.getTypeOfSymbol(property))),
    ]);
  return `{\n${members.map((line) => `    ${line}\n`).join('')}}`;
}

const field = (name, type) => [`${name}: ${type};`];
const accessors = (name, type) => [
  `get ${name}(): ${type};`,
  `set ${name}(value: ${writeType(name, type)});`,
];

/**
 * Spells out the types that derive from settings tables, so that the tables need not be published. An element's
 * properties become accessors, because a mapped type cannot accept more than it gives.
 */
export const expandTables = (files) =>
  rewrite(files, (node, checker) => {
    const upTo = (child) => node.getSourceFile().text.slice(node.pos, child.pos);
    if (isTableAlias(node)) return `${upTo(node.type)} ${body([node.type], checker, field)};`;
    if (isElementInterface(node, checker)) {
      const [parents] = node.heritageClauses;
      return `${upTo(parents)} ${body(parents.types, checker, accessors)}`;
    }
  });
