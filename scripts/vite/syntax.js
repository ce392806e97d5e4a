import { parseAst } from 'vite';

/** Every node of a tree, parents first. */
export function nodesOf(root) {
  const nodes = [];
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    if (node.type) nodes.push(node);
    for (const key in node) visit(node[key]);
  };
  visit(root);
  return nodes;
}

/** The identifier that names a property, if the node reads, writes or declares one. */
export function propertyOf(node) {
  const name = node.computed ? undefined : (node.property ?? node.key);
  return name?.type === 'Identifier' ? name : undefined;
}

export const isText = (node) => node.type === 'Literal' && typeof node.value === 'string';

/** `plan` takes the syntax tree and returns `[node, new text]` pairs. An edit inside another is dropped. */
export const rewrite = (code, plan, lang = 'js') => applyEdits(code, plan(parseAst(code, { lang })));

export function applyEdits(code, edits) {
  edits.sort(([a], [b]) => a.start - b.start || b.end - a.end);
  let result = '';
  let copied = 0;
  for (const [{ start, end }, text] of edits) {
    if (start < copied) continue;
    result += code.slice(copied, start) + text;
    copied = end;
  }
  return result + code.slice(copied);
}

const LETTERS = [...'etnrisoaclfudhpmgbvyxwkjqzETNRISOACLFUDHPMGBVYXWKJQZ'];

/** In the order that compresses best. */
export const SHORT_NAMES = [
  ...LETTERS,
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
];
