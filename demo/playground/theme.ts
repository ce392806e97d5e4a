/** Whether a value ends where it should. An open quote or bracket would swallow the rest of the page's styles. */
function isClosed(value: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`a{--value:${value};--end:1}`);
  const [rule] = sheet.cssRules;
  return sheet.cssRules.length === 1 && (rule as CSSStyleRule).style.getPropertyValue('--end') === '1';
}

export const isFont = (property: string) => property === '--game-font';

/** What a custom property should be set to for this text, or undefined if it cannot be. */
export function themeValue(property: string, text: string): string | undefined {
  const kind = isFont(property) ? 'font-family' : 'color';
  // Brand guides write `E30613` and `Source Sans 3`, which CSS takes only with a `#` or in quotes.
  const mended = isFont(property) ? JSON.stringify(text) : `#${text}`;
  return [text, mended].find((value) => CSS.supports(kind, value) && isClosed(value));
}
