// An element's styles are constructed sheets, which pass a strict content security policy.

const sheetsByWindow = new WeakMap<Window, Map<string, CSSStyleSheet>>();

/** A sheet for the element's present document, which need not be the one that it was made in. */
export function makeSheet(element: Element, css: string): CSSStyleSheet {
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** The list of an element's sheets, while it is on a page. Off it, Safari would be late to apply any. */
export function adoptedSheetsOf(element: Element): CSSStyleSheet[] | undefined {
  const isOnPage = element.isConnected && element.ownerDocument.defaultView;
  return isOnPage ? element.shadowRoot?.adoptedStyleSheets : undefined;
}

/** Adds styles to an element's shadow root, unless it has them. All the elements in a window share the sheets. */
export function adoptStyles(element: Element, texts: string[]): void {
  const adopted = adoptedSheetsOf(element);
  if (!adopted) return;
  const view = element.ownerDocument.defaultView!;
  const sheets = sheetsByWindow.get(view) ?? new Map<string, CSSStyleSheet>();
  sheetsByWindow.set(view, sheets);
  for (const css of texts) {
    const sheet = sheets.get(css) ?? makeSheet(element, css);
    sheets.set(css, sheet);
    if (!adopted.includes(sheet)) adopted.push(sheet);
  }
}

/** Bare text inside a tag is fallback content. A slot that takes it can hide it only with the class `hides-text`. */
export const slotClassFor = (host: Element): string =>
  [...host.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent!.trim())
    ? 'hides-text'
    : '';
