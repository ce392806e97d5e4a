import { nodesOf, propertyOf, rewrite } from './syntax.js';

const isNumber = (node) => typeof node.value === 'number';
const isPlain = (node) => node?.type === 'Literal' && !node.regex;

/** Where a node names the variables that it declares or writes. */
const patternsOf = (node) => [
  node.id,
  node.param,
  node.params,
  node.type === 'UpdateExpression' && node.argument,
  /^(AssignmentExpression|ForInStatement|ForOfStatement)$/.test(node.type) && node.left,
];

function plan(program) {
  const nodes = nodesOf(program);
  const identifiers = (root) => nodesOf(root).filter(({ type }) => type === 'Identifier');
  const properties = new Set(nodes.map(propertyOf));
  const shorthands = new Set(nodes.filter(({ shorthand }) => shorthand).map(({ value }) => value));
  const mentions = identifiers(program).filter((node) => !properties.has(node));
  const bindings = identifiers(nodes.map(patternsOf));

  return nodes.flatMap(({ type, declarations, start, end }) => {
    const { id, init } = type === 'VariableDeclaration' && declarations.length === 1 ? declarations[0] : {};
    if (!isPlain(init) || !/^[A-Z][A-Z\d_$]+$/.test(id.name)) return [];
    const isSame = (node) => node.name === id.name && node !== id;
    const uses = mentions.filter(isSame);
    if (bindings.some(isSame) || uses.some((use) => shorthands.has(use))) return [];
    if (uses.length > 1 && !(isNumber(init) && init.raw.length <= 4)) return [];
    return [[{ start, end }, ';'], ...uses.map((use) => [use, `(${init.raw})`])];
  });
}

/** Puts the value of a `NAMED_CONSTANT` in its place, if it is a short number or is used once. */
export const inlineConstants = () => ({
  name: 'inline-constants',
  renderChunk: (code) => rewrite(code, plan),
});
