import { locales } from 'virtual:elements';
import { languageOf, localesFor } from '../../../src/text/locales.js';

/** The languages that the games have texts for. Any other is offered too, and its texts are the visitor's to write. */
export const SHIPPED = ['en', ...Object.keys(locales)];

/** The language whose file a `lang` needs, such as `de` for `de-CH`. English needs none. */
export const localeFileFor = (lang: string) => Object.keys(locales).find((name) => name === languageOf(lang));

/** Resolves once the preview has the texts for a `lang`, if there are any. */
export const loadLanguage = async (lang: string) => locales[localeFileFor(lang) ?? '']?.();

/** A text in a language that has been loaded. */
export function translationOf(lang: string, tag: string, key: string): string | undefined {
  const sections = localesFor(lang)[0]?.sections;
  return sections?.[tag]?.[key] ?? sections?.games?.[key];
}

/** Other languages, and regions of those above. */
export const OTHERS = (
  'bg bn ca cs da de-CH el es-MX et fa fi fr-CA he hi hr hu id lt lv ms nb pt-BR pt-PT ' +
  'ro ru sk sl sr sv sw th uk ur vi zh-Hans zh-Hant'
).split(' ');

const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Syrc', 'Thaa'];

function localeOf(language: string) {
  try {
    return new Intl.Locale(language);
  } catch {
    // A link can say anything.
    return undefined;
  }
}

/** `rtl` for a language that needs it. */
export const directionOf = (language: string) =>
  RIGHT_TO_LEFT.includes(localeOf(language)?.maximize().script ?? '') ? 'rtl' : undefined;

const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export const nameOf = (language: string) => names.of(localeOf(language)?.baseName ?? 'und') ?? language;
