import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { languageOf, LOCALE_ADDED, localesFor, type Locale, type Messages } from './locales.js';

export type { Messages };

type Blanks = Record<string, string | number>;

const BLANK = /{(\w+)}/g;

/** An element, then the host of the shadow root that holds it, and so on outwards. */
function outwardsFrom(element: Element | undefined): Element[] {
  return element ? [element, ...outwardsFrom((element.getRootNode() as ShadowRoot).host)] : [];
}

/** A page's `lang` need not be a valid language tag. */
function validTag(lang?: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang?.replace('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Making one of these takes far longer than using it. */
const numberFormats: Record<string, Intl.NumberFormat> = {};
const pluralRules: Record<string, Intl.PluralRules> = {};

/** The plural category of a text's last number, which in "1 of 6 cities" is the one that the noun follows. */
function categoryOf(text: string, blanks: Blanks, language = ''): Intl.LDMLPluralRule | undefined {
  const values = [...text.matchAll(BLANK)].map(([, name]) => blanks[name!]);
  const count = values.findLast((value) => typeof value === 'number');
  if (count === undefined) return undefined;
  pluralRules[language] ??= new Intl.PluralRules(validTag(language));
  return pluralRules[language].select(count);
}

export interface TranslatorOptions {
  /** The host's `messages`, which win over all else. */
  replacements(): Messages;
  /** The sections of a language that serve this element. An earlier one wins. */
  sections: string[];
  /** The element's own texts. An earlier table wins. */
  english(): Messages[];
  /** The texts of a game that we ship no language for, by language. */
  translations?: Record<string, Messages | undefined>;
  /** Called when the language has changed, for what a render does not bring up to date. */
  onChange?(): void;
}

/** Every text that the player sees or hears: the host's, else the loaded language's, else the English. */
export class Translator implements ReactiveController {
  readonly #host: Element & ReactiveControllerHost;
  readonly #options: TranslatorOptions;
  #observer?: MutationObserver;

  constructor(host: Element & ReactiveControllerHost, options: TranslatorOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener(LOCALE_ADDED, this.#changed);
    this.#observer ??= new MutationObserver((records) => {
      const around = outwardsFrom(this.#host);
      if (records.some(({ target }) => around.some((element) => target.contains(element)))) this.#changed();
    });
    for (const element of outwardsFrom(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
  }

  hostDisconnected(): void {
    document.removeEventListener(LOCALE_ADDED, this.#changed);
    this.#observer?.disconnect();
  }

  /** The nearest `lang`, looking out through shadow roots. */
  get pageLanguage(): string | undefined {
    const marked = outwardsFrom(this.#host).map((element) => element.closest('[lang]'));
    return marked.find(Boolean)?.getAttribute('lang') ?? undefined;
  }

  /** What the texts are written in, for the `lang` around them. A host's own are taken to be in the page's language. */
  get language(): string {
    const { pageLanguage } = this;
    const isReplaced = Object.keys(this.#options.replacements()).length > 0;
    const fitsPage = isReplaced || languageOf(pageLanguage ?? '') === 'en';
    return localesFor(pageLanguage)[0]?.language ?? ((fitsPage && pageLanguage) || 'en');
  }

  /** For the `dir` around the texts. Without a loaded language, the page decides. */
  get direction(): Locale['direction'] | undefined {
    return localesFor(this.pageLanguage)[0]?.direction;
  }

  find(key: string): string | undefined {
    return this.#sourceOf(key)?.messages[key];
  }

  /** A message with its `{blanks}` filled in. A plural form counts only in the table that gives the message. */
  text(key: string, blanks: Blanks = {}): string {
    const { messages, language } = this.#sourceOf(key) ?? { messages: { [key]: key } };
    const category = categoryOf(messages[key]!, blanks, language);
    const text = (category && messages[`${key}.${category}`]) ?? messages[key]!;
    return text.replace(BLANK, (blank, name: string) => {
      const value = Object.hasOwn(blanks, name) ? blanks[name]! : blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    const { pageLanguage } = this;
    const key = JSON.stringify([pageLanguage, options]);
    numberFormats[key] ??= new Intl.NumberFormat(validTag(pageLanguage), options);
    return numberFormats[key].format(value);
  }

  date(time: number, options: Intl.DateTimeFormatOptions): string {
    return new Date(time).toLocaleString(validTag(this.pageLanguage), options);
  }

  /** Whole seconds as m:ss. */
  clock(seconds: number): string {
    return `${this.number(Math.floor(seconds / 60))}:${this.number(seconds % 60, { minimumIntegerDigits: 2 })}`;
  }

  readonly #changed = (): void => {
    this.#host.requestUpdate();
    this.#options.onChange?.();
  };

  /** The first table that has a key. */
  #sourceOf(key: string): { messages: Messages; language?: string } | undefined {
    const { replacements, translations, sections, english } = this.#options;
    const { pageLanguage } = this;
    const locales = localesFor(pageLanguage);
    return [
      { messages: replacements(), language: pageLanguage },
      { messages: translations?.[languageOf(pageLanguage ?? '')] ?? {}, language: pageLanguage },
      ...sections.flatMap((name) =>
        locales.map((locale) => ({ messages: locale.sections[name] ?? {}, language: locale.language })),
      ),
      ...english().map((messages) => ({ messages, language: 'en' })),
    ].find(({ messages }) => Object.hasOwn(messages, key));
  }
}
