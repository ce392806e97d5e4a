const sheetsByWindow = new WeakMap<Window, Record<string, CSSStyleSheet>>();

/** A sheet for the element's present document, which need not be the one that it was made in. */
export function makeSheet(element: Element, css: string): CSSStyleSheet {
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/**
 * Adds shared styles to a shadow root, unless it has them. Constructed sheets pass a strict content
 * security policy, but are dropped when an element moves to another document, so call this on connecting.
 */
export function adoptStyles(element: Element, ...texts: string[]): void {
  const view = element.ownerDocument.defaultView;
  const adopted = element.shadowRoot?.adoptedStyleSheets;
  // Off the page, a run's sheets would get ahead of the base ones, and Safari would be late to apply any.
  if (!view || !adopted || !element.isConnected) return;
  const sheets = sheetsByWindow.get(view) ?? {};
  sheetsByWindow.set(view, sheets);
  for (const css of texts) {
    const sheet = (sheets[css] ??= makeSheet(element, css));
    if (!adopted.includes(sheet)) adopted.push(sheet);
  }
}
