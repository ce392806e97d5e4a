import { readFile } from 'node:fs/promises';
import { parse } from 'svg-parser';

const SUFFIX = '?drawings';
const INHERITED = ['fill', 'stroke', 'stroke-width'];

const oval = (x, y, rx, ry) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

const OUTLINES = {
  path: ({ d }) => d,
  circle: ({ cx = 0, cy = 0, r }) => oval(cx, cy, r, r),
  ellipse: ({ cx = 0, cy = 0, rx, ry }) => oval(cx, cy, rx, ry),
};

/** Drops the separators that path data can do without, and the noise of arithmetic. */
const compactPath = (path) =>
  path
    .replace(/[\s,]+/g, ' ')
    .replace(/(?<![\d.])\d+\.\d{7,}(?![\de])/g, (number) => String(+Number(number).toFixed(6)))
    .replace(/ (?=[a-z-])|(?<=[a-z]) /gi, '')
    .trim();

const elementsOf = (node) => node.children.filter((child) => child.type === 'element');
const descendantsOf = (node) => elementsOf(node).flatMap((child) => [child, ...descendantsOf(child)]);

function readGradient({ properties: { cx = 0, cy = 0, r }, ...node }) {
  const stops = elementsOf(node).map(({ properties }) => [properties.offset, properties['stop-color']]);
  return { at: [cx, cy, r], stops };
}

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

/** Turns each `<g id>` in an SVG file's `<defs>` into the layers that `platform/drawing.ts` paints. */
function compile(source) {
  const defs = descendantsOf(parse(source)).find(({ tagName }) => tagName === 'defs');
  const named = (tag) => elementsOf(defs).filter(({ tagName }) => tagName === tag);
  const gradients = new Map(
    named('radialGradient').map((node) => [`url(#${node.properties.id})`, readGradient(node)]),
  );
  return Object.fromEntries(named('g').map((node) => [node.properties.id, readLayers(node, {}, gradients)]));
}

/** Lets code import `art.svg?drawings`: vector data for a canvas, with no image to fetch or decode. */
export const drawings = () => ({
  name: 'drawings',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const file = id.slice(0, -SUFFIX.length);
    this.addWatchFile(file);
    return `export default ${JSON.stringify(compile(await readFile(file, 'utf8')))};`;
  },
});
