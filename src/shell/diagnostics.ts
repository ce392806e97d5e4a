import { readValues } from '../core/settings.js';
import { toAttribute } from '../platform/attributes.js';
import type { GameErrorDetail } from './events.js';

import type { Shell } from './shell.js';

/** With an attribute, it is an error. Without, it is only worth a warning. */
export type Finding = Pick<GameErrorDetail, 'message' | 'attribute' | 'value'>;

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
    const { game, config, loader } = this.#shell;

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
    return [...findings, ...(loader.engine?.proofread(this.#shell) ?? [])];
  }
}
