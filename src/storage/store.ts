import { parseDocument, stringifyDocument, type StoredFormat } from './format.js';

const PREFIX = 'sling-shooter:';
const IN_MEMORY = 'Records are kept in memory for now.';

export interface StoreOptions {
  /** The element's `storage-key` and `no-storage`, as they are now. */
  attributes(): { storageKey: string; noStorage: boolean };
  /** While this says no, changes wait in memory. */
  mayWrite?(): boolean;
  /** Told once of each problem, after the change that met it is complete. */
  onProblem?(message: string): void;
}

function merge<Data>(format: StoredFormat<Data>, earlier: Partial<Data> = {}, later: Partial<Data> = {}) {
  return format.merge?.(earlier, later) ?? { ...earlier, ...later };
}

/** Sets text aside under a key that holds nothing else, and returns that key. */
function backUp(key: string, text: string): string {
  let backup = key.replace(PREFIX, `${PREFIX}backup:`);
  while ((localStorage.getItem(backup) ?? text) !== text) backup += '+';
  localStorage.setItem(backup, text);
  return backup;
}

/** One element's saved data: in `localStorage` where that works, and in memory where it does not. */
export class Store {
  readonly #options: StoreOptions;
  /** By key, the changes that storage has not taken, and those that the format retains. */
  readonly #memory = new Map<string, object>();
  /** By key, the last problem with writing. */
  readonly #problems = new Map<string, string | undefined>();

  constructor(options: StoreOptions) {
    this.#options = options;
  }

  keyOf(format: StoredFormat<unknown>): string {
    return `${PREFIX}${format.name}:${this.#options.attributes().storageKey}`;
  }

  read<Data>(format: StoredFormat<Data>): Data {
    return this.#withMemory(format, this.#readStored(format));
  }

  /** Writes only what changed, so that another tab's other changes stay. */
  save<Data>(format: StoredFormat<Data>, change: Partial<Data>): void {
    const key = this.keyOf(format);
    this.#memory.set(key, merge(format, this.#memory.get(key), change));
    this.#flush(format);
  }

  /** Goes back to the initial data. Where nothing is stored, nothing is written. */
  clear<Data>(format: StoredFormat<Data>): void {
    this.#memory.delete(this.keyOf(format));
    if (this.#readStored(format)) this.save(format, format.initial);
  }

  /** Calls back when another tab saves the document. */
  watch(format: StoredFormat<unknown>, onChange: () => void, signal: AbortSignal): void {
    const onStorage = ({ key, newValue }: StorageEvent) => {
      if (key !== this.keyOf(format) || !newValue) return;
      // Two tabs can write at the same moment. Whichever lost something puts it back.
      this.#flush(format);
      onChange();
    };
    addEventListener('storage', onStorage, { signal });
  }

  #withMemory<Data>(format: StoredFormat<Data>, stored: Data | undefined): Data {
    return merge(format, stored ?? format.initial, this.#memory.get(this.keyOf(format))) as Data;
  }

  #readStored<Data>(format: StoredFormat<Data>): Data | undefined {
    if (this.#options.attributes().noStorage) return undefined;
    try {
      const text = localStorage.getItem(this.keyOf(format));
      return text === null ? undefined : parseDocument(format, text).data;
    } catch {
      // In a sandboxed frame, even naming localStorage throws.
      return undefined;
    }
  }

  #flush(format: StoredFormat<unknown>): void {
    const { attributes, mayWrite, onProblem } = this.#options;
    const key = this.keyOf(format);
    if (!this.#memory.has(key) || attributes().noStorage || mayWrite?.() === false) return;
    const problem = this.#write(format, key);
    if (problem && ![...this.#problems.values()].includes(problem)) {
      queueMicrotask(() => onProblem?.(problem));
    }
    this.#problems.set(key, problem);
  }

  /** Never destroys what it could not read. Returns what the host should be told, if anything. */
  #write(format: StoredFormat<unknown>, key: string): string | undefined {
    try {
      const text = localStorage.getItem(key);
      const stored = text === null ? undefined : parseDocument(format, text);
      if (stored?.status === 'newer') return `"${key}" was saved by a newer version. ${IN_MEMORY}`;
      const backup = stored?.status === 'unreadable' && backUp(key, text!);
      localStorage.setItem(key, stringifyDocument(format, this.#withMemory(format, stored?.data)));
      const retained = format.retain?.(this.#memory.get(key)!);
      if (retained) this.#memory.set(key, retained);
      else this.#memory.delete(key);
      return backup ? `"${key}" was unreadable, and is now in "${backup}".` : undefined;
    } catch (error) {
      return `Storage is blocked or full (${(error as Error).name}). ${IN_MEMORY}`;
    }
  }
}
