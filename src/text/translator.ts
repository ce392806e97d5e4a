import { formatNumber } from './language.js';
import { until } from '../element/observe.js';

export type Blanks = Record<string, string | number>;

type Tables = (Record<string, string> | undefined)[];

/** Every text that the player sees or hears, with the host's replacements and the page's number format. */
export class Translator {
  readonly #host: Element;
  readonly #tables: () => Tables;

  /** The first table that has a key gives its text. */
  constructor(host: Element, tables: () => Tables) {
    this.#host = host;
    this.#tables = tables;
  }

  connect(signal: AbortSignal, onLanguageChange: () => void): void {
    const host = this.#host;
    const observer = until(signal, new MutationObserver(onLanguageChange));
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
  }

  find(key: string): string | undefined {
    return this.#tables().find((table) => table && Object.hasOwn(table, key))?.[key];
  }

  /** A message with its `{blanks}` filled in. */
  text(key: string, blanks: Blanks = {}): string {
    return (this.find(key) ?? key).replace(/{(\w+)}/g, (blank, name: string) => {
      const value = Object.hasOwn(blanks, name) ? blanks[name]! : blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return formatNumber(this.#host, value, options);
  }
}
