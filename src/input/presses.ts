/** A click listener. A link or a label around the element does not act on that click too. */
export const onClick = (act: (event: MouseEvent) => unknown) => (event: MouseEvent) => {
  event.preventDefault();
  act(event);
};

/** Keeps a key that was already down from pressing a button that has just taken focus. */
export const ignoreHeldKey = (event: KeyboardEvent) =>
  event.repeat && /^( |Enter)$/.test(event.key) && event.preventDefault();
