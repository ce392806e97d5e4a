import { until } from '../element/observe.js';
import { isOurs, LINK, PARTS_CHANGED, spareTag, type Part, type PartTag } from '../ui/link.js';

import type { Shell } from './shell.js';

const TAGS: PartTag[] = ['score-hud', 'pause-overlay'];

/** Finds the HUDs and overlays that serve a game, supplies the defaults, and keeps them all informed. */
export class Parts {
  /** Those that the host wrote, as children or with `for`. */
  written: Part[] = [];
  readonly #shell: Shell;
  readonly #defaults: Partial<Record<PartTag, Part>> = {};
  #observer?: MutationObserver;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get overlay(): Part | undefined {
    return this.#serving('pause-overlay')[0];
  }

  connect(signal: AbortSignal): void {
    const { host, changed } = this.#shell;
    // Resolved later, so that a page of many games is searched once by each, not once for every arrival.
    let searching = false;
    const searchSoon = async () => {
      if (searching) return;
      searching = true;
      await undefined;
      searching = false;
      if (this.search()) changed();
    };
    host.ownerDocument.addEventListener(PARTS_CHANGED, searchSoon, { signal });
    this.#observer = until(signal, new MutationObserver(changed));
    this.search();
    this.#observe();
  }

  /** Returns whether the host's parts have changed. */
  search(): boolean {
    const { host, config } = this.#shell;
    const candidates = (host.getRootNode() as ParentNode).querySelectorAll<Part>(
      [TAGS, TAGS.map(spareTag)].join(),
    );
    const found = [...candidates].filter((part) => this.#isFor(part));
    config.forget();
    if (found.length === this.written.length && found.every((part) => this.written.includes(part)))
      return false;
    this.release();
    this.written = found;
    if (host.isConnected) this.#observe();
    return true;
  }

  /** Lets go of parts elsewhere on the page, which would otherwise keep a removed game alive and on show. */
  release(): void {
    for (const part of this.written) {
      if (part[LINK]?.game === this.#shell.host) part[LINK] = undefined;
    }
  }

  /** The game's own element of that tag, unless the host has written one. */
  fallback(tag: PartTag): Part | undefined {
    if (this.written.some((part) => part.localName.endsWith(tag))) return;
    return (this.#defaults[tag] ??= document.createElement(isOurs(tag) ? tag : spareTag(tag)));
  }

  inform(): void {
    for (const tag of TAGS) {
      for (const part of this.#serving(tag)) this.#shell.loader.engine?.inform(this.#shell, tag, part);
    }
  }

  #isFor(part: Part): boolean {
    const { host } = this.#shell;
    const id = part.getAttribute('for')?.trim();
    return LINK in part && (id ? id === host.id : part.parentNode === host);
  }

  #serving(tag: PartTag): Part[] {
    const fallback = this.fallback(tag);
    // Since the last search, a part may have gone over to another game.
    return fallback
      ? [fallback]
      : this.written.filter((part) => part.localName.endsWith(tag) && this.#isFor(part));
  }

  #observe(): void {
    this.#observer?.disconnect();
    for (const element of [this.#shell.host, ...this.written])
      this.#observer?.observe(element, { attributes: true });
  }
}
