import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Texts by message key. A text may have `{blanks}`. */
export type Messages = Record<string, string>;

/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  const language = element.closest('[lang]')?.getAttribute('lang');
  return language ?? languageOf((element.getRootNode() as ShadowRoot).host);
}

function createNumberFormat(language?: string, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(language?.replace('_', '-') || undefined, options);
  } catch {
    // A page's `lang` need not be a valid language tag.
    return new Intl.NumberFormat(undefined, options);
  }
}

/** Making a format takes far longer than using it. */
const numberFormats: Record<string, Intl.NumberFormat> = {};

/** Every text that the player sees or hears, with the host's replacements and the page's number format. */
export class Translator implements ReactiveController {
  readonly #host: Element & ReactiveControllerHost;
  readonly #tables: () => (Messages | undefined)[];
  #observer?: MutationObserver;

  /** The first table that has a key gives its text. */
  constructor(host: Element & ReactiveControllerHost, tables: () => (Messages | undefined)[]) {
    this.#host = host;
    this.#tables = tables;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    this.#observer ??= new MutationObserver(() => host.requestUpdate());
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  find(key: string): string | undefined {
    return this.#tables().find((table) => table && Object.hasOwn(table, key))?.[key];
  }

  /** A message with its `{blanks}` filled in. */
  text(key: string, blanks: Record<string, string | number> = {}): string {
    return (this.find(key) ?? key).replace(/{(\w+)}/g, (blank, name: string) => {
      const value = Object.hasOwn(blanks, name) ? blanks[name]! : blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    const language = languageOf(this.#host);
    const key = JSON.stringify([language, options]);
    numberFormats[key] ??= createNumberFormat(language, options);
    return numberFormats[key].format(value);
  }

  /** Whole seconds as m:ss. */
  clock(seconds: number): string {
    return `${this.number(Math.floor(seconds / 60))}:${this.number(seconds % 60, { minimumIntegerDigits: 2 })}`;
  }
}
