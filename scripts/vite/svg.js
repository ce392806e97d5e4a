// Compiles SVG files into code, so that there is no image to fetch or decode.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
// @ts-expect-error It has no types. `SvgNode` is what it gives.
import { parse } from 'svg-parser';

/** @typedef {{ type: string, tagName: string, properties: Record<string, any>, children: SvgNode[] }} SvgNode */
/** @typedef {(file: string) => SvgNode} Read */

/** @param {SvgNode} node */
const elementsOf = (node) => node.children.filter((child) => child.type === 'element');

/** @type {(node: SvgNode) => SvgNode[]} */
const descendantsOf = (node) => elementsOf(node).flatMap((child) => [child, ...descendantsOf(child)]);

const INHERITED = ['fill', 'stroke', 'stroke-width'];

/** @type {(x: number, y: number, rx: number, ry: number) => string} */
const oval = (x, y, rx, ry) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {Record<string, (properties: SvgNode['properties']) => string>} */
const OUTLINES = {
  path: ({ d }) => d,
  circle: ({ cx = 0, cy = 0, r }) => oval(cx, cy, r, r),
  ellipse: ({ cx = 0, cy = 0, rx, ry }) => oval(cx, cy, rx, ry),
};

/**
 * Drops the separators that path data can do without, and the noise of arithmetic.
 * @param {string} path
 */
const compactPath = (path) =>
  path
    .replace(/[\s,]+/g, ' ')
    .replace(/(?<![\d.])\d+\.\d{7,}(?![\de])/g, (number) => String(+Number(number).toFixed(6)))
    .replace(/ (?=[a-z-])|(?<=[a-z]) /gi, '')
    .trim();

/** @param {SvgNode} node */
function readGradient(node) {
  const { cx = 0, cy = 0, r } = node.properties;
  const stops = elementsOf(node).map(({ properties }) => [properties.offset, properties['stop-color']]);
  return { at: [cx, cy, r], stops };
}

/**
 * @param {SvgNode} node
 * @param {SvgNode['properties']} inherited
 * @param {Map<string, object>} gradients
 * @returns {unknown[][]}
 */
function readLayers(node, inherited, gradients) {
  const { tagName, properties } = node;
  if (properties.transform) throw new Error(`<${tagName}> has a transform, which drawings do not support.`);
  const style = Object.fromEntries(INHERITED.map((name) => [name, properties[name] ?? inherited[name]]));
  if (tagName === 'g') return elementsOf(node).flatMap((child) => readLayers(child, style, gradients));
  if (!OUTLINES[tagName]) throw new Error(`<${tagName}> is not supported inside a drawing.`);
  const paint = (value = 'none') => (value === 'none' ? '' : (gradients.get(value) ?? value));
  const layer = [compactPath(OUTLINES[tagName](properties)), paint(style.fill)];
  return [paint(style.stroke) ? [...layer, style.stroke, style['stroke-width'] ?? 1] : layer];
}

/**
 * Turns each `<g id>` in an SVG file's `<defs>` into the layers that `graphics/drawing.ts` paints.
 * @param {string} file
 * @param {Read} read
 */
function compileDrawings(file, read) {
  const defs = descendantsOf(read(file)).find(({ tagName }) => tagName === 'defs');
  assert(defs, `${file} has no <defs>.`);
  /** @param {string} tag */
  const named = (tag) => elementsOf(defs).filter(({ tagName }) => tagName === tag);
  const gradients = new Map(
    named('radialGradient').map((node) => [`url(#${node.properties.id})`, readGradient(node)]),
  );
  const drawings = named('g').map((node) => [node.properties.id, readLayers(node, {}, gradients)]);
  return `export default ${JSON.stringify(Object.fromEntries(drawings))};`;
}

const BORROWED = /href="([\w./-]+\.svg)#([\w-]+)"/g;

/**
 * HTML needs quotes only around a value with a space in it, but a bare last value would swallow a closing slash.
 * @param {string} svg
 */
const unquote = (svg) => svg.replace(/="([^"\s]+)"(?!\/)/g, '=$1');

/** @type {(node: SvgNode) => string} */
function write(node) {
  const attributes = Object.entries(node.properties).filter(([name]) => name !== 'xmlns');
  const start = [node.tagName, ...attributes.map(([name, value]) => `${name}="${value}"`)].join(' ');
  const content = elementsOf(node).map(write).join('');
  return content ? `<${start}>${content}</${node.tagName}>` : `<${start}/>`;
}

/**
 * A drawing from another file, with the gradients that it uses. Their ids get that file's name in front.
 * @param {string} file
 * @param {string} id
 * @param {Read} read
 * @returns {string[]}
 */
function borrow(file, id, read) {
  const prefix = basename(file, '.svg');
  const node = descendantsOf(read(file)).find(({ properties }) => properties.id === id);
  assert(node, `${file} has no drawing "${id}".`);
  const text = write(node);
  const gradients = [...text.matchAll(/url\(#([\w-]+)\)/g)].flatMap(([, used]) => borrow(file, used, read));
  return [text.replace(/(?<= id="|url\(#)/g, `${prefix}-`), ...gradients];
}

/**
 * A Lit template, which needs no `data:` image and no `innerHTML`. A `<use href="other.svg#id">` is copied in,
 * so that the lobby shows the games' own cast.
 * @param {string} file
 * @param {Read} read
 */
function compileMarkup(file, read) {
  const borrowed = new Set();
  const svg = write(elementsOf(read(file))[0]).replace(BORROWED, (_, other, drawing) => {
    for (const text of borrow(join(dirname(file), other), drawing, read)) borrowed.add(text);
    return `href="#${basename(other, '.svg')}-${drawing}"`;
  });
  const whole = svg.replace('</defs>', `${[...borrowed].join('')}</defs>`);
  return `import { html } from 'lit'; export default html\`${unquote(whole)}\`;`;
}

/**
 * Lets code import `art.svg?drawings`, as vector data for a canvas, and `art.svg?markup`, as a Lit template.
 * @returns {import('vite').Plugin}
 */
export const compiledSvg = () => ({
  name: 'compiled-svg',
  enforce: 'pre',
  load: {
    filter: { id: /\.svg\?(drawings|markup)$/ },
    handler(id) {
      /** @type {Read} */
      const read = (path) => {
        this.addWatchFile(path);
        return parse(readFileSync(path, 'utf8'));
      };
      const [file, form] = id.split('?');
      return form === 'drawings' ? compileDrawings(file, read) : compileMarkup(file, read);
    },
  },
});
