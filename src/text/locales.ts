// The languages that a page has loaded. A language's script and an element's may share no module, and may come from
// different releases, so they meet on the document. Nothing that passes between them may change.

/** Texts by message key. A text may have `{blanks}`, and plural forms beside it, such as `<key>.one`. */
export type Messages = Record<string, string>;

export interface Locale {
  /** A language alone, with no region. */
  language: string;
  direction: 'ltr' | 'rtl';
  /** Each element's texts under its tag, and under `games` those that every game shares. */
  sections: Record<string, Messages | undefined>;
}

/** Fired on the document when a language arrives. */
export const LOCALE_ADDED = 'sling-shooter:locale-added';

const LOCALES: unique symbol = Symbol.for('sling-shooter.locales');

/** A server has none. */
const page = () => globalThis.document as (Document & { [LOCALES]?: Locale[] }) | undefined;

export function addLocale(locale: Locale): void {
  const document = page();
  // Lit's server renderer has a document, but no page.
  if (!document?.defaultView) return;
  (document[LOCALES] ??= []).push(locale);
  document.dispatchEvent(new document.defaultView.Event(LOCALE_ADDED));
}

/** A `lang` without its script and region. */
export const languageOf = (lang: string): string => lang.trim().toLowerCase().split(/[-_]/)[0]!;

/** Those that fit a `lang`. There are several if several releases have loaded theirs. */
export function localesFor(lang = ''): Locale[] {
  const language = languageOf(lang);
  return page()?.[LOCALES]?.filter((locale) => locale.language === language) ?? [];
}
