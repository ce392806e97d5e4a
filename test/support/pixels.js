// Reads what a game has painted.
import { descendants, part } from './game.js';

/** A game's canvases: the backdrop, then the action above it. */
export const canvasesOf = (game) => descendants(game).filter(({ localName }) => localName === 'canvas');

/** The pixels of a canvas or an image, read from a copy so that the original stays as fast as it was. */
export function pixelsOf(source, { left = 0, top = 0, width = source.width, height = source.height } = {}) {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  pen.drawImage(source, -left, -top);
  return pen.getImageData(0, 0, width, height).data;
}

/** The pixels of the action canvas in a square about a point, with `reach` field units to each side. */
export function pixelsAround(game, { x, y }, reach) {
  const [, canvas] = canvasesOf(game);
  const [whole, field] = [canvas, part(game, 'field')].map((element) => element.getBoundingClientRect());
  const ratio = canvas.width / whole.width;
  const scale = (ratio * field.width) / game.snapshot().field.width;
  const side = Math.round(2 * reach * scale);
  const left = Math.round((field.left - whole.left) * ratio + x * scale - side / 2);
  const top = Math.round((field.top - whole.top) * ratio + y * scale - side / 2);
  return pixelsOf(canvas, { left, top, width: side, height: side });
}

/** How many pixels pass a test of their red, green, blue and alpha. */
export function countPixels(pixels, test) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4)
    if (test(pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3])) count++;
  return count;
}

/** How many pixels of two equally large pictures differ visibly. */
export function countDifferences(one, other, tolerance = 40) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4) {
    // Weighted by alpha, since the colour of a clear pixel means nothing.
    const gap = (channel) => (one[at + channel] * one[at + 3] - other[at + channel] * other[at + 3]) / 255;
    if (Math.max(...[gap(0), gap(1), gap(2), one[at + 3] - other[at + 3]].map(Math.abs)) > tolerance) count++;
  }
  return count;
}

export const isMagenta = (red, green, blue, alpha) => alpha > 200 && red > 200 && green < 90 && blue > 200;

/** How much of a game is painted magenta, a colour that no built-in art uses. */
export const countMagenta = (game) =>
  canvasesOf(game).reduce((sum, canvas) => sum + countPixels(pixelsOf(canvas), isMagenta), 0);
