import { parseAttributes } from '../../element/attributes.js';
import { elementAttributes } from '../../element/common-attributes.js';
import { recordsFormat } from '../../storage/records.js';
import { Store } from '../../storage/store.js';
import type { GameTag } from '../catalogue.js';

/** Each game's highest record under any rules, known without loading the game. */
export class BestScores {
  readonly #ownerOf: (tag: GameTag) => Element;
  /** By storage key, what has been read. */
  readonly #stored = new Map<string, number>();
  /** By storage key, the best of the runs played here, which storage may not have taken. */
  readonly #played = new Map<string, number>();
  #run?: { key: string; score: number };

  /** `ownerOf` gives the element whose attributes say where a game's records are. */
  constructor(ownerOf: (tag: GameTag) => Element) {
    this.#ownerOf = ownerOf;
  }

  of(tag: GameTag): number {
    const { key, read, noStorage } = this.#recordsOf(tag);
    const played = this.#played.get(key) ?? 0;
    if (noStorage) return played;
    if (!this.#stored.has(key)) this.#stored.set(key, Math.max(0, ...Object.values(read().best)));
    return Math.max(played, this.#stored.get(key)!);
  }

  /** A score can fall again, so it counts only when its run ends. */
  noteScore(tag: GameTag, score: number): void {
    this.#run = { key: this.#recordsOf(tag).key, score };
  }

  endRun(): void {
    const run = this.#run;
    if (run) this.#played.set(run.key, Math.max(run.score, this.#played.get(run.key) ?? 0));
    this.#run = undefined;
    this.reload();
  }

  /** Takes up whatever a game or another tab has saved. */
  reload(): void {
    this.#stored.clear();
  }

  #recordsOf(tag: GameTag) {
    const { storageKey, noStorage } = elementAttributes;
    const { values } = parseAttributes({ storageKey, noStorage }, [this.#ownerOf(tag)]);
    const store = new Store({ attributes: () => values });
    const format = recordsFormat(tag);
    return { key: store.keyOf(format), read: () => store.read(format), noStorage: values.noStorage };
  }
}
