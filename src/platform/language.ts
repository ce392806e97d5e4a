/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element: Element | undefined): string | undefined {
  if (!element) return;
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

export function formatNumber(element: Element, value: number, options?: Intl.NumberFormatOptions): string {
  try {
    return value.toLocaleString(languageOf(element)?.replace('_', '-') || undefined, options);
  } catch {
    // A page's `lang` need not be a valid language tag.
    return value.toLocaleString(undefined, options);
  }
}
