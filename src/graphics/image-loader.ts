// Downloads the pictures that a host has named, and works out which one serves each name.
import { scaleToFit, type ImageBox, type Images, type Pixels } from './images.js';

/** How long a run waits for a picture. */
const PATIENCE_MS = 5000;
/** Bitmap pixels per field unit. No screen shows more. */
const FINEST = 12;

interface Download {
  url: string;
  pixels?: Pixels;
  /** Set once it is given up on. One that was only slow is still taken if it arrives. */
  hasFailed?: boolean;
}

export interface ImageLoaderOptions {
  /** By name. */
  boxes: Record<string, ImageBox>;
  onChange(): void;
  /** `reason` completes the sentence "The picture …". */
  onFailure(name: string, url: string, reason: string): void;
}

const isOnItsWay = ({ url, pixels, hasFailed }: Download) => url !== 'none' && !pixels && !hasFailed;

/** A photograph is shrunk once, or each sprite that is made of it would stall a frame. */
function pixelsOf(picture: HTMLImageElement, box: ImageBox): Pixels {
  const { naturalWidth: width, naturalHeight: height, src: url } = picture;
  const scale = scaleToFit({ width, height }, box) * FINEST;
  if (scale >= 1) return { source: picture, width, height, url };
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  // Kept off the GPU, where it could be lost.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { source: canvas, width, height, url };
}

export class ImageLoader {
  /** A new object whenever any of it changes. */
  current: Images = {};
  readonly #options: ImageLoaderOptions;
  readonly #downloads = new Map<string, Download>();
  #wait?: { done: Promise<void>; end(): void };

  constructor(options: ImageLoaderOptions) {
    this.#options = options;
  }

  get isLoading(): boolean {
    return [...this.#downloads.values()].some(isOnItsWay);
  }

  /** Starts on each picture whose URL has changed. An empty URL means none is set. */
  load(urlOf: (name: string) => string): void {
    const changed = Object.keys(this.#options.boxes).filter(
      (name) => urlOf(name) !== (this.#downloads.get(name)?.url ?? ''),
    );
    for (const name of changed) this.#download(name, urlOf(name));
    if (changed.length) this.#update();
  }

  /** Resolves when no picture is on its way. Those that take too long from now are given up on. */
  settle(): Promise<void> {
    if (!this.isLoading) return Promise.resolve();
    if (this.#wait) return this.#wait.done;
    const timer = setTimeout(() => this.#giveUp(), PATIENCE_MS);
    let end!: () => void;
    const done = new Promise<void>((resolve) => {
      end = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.#wait = { done, end };
    return done;
  }

  #download(name: string, url: string): void {
    const download: Download = { url };
    if (url) this.#downloads.set(name, download);
    else this.#downloads.delete(name);
    if (!url || url === 'none') return;
    const picture = new Image();
    const onSettled = ({ type }: Event) => {
      if (this.#downloads.get(name) !== download) return;
      if (type === 'error') {
        this.#fail(name, download, 'is missing, blocked, or not a picture that this browser can show');
      } else if (!picture.naturalWidth || !picture.naturalHeight) {
        this.#fail(name, download, 'has no size');
      } else {
        download.pixels = pixelsOf(picture, this.#options.boxes[name]!);
        download.hasFailed = false;
        this.#update();
        this.#options.onChange();
      }
    };
    picture.addEventListener('load', onSettled);
    picture.addEventListener('error', onSettled);
    picture.src = url;
  }

  #giveUp(): void {
    for (const [name, download] of [...this.#downloads]) {
      if (isOnItsWay(download)) this.#fail(name, download, `has not arrived after ${PATIENCE_MS / 1000} s`);
    }
  }

  #fail(name: string, download: Download, reason: string): void {
    if (download.hasFailed) return;
    download.hasFailed = true;
    this.#update();
    this.#options.onChange();
    this.#options.onFailure(name, download.url, reason);
  }

  /** The download of that name, or else of the nearest name in its family. */
  #serving(name: string): Download | undefined {
    const download = this.#downloads.get(name);
    if (download && !download.hasFailed) return download;
    return name.includes('-') ? this.#serving(name.slice(0, name.lastIndexOf('-'))) : undefined;
  }

  #update(): void {
    this.current = {};
    for (const [name, box] of Object.entries(this.#options.boxes)) {
      const download = this.#serving(name);
      if (download) this.current[name] = { box, pixels: download.pixels };
    }
    if (this.isLoading) return;
    this.#wait?.end();
    this.#wait = undefined;
  }
}
