import { changeStored } from '../storage/storage-write.js';
import { readStored, type StoredFormat } from '../storage/storage.js';
import type { Lobby } from './lobby.js';

export interface SavedKind<Data> extends StoredFormat<Data> {
  /** What its keys start with, after the package's prefix. */
  name: string;
  original: Data;
}

/** One of the lobby's documents: in storage where that works, and in memory. */
export class Saved<Data extends object> {
  readonly #lobby: Lobby;
  readonly #kind: SavedKind<Data>;
  /** By key, the changes that storage has not taken. */
  readonly #unsaved = new Map<string, Partial<Data>>();
  #read?: [key: string, data: Data];

  constructor(lobby: Lobby, kind: SavedKind<Data>) {
    this.#lobby = lobby;
    this.#kind = kind;
  }

  /** Read once, so that another tab cannot change the scene under the player's finger. */
  get data(): Data {
    const key = this.#key;
    if (this.#read?.[0] !== key)
      this.#read = [key, { ...this.#kind.original, ...this.#stored, ...this.#unsaved.get(key) }];
    return this.#read[1];
  }

  reread(): Data {
    this.#read = undefined;
    return this.data;
  }

  /** Writes only what changed, so that another tab's other changes stay. */
  change(change: Partial<Data>): void {
    const [key, kind, lobby] = [this.#key, this.#kind, this.#lobby];
    const unsaved = { ...this.#unsaved.get(key), ...change };
    this.#read = [key, { ...this.data, ...change }];
    this.#unsaved.set(key, unsaved);
    lobby.update();
    if (lobby.config.options.noStorage) return;
    const trouble = changeStored(key, kind, (stored) => ({ ...kind.original, ...stored, ...unsaved }));
    if (trouble) lobby.failStorage(trouble);
    else this.#unsaved.delete(key);
  }

  /** Goes back to the original. Where nothing is stored, nothing is written. */
  restore(): void {
    this.#unsaved.delete(this.#key);
    if (this.#stored) this.change(this.#kind.original);
    this.reread();
  }

  get #key(): string {
    return `${this.#kind.name}:${this.#lobby.config.options.storageKey}`;
  }

  get #stored(): Data | undefined {
    return this.#lobby.config.options.noStorage ? undefined : readStored(this.#key, this.#kind).data;
  }
}
