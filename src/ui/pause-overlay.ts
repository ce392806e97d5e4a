import { html, nothing } from 'lit';
import { reflect } from '../platform/attributes.js';
import { icon, ICONS } from './icons.js';
import { ignoreHeldKey, isPauseKey } from './keyboard.js';
import { LINK, type Control, type Link } from './link.js';
import { muteButton } from './mute-button.js';
import { renderControl } from './overlay-control.js';
import { PartElement } from './part-element.js';
import styles from './pause-overlay.css?inline';

/**
 * The panel that shows while a game is paused. A game has one by default. One written as the game's
 * child, or placed elsewhere with `for`, takes its place.
 *
 * @tag pause-overlay
 * @slot - The host's own content, shown under the heading.
 * @fires {CustomEvent<EventDetail>} resume-request - The player pressed Resume. Cancelable.
 * @fires {CustomEvent<EventDetail>} start-request - The player pressed Restart. Cancelable.
 * @fires {CustomEvent<EventDetail>} reset-request - The player pressed Menu. Cancelable.
 * @fires {CustomEvent<MuteRequestDetail>} mute-request - The player pressed Mute. Cancelable.
 * @fires {CustomEvent<ConfigRequestDetail>} config-request - The player changed a control. Cancelable.
 * @csspart panel - The panel.
 * @csspart pause-panel - The panel, by a name that the game-over panel does not share.
 * @csspart heading - The heading.
 * @csspart control - Each labelled control.
 * @csspart button - Each button.
 * @csspart resume-button - The Resume button.
 * @csspart restart-button - The Restart button.
 * @csspart menu-button - The Menu button.
 * @csspart mute-button - The Mute button.
 */
export class PauseOverlay extends PartElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'for', 'heading'];
  }

  constructor() {
    super(styles, ['heading', 'controls']);
  }

  /** Replaces the heading, which is otherwise the game's `paused` message. */
  get heading(): string {
    return this.getAttribute('heading')?.trim() ?? '';
  }

  set heading(text: string | null | undefined) {
    reflect(this, 'heading', text);
  }

  /** The game's attributes that the player may change here, such as `spawn-interval red-chance width`. */
  get controls(): string {
    return this.getAttribute('controls') ?? '';
  }

  set controls(attributes: string | null | undefined) {
    reflect(this, 'controls', attributes);
  }

  /** Whether the game is paused. Reflected as the attribute `open`. */
  get open(): boolean {
    return this[LINK]?.phase === 'paused';
  }

  /** Moves focus to the Resume button. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.primary')?.focus(options);
  }

  protected override updated(): void {
    this.toggleAttribute('open', this.open);
  }

  #onKey(event: KeyboardEvent, link: Link): void {
    // In a dialog, Escape paused the run; pressed again, it must be free to close the dialog.
    const closesDialog =
      event.key === 'Escape' && event.composedPath().some((node) => (node as Element).localName === 'dialog');
    if (!isPauseKey(event) || closesDialog) return;
    event.preventDefault();
    link.request(this, 'resume-request');
  }

  protected override render() {
    const link = this[LINK];
    if (!link || !this.open) return nothing;
    const { inside, messages, controls, request } = link;
    const control = (item: Control) =>
      renderControl(item, (value) => request(this, 'config-request', { attribute: item.attribute, value }));
    return html`<div
      class="root ${inside ? 'screen' : ''}"
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, link)}
    >
      <div class="panel" part="panel pause-panel" role="dialog" aria-labelledby="heading">
        <h2 id="heading" part="heading">${this.heading || messages.paused}</h2>
        <slot></slot>
        <button
          class="primary"
          part="button resume-button"
          @keydown=${ignoreHeldKey}
          @click=${() => request(this, 'resume-request')}
        >
          ${icon(ICONS.play)}${messages.resume}
        </button>
        <div class="row">
          <button part="button restart-button" @click=${() => request(this, 'start-request')}>
            ${messages.restart}
          </button>
          <button part="button menu-button" @click=${() => request(this, 'reset-request')}>
            ${messages.menu}
          </button>
          ${muteButton(this, link)}
        </div>
        ${controls.map(control)}
        ${controls.some(({ deferred }) => deferred) ? html`<p class="note" id="note">${messages['next-run']}</p>` : nothing}
      </div>
    </div>`;
  }
}
