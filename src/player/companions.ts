// The game's side of its link with <score-hud> and <pause-overlay>.
import { whenRemoved, whileConnected, type Host } from '../element/base-element.js';
import { definedTag, LINK, spareTag } from '../element/tags.js';
import { COMPANIONS_CHANGED, type Companion, type CompanionTag, type Link } from '../ui/companion-element.js';

const TAGS: CompanionTag[] = ['score-hud', 'pause-overlay'];
const SELECTOR = [...TAGS, ...TAGS.map(spareTag)].join();

/** The parts of the default HUD and overlay that a page can style through the game. */
const EXPORTED_PARTS = [
  ...[
    'hud',
    'readout',
    'score',
    'rival',
    'best',
    'health',
    'time',
    'panel',
    'pause-panel',
    'heading',
    'switch',
  ],
  ...[
    'button',
    'mute-button',
    'music-button',
    'pause-button',
    'resume-button',
    'restart-button',
    'menu-button',
  ],
  ...['busy', 'locked', 'error'],
  ...['controls-button', 'controls-panel', 'input', 'control', 'choice', 'chosen', 'done-button'],
];

/** A companion as the game sees it. */
export interface Recipient {
  companion: Companion;
  tag: CompanionTag;
  /** Whether it lies over the game, as its default or its child. */
  isInside: boolean;
}

function serves(companion: Companion, game: Element): boolean {
  const id = companion.getAttribute('for')?.trim();
  return LINK in companion && (id ? id === game.id : companion.parentNode === game);
}

/** The companions that the host has written for a game, as its children or with `for`. */
export function findCompanions(game: Element): Companion[] {
  const candidates = (game.getRootNode() as ParentNode).querySelectorAll<Companion>(SELECTOR);
  return [...candidates].filter((companion) => serves(companion, game));
}

/** Keeps track of the companions that serve a game, and supplies defaults for those that the host has not written. */
export class Companions {
  hostProvided: Companion[] = [];
  readonly #host: Host;
  readonly #exportedParts: string;
  readonly #onChange: () => void;
  readonly #defaults: Partial<Record<CompanionTag, Companion>> = {};
  readonly #observer: MutationObserver;
  #isStale = false;

  /** `onChange` is called when the companions change, or any attribute of theirs or of the game's. */
  constructor(host: Host, readouts: string[], onChange: () => void) {
    this.#host = host;
    this.#exportedParts = [...EXPORTED_PARTS, ...readouts].join();
    this.#onChange = onChange;
    this.#observer = new MutationObserver(() => {
      // The game's `id` may have changed.
      this.#isStale = true;
      onChange();
    });
    whileConnected(host, (signal) => this.#connect(signal));
    whenRemoved(host, () => this.#unlink());
    host.addController({ hostUpdate: () => this.#refresh() });
  }

  get overlay(): Companion | undefined {
    return this.#serving('pause-overlay')[0];
  }

  /** Whether any is elsewhere on the page, where it may be in view while the game is not. */
  get hasRemote(): boolean {
    return this.hostProvided.some(({ parentNode }) => parentNode !== this.#host);
  }

  /** The game's own element of that tag, unless the host has written one. */
  defaultFor(tag: CompanionTag): Companion | undefined {
    if (this.hostProvided.some(({ localName }) => localName.endsWith(tag))) return undefined;
    if (!this.#defaults[tag]) {
      this.#defaults[tag] = document.createElement(definedTag(tag) ?? tag);
      this.#defaults[tag].setAttribute('exportparts', this.#exportedParts);
    }
    return this.#defaults[tag];
  }

  /** Gives each companion what it should show now. */
  update(linkFor: (recipient: Recipient) => Omit<Link, 'game'>): void {
    for (const tag of TAGS) {
      for (const companion of this.#serving(tag)) {
        const isInside = companion === this.#defaults[tag] || companion.parentNode === this.#host;
        if (!isInside && !this.#host.isConnected) continue;
        companion[LINK] = { game: this.#host, ...linkFor({ companion, tag, isInside }) };
      }
    }
  }

  #serving(tag: CompanionTag): Companion[] {
    const own = this.defaultFor(tag);
    if (own) return [own];
    // Since the last search, one may have gone over to another game.
    return this.hostProvided.filter((each) => each.localName.endsWith(tag) && serves(each, this.#host));
  }

  #connect(signal: AbortSignal): void {
    // Searching later lets each game on a page search once, not once for every companion that arrives.
    const onAnnouncement = () => {
      this.#isStale = true;
      queueMicrotask(() => this.#refresh());
    };
    this.#host.ownerDocument.addEventListener(COMPANIONS_CHANGED, onAnnouncement, { signal });
    signal.addEventListener('abort', () => this.#observer.disconnect());
    this.#adopt(findCompanions(this.#host));
  }

  #refresh(): void {
    if (!this.#isStale || !this.#host.isConnected) return;
    this.#isStale = false;
    const found = findCompanions(this.#host);
    const isSame =
      found.length === this.hostProvided.length && found.every((each) => this.hostProvided.includes(each));
    if (!isSame) this.#adopt(found);
  }

  #adopt(found: Companion[]): void {
    this.#unlink(this.hostProvided.filter((companion) => !found.includes(companion)));
    this.hostProvided = found;
    this.#observer.disconnect();
    for (const element of [this.#host, ...found]) this.#observer.observe(element, { attributes: true });
    this.#onChange();
  }

  /** A companion elsewhere on the page would otherwise keep a removed game alive and on show. */
  #unlink(companions = this.hostProvided): void {
    for (const companion of companions) {
      if (companion[LINK]?.game === this.#host) companion[LINK] = undefined;
    }
  }
}
