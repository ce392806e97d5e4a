import { html, nothing } from 'lit';
import fair from './art/lobby.svg?markup';
import type { EventDetail } from '../core/events.js';
import type { ValuesOf } from '../core/settings.js';
import { BaseElement, whenRemoved, whileConnected } from '../element/base-element.js';
import { Diagnostics } from '../element/diagnostics.js';
import { download } from '../element/download.js';
import { Emitter } from '../element/events.js';
import { FocusManager, isFromGesture } from '../element/focus.js';
import { Presence } from '../element/presence.js';
import { Sizing } from '../element/sizing.js';
import themeStyles from '../element/theme.css?inline';
import { whenGamepadArrives } from '../gamepad/arrival.js';
import { PressGuard } from '../input/press-guard.js';
import { SavedDocument } from '../storage/saved-document.js';
import { Store } from '../storage/store.js';
import { Translator } from '../text/translator.js';
import { lobbyAttributes } from './attributes.js';
import { cabinetOf, GAME_TAGS } from './catalogue.js';
import { readConfiguration, validateAttributes, type Configuration } from './configuration.js';
import styles from './lobby.css?inline';
import type { MainScene } from './main/lobby-main.js';
import { MESSAGES } from './messages.js';
import { renderOpeningScene } from './opening-scene.js';
import { SceneLoader } from './scene-loader.js';
import { SCENE_FORMAT } from './scene-state.js';

export const NATURAL_SIZE = { width: 390, height: 720 };

export interface ArcadeLobby extends ValuesOf<typeof lobbyAttributes> {}

/**
 * A portrait home screen for the games, with live weather. The games' events bubble out through it.
 *
 * @tag arcade-lobby
 * @slot - Games to use with their own attributes. Other children are not shown.
 * @slot logo - Replaces the logo in the opening scene.
 * @slot weather-logo - The weather provider's logo, shown in the link that credits it.
 * @fires {CustomEvent<EventDetail>} lobby-exit - The player pressed Exit, or with `history` went Back to the opening.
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
 * @csspart question-panel - The window that asks before a run is left.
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
 * @csspart leave-button - Leave, which gives up the run.
 * @csspart stay-button - Stay, which goes back to the paused run.
 * @csspart previous-button - Previous game.
 * @csspart next-button - Next game.
 * @csspart scroll-button - Stop scrolling and Start scrolling.
 * @csspart reset-button - Reset window.
 * @csspart undo-button - Undo, after a card was removed or the window reset.
 */
export class ArcadeLobby extends BaseElement {
  static {
    this.defineProperties(lobbyAttributes, (element: ArcadeLobby, name) => {
      const values: Record<string, unknown> = element.#config.options;
      return values[name];
    });
  }

  /** The main scene, while the player is in it. */
  #scene?: MainScene;
  /** Whether it is on screen, in a tab that shows. */
  #isVisible = false;
  #cachedConfig?: Configuration;
  #checkedConfig?: Configuration;

  readonly #events = new Emitter<{ 'lobby-exit': EventDetail }>(this, 'arcade-lobby');
  readonly #translator = new Translator(this, {
    replacements: () => this.#config.options.messages,
    sections: ['arcade-lobby'],
    english: () => [MESSAGES],
  });
  readonly #sizing = new Sizing(this, NATURAL_SIZE, () => this.#config.options);
  readonly #diagnostics = new Diagnostics(this, this.#events, () => validateAttributes(this, this.#config));

  readonly #store = new Store({
    attributes: () => this.#config.options,
    onProblem: (message) => this.#events.fail({ kind: 'storage', message }),
  });

  readonly #state = new SavedDocument(this.#store, SCENE_FORMAT, () => this.requestUpdate());

  readonly #guard = new PressGuard(this);

  readonly #focus = new FocusManager(this, {
    target: () =>
      this.#scene ? this.#scene.focusTarget : this.renderRoot?.querySelector<HTMLElement>('.primary'),
    renderNow: () => {
      this.renderNow();
      this.#guard.screenChanged();
    },
  });

  readonly #loader: SceneLoader = new SceneLoader(
    {
      host: this,
      config: () => this.#config,
      translator: this.#translator,
      store: this.#store,
      state: this.#state,
      errors: this.#events,
      focus: this.#focus,
      onExit: () => {
        this.#leave(true);
        this.#events.emit('lobby-exit');
      },
    },
    () => this.renderNow(),
  );

  constructor() {
    super();
    new Presence(this, {
      visible: () => this.#setVisible(true),
      absent: (reason) => {
        if (reason !== 'blur') this.#setVisible(false);
      },
    });
    whileConnected(this, (signal) => {
      // Children can be games, and any attribute can be a misspelling of ours.
      const observer = new MutationObserver(() => this.#attributesChanged());
      observer.observe(this, { attributes: true, childList: true });
      signal.addEventListener('abort', () => observer.disconnect());
      this.#attributesChanged();
    });
    whenRemoved(this, () => this.#setVisible(false));
    whenGamepadArrives(this, this.#events, async (readPads) => {
      const { listenToGamepad } = await download(() => import('./gamepad.js'));
      const hasFocus = () => this.#focus.isWithin && !this.#scene?.isFocusInGame;
      listenToGamepad({ host: this, readPads, hasFocus, goBack: () => this.#scene?.stepBack() });
    });
  }

  /** Restores the main scene for a new visitor and returns to the opening. The games' records are kept. */
  reset(): void {
    this.#leave(this.#focus.isWithin);
    this.#state.clear();
  }

  /** Moves focus to the open window or game, or else to the scene's main button. */
  override focus(): void {
    this.#focus.land();
  }

  override attributeChangedCallback(): void {
    this.#attributesChanged();
    this.#sizing.apply();
  }

  /** @internal */
  protected get styleTexts(): string[] {
    return [themeStyles, styles, ...(this.#scene?.styles ?? [])];
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.#scene?.willUpdate();
  }

  /** The whole shadow tree, back to front. */
  protected override render() {
    const scene = this.#scene;
    const { language, direction } = this.#translator;
    return html`<div class="box" tabindex="-1">
      <div class="root ${scene ? 'inside' : ''}" lang=${language} dir=${direction ?? nothing}>
        <div class="unseen" aria-hidden="true">${GAME_TAGS.map((tag) => cabinetOf(tag).art)}</div>
        <div class="fair" aria-hidden="true">${fair}</div>
        ${scene ? scene.render() : renderOpeningScene(this.#translator, this.#loader, () => this.#enter())}
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.#scene?.updated(this.#isVisible);
    if (this.#config === this.#checkedConfig || !this.isConnected) return;
    this.#checkedConfig = this.#config;
    this.#diagnostics.check();
  }

  get #config(): Configuration {
    this.#cachedConfig ??= readConfiguration(this);
    return this.#cachedConfig;
  }

  #attributesChanged(): void {
    this.#cachedConfig = undefined;
    this.requestUpdate();
  }

  #setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.requestUpdate();
  }

  #enter(): void {
    void this.#loader.load((scene) => {
      // Safari does not focus a button that is clicked.
      const takesFocus = this.#focus.isWithin || isFromGesture();
      scene.open();
      this.#scene = scene;
      this.#focus.showScreen(takesFocus);
    });
  }

  /** Stops any game, sound and loading, and shows the opening scene. */
  #leave(takesFocus: boolean): void {
    this.#loader.cancel();
    // Or an open game would move focus to its own title screen as it closes.
    if (takesFocus) this.#focus.park();
    this.#scene?.close();
    this.#scene = undefined;
    this.#focus.showScreen(takesFocus);
  }
}
