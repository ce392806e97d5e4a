// How our tags share a page with other copies of this package, and with the page's own elements.

/**
 * A property that every element class of ours has. The symbol is the same in every copy and release of the
 * package, so one copy can tell another's tags from a stranger's.
 */
export const LINK: unique symbol = Symbol.for('sling-shooter.link');

/** Fired on a game, without bubbling, when a gamepad's B finds no screen to go back to. A lobby then closes the game. */
export const GO_BACK = 'sling-shooter:go-back';

/** The tag that an element takes when the page has one of its own by the usual name. */
export const spareTag = (tag: string): string => `sling-shooter-${tag}`;

export const isOurs = (tag: string): boolean => LINK in (customElements.get(tag)?.prototype ?? {});

/** The name under which one of our tags is defined on this page, if it is yet. */
export const definedTag = (tag: string): string | undefined => [tag, spareTag(tag)].find(isOurs);
