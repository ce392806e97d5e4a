import { reflect } from '../element/attributes.js';

/** Each one's text, or `null` for one that must be absent. */
export type Attributes = Record<string, string | null>;

/** The attributes that the contest has taken over on a game, with what the page wants there once it lets go. */
export class HeldAttributes {
  readonly #game: Element;
  readonly #held = new Map<string, { ours: string | null; pages: string | null }>();

  constructor(game: Element) {
    this.#game = game;
  }

  has(name: string): boolean {
    return this.#held.has(name);
  }

  /** Writes these, and gives all others back to the page. */
  hold(attributes: Attributes): void {
    for (const name of new Set([...this.#held.keys(), ...Object.keys(attributes)])) {
      const present = this.#game.getAttribute(name);
      const held = this.#held.get(name);
      // The page may have written it again since.
      const pages = held?.ours === present ? held.pages : present;
      const ours = attributes[name];
      if (ours === undefined) this.#held.delete(name);
      else this.#held.set(name, { ours, pages });
      const text = ours === undefined ? pages : ours;
      if (text !== present) reflect(this.#game, name, text);
    }
  }
}
