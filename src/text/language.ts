/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element: Element | undefined): string | undefined {
  if (!element) return;
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? languageOf((element.getRootNode() as ShadowRoot).host)
  );
}

function formatFor(language?: string, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(language?.replace('_', '-') || undefined, options);
  } catch {
    // A page's `lang` need not be a valid language tag.
    return new Intl.NumberFormat(undefined, options);
  }
}

/** Making a format takes far longer than using it. */
const formats: Record<string, Intl.NumberFormat> = {};

export function formatNumber(element: Element, value: number, options?: Intl.NumberFormatOptions): string {
  const language = languageOf(element);
  return (formats[JSON.stringify([language, options])] ??= formatFor(language, options)).format(value);
}
