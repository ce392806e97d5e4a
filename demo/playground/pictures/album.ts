import { createStore, del, entries, set } from 'idb-keyval';
import type { Picture } from './read.js';

const albums = new Map<string, Promise<Album>>();

/** One game's pictures, by slot. They are kept in IndexedDB, as bytes: a private Safari window stores no blobs. */
export class Album {
  /** False once the browser has refused to keep a change. */
  isKept = true;
  readonly #pictures = new Map<string, Picture & { url: string }>();
  readonly #tag: string;

  /** There is one for each game, so that its pictures outlast a look at another game even where none can be kept. */
  static open(tag: string): Promise<Album> {
    if (!albums.has(tag)) albums.set(tag, new Album(tag).#restore());
    return albums.get(tag)!;
  }

  private constructor(tag: string) {
    this.#tag = tag;
  }

  #store?: ReturnType<typeof createStore>;

  async #useStore(use: (store: ReturnType<typeof createStore>) => Promise<void>) {
    try {
      this.#store ??= createStore(`sling-shooter:playground:${this.#tag}`, 'pictures');
      await use(this.#store);
    } catch {
      this.isKept = false;
    }
  }

  async #restore() {
    await this.#useStore(async (store) => {
      for (const [name, picture] of await entries<string, Picture>(store)) this.#hold(name, picture);
    });
    return this;
  }

  #hold(name: string, picture?: Picture) {
    const last = this.#pictures.get(name);
    if (last) URL.revokeObjectURL(last.url);
    this.#pictures.delete(name);
    if (!picture) return;
    const url = URL.createObjectURL(new Blob([picture.bytes], { type: picture.type }));
    this.#pictures.set(name, { ...picture, url });
  }

  get size() {
    return this.#pictures.size;
  }

  get(name: string) {
    return this.#pictures.get(name);
  }

  /** Puts a picture in a slot, or empties it. It is stored first, so that whatever shows will survive a reload. */
  async put(name: string, picture?: Picture) {
    await this.#useStore((store) => (picture ? set(name, picture, store) : del(name, store)));
    this.#hold(name, picture);
  }

  async clear() {
    await Promise.all([...this.#pictures.keys()].map((name) => this.put(name)));
  }
}
