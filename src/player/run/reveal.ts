/**
 * A `focusin` listener for a screen. Focus lands on the main button without scrolling, so as to leave the page
 * still. If the host's content has pushed that button out of a keyboard user's sight, this scrolls the screen alone.
 */
export function revealFocus({ target, currentTarget }: FocusEvent): void {
  const [button, screen] = [target, currentTarget] as [HTMLElement, HTMLElement];
  if (!button.matches('.primary:focus-visible')) return;
  // Offsets, since the panel is still scaled by its entrance. The extra is room for the focus ring.
  const hidden = button.offsetTop + button.offsetHeight + 24 - screen.clientHeight;
  screen.scrollTop = Math.max(screen.scrollTop, hidden);
}
