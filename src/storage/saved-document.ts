import type { StoredFormat } from './format.js';
import type { Store } from './store.js';

/** A document that is read once and then changed only from here, so that another tab cannot move it under a finger. */
export class SavedDocument<Data extends object> {
  readonly #store: Store;
  readonly #format: StoredFormat<Data>;
  readonly #onChange: () => void;
  #copy?: { key: string; data: Data };

  constructor(store: Store, format: StoredFormat<Data>, onChange: () => void) {
    this.#store = store;
    this.#format = format;
    this.#onChange = onChange;
  }

  get key(): string {
    return this.#store.keyOf(this.#format);
  }

  /** It is read afresh when the element's `storage-key` has changed. */
  get data(): Data {
    const { key } = this;
    if (this.#copy?.key !== key) this.#copy = { key, data: this.#store.read(this.#format) };
    return this.#copy.data;
  }

  change(change: Partial<Data>): void {
    this.amend(() => change);
  }

  /** For a change that builds on what is there. It is made to this copy and to the stored one, which another tab may have added to. */
  amend(changeOf: (data: Data) => Partial<Data>): void {
    const { key, data } = this;
    this.#copy = { key, data: { ...data, ...changeOf(data) } };
    this.#store.save(this.#format, changeOf(this.#store.read(this.#format)));
    this.#onChange();
  }

  /** Takes up whatever another tab has saved. */
  reload(): void {
    this.#copy = undefined;
  }

  /** Goes back to what a new visitor has. */
  clear(): void {
    this.#store.clear(this.#format);
    this.reload();
  }
}
