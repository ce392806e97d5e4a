// Listeners for the buttons on a screen.

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/**
 * A click listener. A link or a label around the element does not act on that click too. element/contain.ts sees to
 * that in our own elements, but these buttons also show in an older release's HUD and overlay.
 */
export const onClick = (act: (event: MouseEvent) => unknown) => (event: MouseEvent) => {
  event.preventDefault();
  act(event);
};

/** Keeps a key that was already down, perhaps elsewhere on the page, from pressing a button that has just taken focus. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === ' ' || event.key === 'Enter')) event.preventDefault();
}

/**
 * Takes a press for the game, given one of the events that begin it. A slider around the game never learns of it,
 * and the browser neither selects, zooms nor magnifies.
 */
export function claim(event: Event): void {
  event.stopPropagation();
  // Cancelling a pointerdown would only hide the mousedown, whose default is the one that matters.
  if (event.cancelable && event.type !== 'pointerdown') event.preventDefault();
}
