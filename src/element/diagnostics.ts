// Tells a host what is wrong with what it wrote.
import type { Problem } from '../core/settings.js';
import { toAttribute } from './attributes.js';
import type { ErrorReporter, GameErrorDetail } from './events.js';

/** With an attribute, it is an error. Without, it is only worth a warning. */
export type Diagnostic = Pick<GameErrorDetail, 'message' | 'attribute' | 'value'>;

export const unusableValue = ({ name, value, message }: Problem): Diagnostic => ({
  attribute: toAttribute(name),
  value,
  message: `${message} The default is used.`,
});

/** Reports each of an element's diagnostics once. */
export class Diagnostics {
  readonly #host: Element;
  readonly #reporter: ErrorReporter;
  readonly #validate: () => Diagnostic[];
  #reported: string[] = [];
  #timer?: number;

  constructor(host: Element, reporter: ErrorReporter, validate: () => Diagnostic[]) {
    this.#host = host;
    this.#reporter = reporter;
    this.#validate = validate;
  }

  /** Judges after the current task, so that a group can be set one member at a time. */
  check(): void {
    clearTimeout(this.#timer);
    if (this.#reported.length || this.#validate().length) this.#timer = setTimeout(() => this.#report());
  }

  #report(): void {
    if (!this.#host.isConnected) return;
    const diagnostics = this.#validate();
    const fresh = diagnostics.filter(({ message }) => !this.#reported.includes(message));
    this.#reported = diagnostics.map(({ message }) => message);
    for (const diagnostic of fresh) {
      if (diagnostic.attribute) this.#reporter.fail({ kind: 'attribute', ...diagnostic });
      else this.#reporter.warn(diagnostic.message);
    }
  }
}
