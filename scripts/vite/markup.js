import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse } from 'svg-parser';

const SUFFIX = '?markup';
const BORROWED = /href="([\w./-]+\.svg)#([\w-]+)"/g;

const elementsOf = (node) => node.children.filter((child) => child.type === 'element');
const descendantsOf = (node) => elementsOf(node).flatMap((child) => [child, ...descendantsOf(child)]);

/** HTML needs quotes only around a value with a space in it, but a bare last value would swallow a closing slash. */
const unquote = (svg) => svg.replace(/="([^"\s]+)"(?!\/)/g, '=$1');

function write(node) {
  const attributes = Object.entries(node.properties).filter(([name]) => name !== 'xmlns');
  const start = [node.tagName, ...attributes.map(([name, value]) => `${name}="${value}"`)].join(' ');
  const content = elementsOf(node).map(write).join('');
  return content ? `<${start}>${content}</${node.tagName}>` : `<${start}/>`;
}

/** A drawing from another file, with the gradients that it uses. Their ids get that file's name in front. */
function borrow(file, id, read) {
  const prefix = basename(file, '.svg');
  const node = descendantsOf(read(file)).find(({ properties }) => properties.id === id);
  if (!node) throw new Error(`${file} has no drawing "${id}".`);
  const text = write(node);
  const gradients = [...text.matchAll(/url\(#([\w-]+)\)/g)].flatMap(([, used]) => borrow(file, used, read));
  return [text.replace(/(?<= id="|url\(#)/g, `${prefix}-`), ...gradients];
}

/**
 * Lets code import `art.svg?markup` as a Lit template, which needs no `data:` image and no `innerHTML`.
 * A `<use href="other.svg#id">` is copied in, so that the lobby shows the games' own cast.
 */
export const markup = () => ({
  name: 'markup',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const read = (file) => {
      this.addWatchFile(file);
      return parse(readFileSync(file, 'utf8'));
    };
    const file = id.slice(0, -SUFFIX.length);
    const borrowed = new Set();
    const svg = write(elementsOf(read(file))[0]).replace(BORROWED, (_, other, drawing) => {
      for (const text of borrow(join(dirname(file), other), drawing, read)) borrowed.add(text);
      return `href="#${basename(other, '.svg')}-${drawing}"`;
    });
    const whole = svg.replace('</defs>', `${[...borrowed].join('')}</defs>`);
    return `import { html } from 'lit/html.js'; export default html\`${unquote(whole)}\`;`;
  },
});
