// The pictures that a host may put in place of a game's own art: how a game declares them, and how they are painted.
import type { Point, Size } from '../core/maths.js';
import { refuse, type Setting } from '../core/setting-kinds.js';

export type Context2D = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** Long enough for a photograph as a `data:` URL. */
const LONGEST_URL = 20_000_000;

/** Where a picture goes, in field units. */
export interface ImageBox extends Size {
  /** As CSS's `object-fit`. `stand` is `contain`, resting on the bottom of the box. */
  fit: 'contain' | 'cover' | 'stand';
}

/**
 * One entry of a game's art table. Its key is its property, such as `imageEnemyRed`, and its _name_ is its attribute
 * without `image-`, such as `enemy-red`. A name also serves each longer name that starts with it.
 */
export interface ImageSetting extends Setting<string>, ImageBox {
  /** Whether the game can be played without it. */
  isDecoration?: boolean;
}

/** A picture that has arrived. */
export interface Pixels extends Size {
  source: CanvasImageSource;
  url: string;
}

/** Without `pixels`, nothing is drawn: the host said `none`, or the picture is on its way. */
export interface HostImage {
  box: ImageBox;
  pixels?: Pixels;
}

/** By name. What is absent is drawn from the built-in art. */
export type Images = Partial<Record<string, HostImage>>;

/** Declares a picture of something that matters to the play. */
export const image = (width: number, height = width, fit: ImageBox['fit'] = 'contain'): ImageSetting => ({
  kind: 'image',
  fallback: '',
  accepts: 'the URL of a picture, or none',
  width,
  height,
  fit,
  parse(text) {
    if (text.length > LONGEST_URL) refuse(`is over ${LONGEST_URL} characters`);
    // People who know CSS write it as they would there.
    return /^none$/i.test(text) ? 'none' : text.replace(/^url\(\s*(["']?)(.*?)\1\s*\)$/is, '$2');
  },
});

export const decoration: typeof image = (...box) => ({ ...image(...box), isDecoration: true });

/** The field units that one of a picture's pixels takes, once it is fitted to a box. */
export function scaleToFit(pixels: Size, { width, height, fit }: ImageBox): number {
  return (fit === 'cover' ? Math.max : Math.min)(width / pixels.width, height / pixels.height);
}

/** Paints a host's picture in its box, whose middle is the origin or `at`. */
export function paintImage(context: Context2D, { box, pixels }: HostImage, at: Point = { x: 0, y: 0 }): void {
  if (!pixels) return;
  const scale = scaleToFit(pixels, box);
  const width = pixels.width * scale;
  const height = pixels.height * scale;
  const top = box.fit === 'stand' ? box.height / 2 - height : -height / 2;
  context.save();
  // Cropped by a clip, since an SVG with no width has no pixels to name a part by.
  context.beginPath();
  context.rect(at.x - box.width / 2, at.y - box.height / 2, box.width, box.height);
  context.clip();
  context.imageSmoothingQuality = 'high';
  context.drawImage(pixels.source, at.x - width / 2, at.y + top, width, height);
  context.restore();
}

/** Repeats a host's picture from one edge to the other, with its middle at `y`. */
export function paintImageRow(
  context: Context2D,
  image: HostImage,
  { left, right, y }: { left: number; right: number; y: number },
): void {
  const { width } = image.box;
  // A little overlap hides the seams.
  const tile = { ...image, box: { ...image.box, width: width + 1 } };
  for (let x = Math.floor(left / width) * width; x < right; x += width) {
    paintImage(context, tile, { x: x + width / 2, y });
  }
}
