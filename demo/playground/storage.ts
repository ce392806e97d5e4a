// The preview saves under a key of its own, and forgets it for each scene. Otherwise a pick from the front page or
// from an earlier visit, such as Daily, would change the run behind the controls' back.
const KEY = 'playground';

export function forgetSavedData() {
  try {
    const isOurs = (key: string) => key.startsWith('sling-shooter:') && key.endsWith(`:${KEY}`);
    for (const key of Object.keys(localStorage).filter(isOurs)) localStorage.removeItem(key);
  } catch {
    // Storage that is blocked remembers nothing.
  }
}

/** Gives an element the preview's key, unless the visitor has given it another. */
export function keepApart(element: Element) {
  if (!element.hasAttribute('storage-key')) element.setAttribute('storage-key', KEY);
}

/** An attribute's text as the visitor set it, or null. */
export function textOf(element: Element, name: string) {
  const text = element.getAttribute(name);
  return name === 'storage-key' && text === KEY ? null : text;
}
