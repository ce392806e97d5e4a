import { readFileSync } from 'node:fs';
import { nodesOf, propertyOf, rewrite, SHORT_NAMES } from '../syntax.js';
import { CUTS } from './cuts.js';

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

/** Shortens the members that start with an underscore, as Lit's own production build does. */
const shorten = (code, short) =>
  rewrite(code, (program) =>
    nodesOf(program)
      .map(propertyOf)
      .filter((property) => property?.name.startsWith('_'))
      .map((property) => {
        // Two underscores mark those of an element, where a bare letter could meet a page's own property.
        const prefix = property.name.startsWith('__') ? '_' : '';
        if (!short.has(property.name)) short.set(property.name, prefix + SHORT_NAMES[short.size]);
        return [property, short.get(property.name)];
      }),
  );

/** The trimmed code of each of Lit's packages, by name. */
export function trimLit() {
  const short = new Map();
  const trim = (name) => {
    const file = `../../../node_modules/${name}/development/${name.split('/').at(-1)}.js`;
    return shorten(cut(name, readFileSync(new URL(file, import.meta.url), 'utf8')), short);
  };
  return new Map(Object.keys(CUTS).map((name) => [name, trim(name)]));
}
