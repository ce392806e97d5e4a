import type { Problem } from '../core/settings.js';
import { toAttribute } from './attributes.js';
import type { GameErrorDetail } from './events.js';

/** With an attribute, it is an error. Without, it is only worth a warning. */
export type Finding = Pick<GameErrorDetail, 'message' | 'attribute' | 'value'>;

/** The inside of an element, through which it speaks to its host. */
export interface Complainant {
  host: Element;
  warn(message: string): void;
  fail(error: Omit<GameErrorDetail, 'game' | 'time'>): void;
}

export const toFinding = ({ name, value, message }: Problem): Finding => ({
  attribute: toAttribute(name),
  value,
  message: `${message} The default is used.`,
});

/** Tells the host, once, of each thing that is wrong with what it wrote. */
export class Diagnostics {
  readonly #owner: Complainant;
  readonly #find: () => Finding[];
  #reported: string[] = [];
  #timer?: number;

  constructor(owner: Complainant, find: () => Finding[]) {
    this.#owner = owner;
    this.#find = find;
  }

  /** Judges after the current task, so that a group can be set one member at a time. */
  check(): void {
    clearTimeout(this.#timer);
    if (this.#reported.length || this.#find().length) this.#timer = setTimeout(() => this.#report());
  }

  #report(): void {
    const owner = this.#owner;
    if (!owner.host.isConnected) return;
    const findings = this.#find();
    const fresh = findings.filter(({ message }) => !this.#reported.includes(message));
    this.#reported = findings.map(({ message }) => message);
    for (const finding of fresh) {
      if (finding.attribute) owner.fail({ kind: 'attribute', ...finding });
      else owner.warn(finding.message);
    }
  }
}
