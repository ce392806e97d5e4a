// Listeners for the buttons on a screen.

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** A click listener. A link or a label around the element does not act on that click too. */
export const onClick = (act: (event: MouseEvent) => unknown) => (event: MouseEvent) => {
  event.preventDefault();
  act(event);
};

/** Keeps a key that was already down from pressing a button that has just taken focus. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === ' ' || event.key === 'Enter')) event.preventDefault();
}
