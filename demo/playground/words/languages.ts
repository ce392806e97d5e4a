/** The languages that the games have texts for. Any other is offered too, and its texts are the visitor's to write. */
export const SHIPPED = ['en'];

export const OTHERS = (
  'ar bg bn ca cs da de de-CH el es es-MX et fa fi fr fr-CA he hi hr hu id it ja ko lt lv ms nb nl pl pt-BR pt-PT ' +
  'ro ru sk sl sr sv sw th tr uk ur vi zh-Hans zh-Hant'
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
