// Pictures for a test to give a game. They are magenta, which no built-in art is.
import { replace } from '../host-page/support/spies.js';

/** An SVG as a `data:` URL. `attributes` are those of its root. */
export const svgPicture = (attributes = 'viewBox="0 0 10 10" width="10" height="10"', color = 'magenta') =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><rect width="100%" height="100%" fill="${color}"/></svg>`,
  )}`;

/** A PNG of that size, as a `blob:` URL. */
export async function pngPicture(width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'magenta';
  context.fillRect(0, 0, width, height);
  return URL.createObjectURL(await canvas.convertToBlob());
}

/** Every `image-*` attribute of a tag. */
export const imageAttributesOf = (tag) =>
  customElements.get(tag).observedAttributes.filter((name) => name.startsWith('image-'));

/** The width and height, in pixels, of the smallest rectangle around a canvas's pixels that pass a test. */
export function extentOf(pixels, rowLength, test) {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let index = 0; index < pixels.length / 4; index++) {
    if (!test(...pixels.subarray(4 * index, 4 * index + 4))) continue;
    const [x, y] = [index % rowLength, Math.floor(index / rowLength)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return { width: right - left + 1, height: bottom - top + 1 };
}

/** Counts the strokes and fills of built-in drawings, all of which are `Path2D`s. */
export function watchDrawings() {
  const seen = { count: 0 };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ['fill', 'stroke']) {
      const original = prototype[method];
      replace(prototype, method, function (...parameters) {
        if (parameters[0] instanceof Path2D) seen.count++;
        original.apply(this, parameters);
      });
    }
  }
  return seen;
}
