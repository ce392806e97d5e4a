// A skin is a host's folder of images that replace the built-in art.

/** A host's images by name. What is absent is drawn from the built-in art. */
export type Skin = Partial<Record<string, HTMLImageElement>>;

async function loadImage(folder: string, file: string): Promise<HTMLImageElement | undefined> {
  let url;
  try {
    url = new URL(folder, document.baseURI);
  } catch {
    // A folder that is no URL has no images in it.
    return undefined;
  }
  // The query is kept, since hosts use it to sign or version their files.
  url.pathname = url.pathname.replace(/\/?$/, `/${file}.png`);
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image.naturalWidth ? image : undefined);
    image.onerror = () => resolve(undefined);
    image.src = url.href;
  });
}

/** Loads `<name>.png` for each name, or `<name>-hd.png` where it is wanted and exists. */
async function loadSkin(folder: string, names: string[], isDense: boolean): Promise<Skin> {
  const load = async (name: string) => {
    const dense = isDense ? await loadImage(folder, `${name}-hd`) : undefined;
    return [name, dense ?? (await loadImage(folder, name))];
  };
  return Object.fromEntries(await Promise.all(names.map(load)));
}

/** Keeps a skin loaded, at the density of the screen. */
export class SkinLoader {
  current: Skin = {};
  readonly #names: string[];
  readonly #onLoad: (folder: string, missing: string[]) => void;
  #wanted = '';

  /** `onLoad` is told which files could not be read. */
  constructor(names: string[], onLoad: (folder: string, missing: string[]) => void) {
    this.#names = names;
    this.#onLoad = onLoad;
  }

  /** Does nothing if that skin is loaded or on its way. An empty `folder` means none. */
  async load(folder: string): Promise<void> {
    const isDense = devicePixelRatio > 1;
    const wanted = folder && `${isDense} ${folder}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const names = folder ? this.#names : [];
    const skin = await loadSkin(folder, names, isDense);
    if (wanted !== this.#wanted) return;
    this.current = skin;
    const missing = names.filter((name) => !skin[name]).map((name) => `${name}.png`);
    this.#onLoad(folder, missing);
  }
}
