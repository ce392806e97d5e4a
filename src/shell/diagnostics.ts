import { readValues } from '../core/settings.js';
import { toAttribute, wordsOf } from '../platform/attributes.js';
import type { GameErrorDetail } from './events.js';
import { nearMiss } from './near-miss.js';
import type { Shell } from './shell.js';

/** With an attribute, it is an error. Without, it is only worth a warning. */
type Finding = Pick<GameErrorDetail, 'message' | 'attribute' | 'value'>;

/** Tells the host, once, of each thing that is wrong with what it wrote. */
export class Diagnostics {
  readonly #shell: Shell;
  #reported: string[] = [];
  #timer?: number;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Judges after the current task, so that a group can be set one member at a time. */
  check(): void {
    clearTimeout(this.#timer);
    if (this.#reported.length || this.#find().length) this.#timer = setTimeout(() => this.#report());
  }

  #report(): void {
    const shell = this.#shell;
    if (!shell.host.isConnected) return;
    const findings = this.#find();
    const fresh = findings.filter(({ message }) => !this.#reported.includes(message));
    this.#reported = findings.map(({ message }) => message);
    for (const finding of fresh) {
      if (finding.attribute) shell.fail({ kind: 'attribute', ...finding });
      else shell.warn(finding.message);
    }
  }

  #find(): Finding[] {
    const { host, game, config, parts } = this.#shell;
    const attributes = Object.keys(config.table).map(toAttribute);
    const { problems, ignored } = config.resolve();
    const findings: Finding[] = [
      ...problems,
      ...readValues(game.attributes, config.given, toAttribute).problems,
    ].map(({ name, value, message }) => ({
      attribute: toAttribute(name),
      value,
      message: `${message} The default is used.`,
    }));
    if (ignored.length)
      findings.push({ message: `This mode ignores ${ignored.map(toAttribute).join(', ')}.` });

    const lists = {
      show: ['score', 'best', 'health', 'time', ...game.readouts],
      position: ['top', 'bottom'],
      controls: attributes,
    };
    for (const element of [host, ...parts.written]) {
      const known = element === host ? attributes : [...attributes, ...Object.keys(lists), 'heading'];
      for (const { name, value } of element.attributes) {
        const meant = nearMiss(name, known);
        if (meant) findings.push({ message: `There is no attribute "${name}". Did you mean "${meant}"?` });
        const accepted = element !== host && Object.hasOwn(lists, name) && lists[name as keyof typeof lists];
        const odd = accepted && wordsOf(value).find((word) => !accepted.includes(word));
        if (!odd) continue;
        const message = `${name}="${value}" has the unknown word "${odd}". It accepts ${accepted.join(', ')}.`;
        findings.push({ attribute: name, value, message });
      }
    }
    return findings;
  }
}
