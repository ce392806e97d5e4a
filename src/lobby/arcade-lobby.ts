import type { ValuesOf } from '../core/settings.js';
import { defineProperties, toAttribute, upgradeProperties } from '../element/attributes.js';
import { adoptStyles } from '../element/styles.js';
import theme from '../element/theme.css?inline';
import { LINK } from '../ui/link.js';
import { lobbyAttributes } from './attributes.js';
import styles from './lobby.css?inline';
import { Lobby } from './lobby.js';

// Lit's templates without LitElement, whose reactive properties it would not use and has no bytes for.
// A server has no HTMLElement, but must be able to import this.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export interface ArcadeLobby extends ValuesOf<typeof lobbyAttributes> {}

/**
 * A portrait home screen for the games, with live weather. The games' events bubble out through it.
 *
 * @tag arcade-lobby
 * @slot - Games to use with their own attributes. Other children are not shown.
 * @slot logo - Replaces the logo in the opening scene.
 * @fires {CustomEvent<EventDetail>} lobby-exit - The player pressed Exit.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Something could not be used, loaded or saved, or there is no weather.
 * @cssprop [--game-accent=#ffc933] - The main buttons and the logo's lights.
 * @cssprop --game-accent-text - Text on the accent colour. By default dark or white, whichever reads better.
 * @cssprop --game-font - The font family of all text.
 * @cssprop [--game-panel=#fff8ea] - Windows, cards and plain buttons.
 * @cssprop [--game-text=#2b2150] - Text on them.
 * @cssprop [--game-background=#3b2a7a] - The night sky.
 * @csspart opening - The opening scene.
 * @csspart logo - The built-in logo.
 * @csspart progress - The circular progress bar.
 * @csspart error - The message after a failed load.
 * @csspart main - The main scene.
 * @csspart header - Its header.
 * @csspart carousel - The carousel.
 * @csspart cabinet - Each game's cabinet.
 * @csspart weather - The columns of cards.
 * @csspart weather-card - Each card.
 * @csspart attribution - The weather provider's credit.
 * @csspart game - The box around the open game.
 * @csspart veil - What lies behind an open window.
 * @csspart panel - Each window.
 * @csspart introduction-panel - The introduction window.
 * @csspart settings-panel - The settings window.
 * @csspart heading - A window's heading.
 * @csspart switch - Music and Sound effects.
 * @csspart button - Every plain button.
 * @csspart enter-button - Load Second Scene.
 * @csspart retry-button - Retry, after a game has failed to load.
 * @csspart exit-button - Exit.
 * @csspart back-button - Games, which leaves the open game.
 * @csspart settings-button - Settings.
 * @csspart introduction-button - Introduction.
 * @csspart close-button - Close.
 * @csspart previous-button - Previous game.
 * @csspart next-button - Next game.
 * @csspart scroll-button - Stop scrolling and Start scrolling.
 * @csspart reset-button - Reset window.
 */
export class ArcadeLobby extends Base {
  readonly #lobby = new Lobby(this);

  static {
    defineProperties(this.prototype, lobbyAttributes, (element, name) =>
      Reflect.get(element.#lobby.config.options, name),
    );
  }

  /** @internal */
  static get observedAttributes(): string[] {
    return Object.keys(lobbyAttributes).map(toAttribute);
  }

  /**
   * Marks the class as ours to another copy of the package.
   * @internal
   */
  get [LINK](): undefined {
    return undefined;
  }

  /** Restores the main scene for a new visitor and returns to the opening. The games' records are kept. */
  reset(): void {
    this.#lobby.entrance.leave();
    this.#lobby.state.restore();
  }

  /** Moves focus to the open window or game, or else to the scene's main button. */
  override focus(): void {
    this.#lobby.landFocus();
  }

  attributeChangedCallback(): void {
    this.#lobby.changed();
  }

  connectedCallback(): void {
    adoptStyles(this, theme, styles);
    upgradeProperties(this, Object.keys(lobbyAttributes));
    this.#lobby.connect();
  }

  /**
   * Safari alone keeps the last document's sheets, and then ignores changes to them.
   * @internal
   */
  adoptedCallback(): void {
    this.shadowRoot?.adoptedStyleSheets.splice(0);
  }

  disconnectedCallback(): void {
    this.#lobby.disconnect();
  }
}
