// Turns a visitor's file into a picture that every player's browser can show, and load in good time.
import { make } from '../../common/dom.js';

export interface Picture {
  /** What the visitor's file was called. */
  fileName: string;
  bytes: ArrayBuffer;
  type: string;
  extension: string;
  /** What was done to it, for the visitor. */
  note: string;
}

const MEGABYTE = 1_000_000;
const MOST_BYTES = 40 * MEGABYTE;
const MOST_PIXELS = 120_000_000;
/** A longer picture is scaled down to this, if it is also heavy. */
const LONGEST_SIDE = 2048;
const HEAVY = { bytes: MEGABYTE, pixels: 4096 * 4096 };

const SVG = 'image/svg+xml';

/** The formats that every browser shows, with their extensions. Only Safari shows others, such as HEIC. */
const EXTENSIONS: Record<string, string> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/gif': 'gif',
  'image/webp': 'webp',
  'image/avif': 'avif',
};

/** The image, or undefined if the browser cannot show it. */
function load(bytes: ArrayBuffer, type = '') {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type }));
  return new Promise<HTMLImageElement | undefined>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** As a PNG if any of it is transparent or it is small, and otherwise as a JPEG. */
async function redraw(image: HTMLImageElement) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = make('canvas');
  const width = (canvas.width = Math.max(1, Math.round(image.naturalWidth * scale)));
  const height = (canvas.height = Math.max(1, Math.round(image.naturalHeight * scale)));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const isOpaque = data.every((value, index) => index % 4 < 3 || value === 255);
  const type = isOpaque && scale < 1 ? 'image/jpeg' : 'image/png';
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.9));
  if (!blob) throw new Error('is too large for this browser. Save a smaller copy.');
  const note = scale < 1 ? `Scaled down to ${width} × ${height}, so that it loads quickly.` : '';
  return { bytes: await blob.arrayBuffer(), type, extension: EXTENSIONS[type]!, note };
}

/** Rejects with an error whose message follows the file's name in a sentence. */
export async function readPicture(file: File): Promise<Picture> {
  const { name: fileName, type, size } = file;
  if (size > MOST_BYTES) {
    const [given, most] = [size, MOST_BYTES].map((count) => Math.ceil(count / MEGABYTE));
    throw new Error(`is ${given} MB, and the limit is ${most} MB. Save a smaller copy.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error('could not be read. Check that it is on this device, and choose it again.');
  });
  if (size === 0) throw new Error('is empty.');

  // A name can be wrong, so the content decides. The browser knows every format but SVG by its first bytes.
  const image = await load(bytes);
  if (!image) {
    if (await load(bytes, SVG)) return { fileName, bytes, type: SVG, extension: 'svg', note: '' };
    throw new Error('is not a picture that this browser can show. Save it as PNG, JPEG, WebP or SVG.');
  }

  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MOST_PIXELS) {
    throw new Error(`is ${width} × ${height} pixels, which is too large to open. Save a smaller copy.`);
  }
  const isHeavy = size > HEAVY.bytes || width * height > HEAVY.pixels;
  const extension = EXTENSIONS[type];
  if (extension && !(isHeavy && Math.max(width, height) > LONGEST_SIDE)) {
    return { fileName, bytes, type, extension, note: '' };
  }
  return { fileName, ...(await redraw(image)) };
}
