import { reflect } from '../element/attributes.js';
import { LINK } from '../element/tags.js';
import { CompanionElement } from './companion-element.js';

/**
 * The panel that shows while a game is paused. A game has one by default. One written as the game's
 * child, or placed elsewhere with `for`, takes its place.
 *
 * @tag pause-overlay
 * @attr {boolean} open - Set by the overlay while the game is paused, for styling. Writing it does nothing.
 * @slot - The host's own content, shown under the heading.
 * @fires {CustomEvent<EventDetail>} resume-request - The player pressed Resume. Cancelable.
 * @fires {StartRequestEvent} start-request - The player pressed Restart. Cancelable, and `waitUntil(promise)` delays the run.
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
 * @csspart busy - The Restart button, while its run is awaited.
 * @csspart locked - What stands in its place while the game is `locked`.
 * @csspart error - Why it started no run.
 * @csspart menu-button - The Menu button.
 * @csspart mute-button - The Mute button.
 * @csspart music-button - The Music button, in a mode that has a tune.
 * @csspart controls-button - The Controls button.
 * @csspart controls-panel - The Controls panel, which takes the pause panel's place.
 * @csspart input - Each input on it, with its keys or buttons.
 * @csspart choice - Each button of its assists.
 * @csspart chosen - The one that is picked.
 * @csspart done-button - Its Done button.
 */
export class PauseOverlay extends CompanionElement {
  /** @internal */
  protected static override reflected = ['for', 'heading', 'controls'];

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
    return this[LINK]?.open ?? false;
  }

  /** Moves focus to the Resume button. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.primary')?.focus(options);
  }

  protected override updated(): void {
    this.toggleAttribute('open', this.open);
  }
}
