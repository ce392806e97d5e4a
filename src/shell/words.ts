import { formatNumber } from '../platform/language.js';
import { until } from '../platform/observe.js';
import { TITLE_MESSAGES } from './messages.js';
import type { Shell } from './shell.js';

export type Blanks = Record<string, string | number>;

/** Every text that the player sees or hears, with the host's replacements and the page's number format. */
export class Words {
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get all(): Record<string, string> {
    const { game, loader, config } = this.#shell;
    return { ...TITLE_MESSAGES, ...loader.engine?.messages, ...game.messages, ...config.options.messages };
  }

  connect(signal: AbortSignal): void {
    const { host } = this.#shell;
    const observer = until(signal, new MutationObserver(() => host.requestUpdate()));
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
  }

  /** A message with its `{blanks}` filled in. */
  text(key: string, blanks: Blanks = {}): string {
    return (this.all[key] ?? key).replace(/{(\w+)}/g, (blank, name: string) => {
      const value = Object.hasOwn(blanks, name) ? blanks[name]! : blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return formatNumber(this.#shell.host, value, options);
  }
}
