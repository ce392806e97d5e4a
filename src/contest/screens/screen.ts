// What the parts of the element's card share.
import { html, nothing } from 'lit';
import type { Host } from '../../element/base-element.js';
import type { Translator } from '../../text/translator.js';
import type { Refusal } from '../api.js';
import type { Contest } from '../contest.js';
import type { CONTEST_MESSAGES } from '../messages.js';

type Unprefixed<Key> = Key extends `contest.${infer Name}` ? Name : never;
export type MessageName = Unprefixed<keyof typeof CONTEST_MESSAGES>;

/** Where a press can fail, and so where the reason shows. */
type Place = 'board' | 'form' | 'footer';

/** The words of one contest's card, and what has come of the player's last press on it. */
export class Screen {
  readonly host: Host;
  readonly translator: Translator;
  readonly contest: Contest;
  /** Says that the last press did its work. */
  confirmation?: MessageName;
  /** The text that is on the clipboard. */
  copied?: string;
  #failure?: { place: Place; refusal: Refusal };
  #busyPlace?: Place;

  constructor(host: Host, translator: Translator, contest: Contest) {
    this.host = host;
    this.translator = translator;
    this.contest = contest;
  }

  text(name: MessageName, blanks?: Record<string, string | number>): string {
    return this.translator.text(`contest.${name}`, blanks);
  }

  /** The server words its own refusals for the player. */
  explain({ reason, text }: Refusal): string {
    return reason && text ? text : this.text('unreachable');
  }

  /** A button is never `disabled`, so that it keeps the player's focus. */
  button(name: MessageName, press: (event: Event) => void, kind = '') {
    return html`<button type="button" class=${kind} part="button ${name}-button" @click=${press}>
      ${this.text(name)}
    </button>`;
  }

  /** Does what a press asks of the server. Further presses there are ignored meanwhile. */
  async act(place: Place, work: () => Promise<void>): Promise<void> {
    if (this.#busyPlace === place) return;
    this.#busyPlace = place;
    this.clear();
    this.host.requestUpdate();
    try {
      await work();
    } catch (error) {
      this.#failure = { place, refusal: error as Refusal };
    }
    this.#busyPlace = undefined;
    this.host.requestUpdate();
  }

  /** For `aria-busy`. */
  isBusy(place: Place): boolean {
    return this.#busyPlace === place;
  }

  failureAt(place: Place): Refusal | undefined {
    return this.#failure?.place === place ? this.#failure.refusal : undefined;
  }

  /** Forgets what came of the last press. */
  clear(): void {
    this.#failure = undefined;
    this.confirmation = undefined;
  }

  renderFailure(place: Place) {
    const refusal = this.failureAt(place);
    if (!refusal) return nothing;
    return html`<p class="note problem" part="error" role="alert">${this.explain(refusal)}</p>`;
  }

  /** Where the clipboard is refused, as in many frames, the text is selected for the player to copy. */
  async copy(text: string, select: () => void): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.copied = text;
      this.host.requestUpdate();
    } catch {
      select();
    }
  }

  /** Resolves with a part of the card once it has been rendered and given focus. */
  async focus<Target extends HTMLElement>(selector: string): Promise<Target | null> {
    this.host.requestUpdate();
    await this.host.updateComplete;
    const target = this.host.shadowRoot!.querySelector<Target>(selector);
    target?.focus();
    return target;
  }
}
