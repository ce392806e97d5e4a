import { readFileSync } from 'node:fs';
import { nodesOf, propertyOf, rewrite, SHORT_NAMES } from '../syntax.js';
import { CUTS, PRIVATE } from './cuts.js';

const squeeze = (text) => text.replace(/\s+/g, '');
const isWhole = ({ type }) => /(Statement|Declaration|Definition)$/.test(type);

function cut(name, code) {
  return rewrite(code, (program) => {
    const nodes = nodesOf(program).map((node) => [node, squeeze(code.slice(node.start, node.end))]);
    return CUTS[name].flatMap((entry) => {
      const [quoted, replacement = ''] = [entry].flat();
      const [start, isOpen] = [squeeze(quoted).replace(/…$/, ''), quoted.endsWith('…')];
      const found = nodes.filter(([node, text]) =>
        isOpen ? isWhole(node) && text.startsWith(start) : text === start,
      );
      if (found.length === 0) throw new Error(`${name} no longer contains: ${quoted}`);
      return found.map(([node]) => [node, replacement]);
    });
  });
}

/** Shortens the private members, as Lit's own production build does. */
const shorten = (code, short, prefix) =>
  rewrite(code, (program) =>
    nodesOf(program).flatMap((node) => {
      const name = propertyOf(node)?.name;
      if (!name?.startsWith('_') && !PRIVATE.includes(name)) return [];
      if (!short.has(name)) short.set(name, prefix + SHORT_NAMES[short.size]);
      return [[propertyOf(node), short.get(name) + (node.shorthand ? `: ${name}` : '')]];
    }),
  );

/** The trimmed code of each of Lit's packages, by name. */
export function trimLit() {
  const short = new Map();
  const trim = (name) => {
    const file = `../../../node_modules/${name}/development/${name.split('/').at(-1)}.js`;
    // On an element, a bare letter could meet a property that the page has put there.
    const prefix = name === 'lit-html' ? '' : '_';
    return shorten(cut(name, readFileSync(new URL(file, import.meta.url), 'utf8')), short, prefix);
  };
  return new Map(Object.keys(CUTS).map((name) => [name, trim(name)]));
}
