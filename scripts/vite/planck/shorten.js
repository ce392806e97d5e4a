import { isText, nodesOf, propertyOf, rewrite, SHORT_NAMES } from '../syntax.js';

const BUILT_IN = [
  Math,
  Number,
  Object,
  Array,
  Array.prototype,
  Function.prototype,
  String.prototype,
  console,
];

/** Gives short names to the class members that only the module itself mentions. */
export const shorten = (code, wanted) =>
  rewrite(code, (program) => {
    const nodes = nodesOf(program);
    const uses = nodes.filter(propertyOf);
    const nameOf = (node) => propertyOf(node).name;
    const fixed = new Set([...wanted, ...nodes.filter(isText).map(({ value }) => value)]);
    const isMember = (node) => node.type.endsWith('Definition') || node.object?.type === 'ThisExpression';
    const isPrivate = (name) => name.length > 2 && !fixed.has(name) && !BUILT_IN.some((each) => name in each);
    const long = new Set(uses.filter(isMember).map(nameOf).filter(isPrivate));

    const taken = new Set([...fixed, ...uses.map(nameOf)]);
    const free = SHORT_NAMES.filter((name) => !taken.has(name));
    const short = new Map([...long].map((name, index) => [name, free[index]]));

    return uses
      .filter((node) => long.has(nameOf(node)))
      .map((node) => [
        propertyOf(node),
        short.get(nameOf(node)) + (node.shorthand ? `: ${nameOf(node)}` : ''),
      ]);
  });
