/** A host's images by name. What is absent is drawn from the built-in art. */
export type Skin = Partial<Record<string, HTMLImageElement>>;

function loadImage(url: URL): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image.naturalWidth ? image : undefined);
    image.onerror = () => resolve(undefined);
    image.src = url.href;
  });
}

/** Loads `<name>.png` for each name from a folder, or `<name>-hd.png` where it is wanted and exists. */
export async function loadSkin(folder: string, names: string[], dense: boolean) {
  const load = async (file: string) => {
    try {
      // The query is kept, since hosts use it to sign or version their files.
      const url = new URL(folder, document.baseURI);
      url.pathname = url.pathname.replace(/\/?$/, `/${file}.png`);
      return await loadImage(url);
    } catch {
      // A folder that is no URL has no images in it.
    }
  };
  const images = await Promise.all(
    names.map(async (name) => (dense && (await load(`${name}-hd`))) || load(name)),
  );
  return {
    skin: Object.fromEntries(names.map((name, index) => [name, images[index]])) as Skin,
    missing: names.filter((_, index) => !images[index]).map((name) => `${name}.png`),
  };
}
