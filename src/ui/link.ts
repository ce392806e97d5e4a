/**
 * The property through which a game gives a HUD or an overlay its {@link Link}. The symbol is the same
 * in every copy of the package, so copies can share a page; having it is also what marks an element as ours.
 */
export const LINK: unique symbol = Symbol.for('sling-shooter.link');

/** Fired on the document when a HUD or an overlay arrives, leaves or changes its `for`. */
export const PARTS_CHANGED = 'sling-shooter:parts-changed';

export type PartTag = 'score-hud' | 'pause-overlay';

/** The tag that a game's own HUD or overlay takes when the page has another element of the usual name. */
export const spareTag = (tag: string): string => `sling-shooter-${tag}`;

export const isOurs = (tag: string): boolean => LINK in (customElements.get(tag)?.prototype ?? {});

/**
 * All that passes from a game to a HUD or an overlay. The game supplies what they show, so that code
 * loads with the game and not ahead of its title screen, and any two versions of the package agree.
 */
export interface Link {
  game: Element;
  open: boolean;
  styles: string[];
  /** A Lit template: a plain object that any copy of Lit can render. */
  content: unknown;
}

export type Part = HTMLElement & { [LINK]?: Link };
