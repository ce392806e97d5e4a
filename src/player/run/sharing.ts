import { html, nothing } from 'lit';
import type { Shell } from '../shell.js';
import type { Session } from './session.js';

/** The Share button of a finished run. */
export class Sharing {
  readonly #session: Session;
  readonly #shell: Shell;
  #stage: 'offered' | 'shown' | 'copied' = 'offered';

  constructor(session: Session, shell: Shell) {
    this.#session = session;
    this.#shell = shell;
  }

  get #text(): string {
    const { translator } = this.#shell;
    const { seed, run } = this.#session;
    return translator.text('share.text', {
      title: translator.text('title'),
      seed,
      score: run.score,
      ...run.simulation.stats(),
    });
  }

  render() {
    const label = this.#shell.translator.text(this.#stage === 'copied' ? 'share.copied' : 'share');
    return html`<button part="button share-button" @click=${() => this.#share()}>${label}</button>
      ${this.#stage === 'offered' ? nothing : html`<p class="shared" part="share-text">${this.#text}</p>`}`;
  }

  /** The system's share sheet, or else the clipboard. The text shows too, since a frame may allow neither. */
  async #share(): Promise<void> {
    const { host, translator } = this.#shell;
    const text = this.#text;
    if (!this.#shell.emit('share-request', { text })) return;
    this.#stage = 'shown';
    host.requestUpdate();
    try {
      await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or it is still open from their last press.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      if (copied) this.#stage = 'copied';
      // Cleared first, or it would be added to the result that was announced last.
      this.#session.notices.announce('');
      this.#session.notices.announce(copied ? translator.text('share.copied') : text);
    }
  }
}
