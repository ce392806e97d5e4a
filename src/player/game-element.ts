import { html } from 'lit';
import { modeOf } from '../core/modes.js';
import type { GameTypes, Phase, Snapshot } from '../core/simulation.js';
import { toProperty } from '../element/attributes.js';
import { BaseElement, IS_BROWSER, whenRemoved, whileConnected } from '../element/base-element.js';
import { Diagnostics, type Diagnostic } from '../element/diagnostics.js';
import { Emitter } from '../element/events.js';
import { FocusManager, isFromGesture } from '../element/focus.js';
import { Presence } from '../element/presence.js';
import { Sizing } from '../element/sizing.js';
import { slotClassFor } from '../element/styles.js';
import themeStyles from '../element/theme.css?inline';
import type { PressGuard } from '../input/press-guard.js';
import { watchTouch } from '../input/touch-device.js';
import { Records } from '../storage/records.js';
import { Store } from '../storage/store.js';
import { Translator, type Messages } from '../text/translator.js';
import { Companions } from './companions.js';
import { Configuration } from './configuration.js';
import type { GameDefinition } from './definition.js';
import styles from './game-element.css?inline';
import { Lifecycle } from './lifecycle.js';
import { Loader } from './loader.js';
import { connectToParent } from './parent-frame.js';
import { Picture } from './picture.js';
import { sendRequest } from './requests.js';
import type { Session } from './run/session.js';
import type { PlayerRequest, Screen } from './screens/buttons.js';
import { renderTitleScreen, TITLE_MESSAGES } from './screens/title-screen.js';
import { randomSeed } from './seed.js';

/**
 * The element that plays a game. It is the public face that every game shares, and joins the pieces behind it.
 *
 * @slot - A `<score-hud>` or a `<pause-overlay>` to replace the default. Other children are not shown.
 * @slot title - The host's own content on the title screen.
 * @slot game-over - The host's own content on the game-over screen, centred above the statistics.
 * @fires {CustomEvent<GameStartDetail>} game-start - A run began.
 * @fires {CustomEvent<ScoreDetail>} score - The score changed.
 * @fires {CustomEvent<DamageDetail>} damage - The player lost health.
 * @fires {CustomEvent<GamePauseDetail>} game-pause - The run paused.
 * @fires {CustomEvent<EventDetail>} game-resume - The run went on.
 * @fires {CustomEvent<AchievementDetail>} achievement - An achievement was earned. Once in each run that earns it.
 * @fires {CustomEvent<GameOverDetail>} game-over - The run ended. Never fired for one that is restarted or reset.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Something could not be used or loaded.
 * @fires {StartRequestEvent} start-request - The player pressed Play, Restart or Play again. Cancelable, and `waitUntil(promise)` delays the run.
 * @fires {CustomEvent<EventDetail>} pause-request - The player asked to pause. Cancelable.
 * @fires {CustomEvent<EventDetail>} resume-request - The player asked to resume. Cancelable.
 * @fires {CustomEvent<EventDetail>} reset-request - The player pressed Menu. Cancelable.
 * @fires {CustomEvent<MuteRequestDetail>} mute-request - The player pressed Mute. Cancelable.
 * @fires {CustomEvent<ConfigRequestDetail>} config-request - The player picked or changed a setting. Cancelable.
 * @cssprop [--game-accent=#ffc933] - The main buttons, and highlights on the field.
 * @cssprop --game-accent-text - Text on the accent colour. By default dark or white, whichever reads better.
 * @cssprop --game-font - The font family of all text, on the canvas too.
 * @cssprop [--game-panel=#fff8ea] - Panels, readouts and plain buttons.
 * @cssprop [--game-text=#2b2150] - Text on panels.
 * @cssprop [--game-title=#fff] - The title's letters.
 * @cssprop [--game-background=#58b7f2] - The sky.
 * @cssprop [--game-health=#f5455c] - The hearts.
 * @csspart field - A box that covers exactly the field.
 * @csspart veil - What covers the field while paused or over.
 * @csspart title-screen - The title screen.
 * @csspart title - The game's name on it.
 * @csspart logo - The picture of `image-logo`, in that name's place.
 * @csspart title-best - The best score on it.
 * @csspart picker - Each row of choices on it.
 * @csspart choice - Each choice.
 * @csspart chosen - The choice that is picked.
 * @csspart error - The message after a failed load, or a rejected `waitUntil()`.
 * @csspart hint - The first-run hint.
 * @csspart focus-note - What shows in the hint's place while the game has lost the keyboard.
 * @csspart banner - A short notice during play.
 * @csspart hud - The default HUD.
 * @csspart readout - Each of its readouts. It also has the readout's name as a part, such as `score`.
 * @csspart panel - The pause and game-over panels.
 * @csspart pause-panel - The default overlay's panel.
 * @csspart game-over-panel - The game-over panel.
 * @csspart heading - A panel's heading.
 * @csspart final-score - The score on the game-over panel.
 * @csspart final-best - The best score on it.
 * @csspart stats - The statistics on it.
 * @csspart next-goal - The nearest achievement that is not yet earned, in a mode that shows it.
 * @csspart achievement - Each achievement on it.
 * @csspart button - Every button.
 * @csspart play-button - Play.
 * @csspart pause-button - Pause.
 * @csspart resume-button - Resume.
 * @csspart restart-button - Restart.
 * @csspart play-again-button - Play again.
 * @csspart busy - Play, Restart or Play again, while its run is awaited.
 * @csspart locked - What stands in their place while the game is `locked`.
 * @csspart menu-button - Menu.
 * @csspart mute-button - Mute.
 */
export abstract class GameElement<Game extends GameTypes> extends BaseElement {
  /** @internal */
  private static game: GameDefinition;

  /**
   * Ties a subclass to its game, with an attribute and a property for each entry of the game's tables.
   * @internal
   */
  protected static declareGame(game: GameDefinition): void {
    this.game = game;
    this.defineProperties(
      { ...game.rules.table, ...game.attributes },
      (element: GameElement<GameTypes>, name) => {
        const values: Record<string, unknown> =
          name in game.attributes ? element.#config.readOptions() : element.settings;
        return values[name];
      },
      (element: GameElement<GameTypes>, name) => element.#config.yieldSwitch(name),
    );
  }

  readonly #game = (this.constructor as typeof GameElement).game;
  readonly #states = this.attachInternals?.().states as CustomStateSet | undefined;
  /** Until the player acts, nothing is sounded or stored. */
  #playerHasActed = false;
  #hasConnected = false;
  #isReconfiguring = false;
  /** It arrives with the code that plays, before which there is only one screen. */
  #guard?: PressGuard;

  readonly #events: Emitter = new Emitter(this, this.#game.rules.tag, () => this.#session?.run.time ?? 0);

  readonly #records: Records = new Records(
    new Store({
      attributes: () => this.#config.options,
      mayWrite: () => this.#playerHasActed,
      onProblem: (message) => this.#events.fail({ kind: 'storage', message }),
    }),
    this.#game,
  );

  readonly #picture: Picture = new Picture({
    game: this.#game,
    errors: this.#events,
    options: () => this.#config.options,
    requestUpdate: () => this.requestUpdate(),
    subject: () => this.#session ?? { rules: this.#config.next },
  });

  readonly #config: Configuration = new Configuration({
    host: this,
    game: this.#game,
    records: this.#records,
    companions: () => this.#companions.hostProvided,
    measure: () => this.#picture.stage.size ?? this.#game.naturalSize,
  });

  readonly #companions: Companions = new Companions(this, this.#game.readouts ?? [], () =>
    this.#reconfigure(),
  );
  readonly #sizing = new Sizing(this, this.#game.naturalSize, () => this.#config.options);

  readonly #translator = new Translator(this, () => [this.#config.options.messages, ...this.#messages]);

  readonly #diagnostics = new Diagnostics(this, this.#events, () => this.#validateAttributes());

  readonly #loader: Loader = new Loader(this.#game, (error) => {
    const { runtime } = this.#loader.code ?? {};
    if (runtime && !this.#guard) {
      this.#guard = new runtime.PressGuard(this);
      runtime.whenTurnedOutOfView(this, () => this.#lifecycle.pause('offscreen'));
    }
    this.#reconfigure();
    if (error) this.#events.fail({ kind: 'load', message: `The game could not be loaded: ${error.message}` });
  });

  readonly #presence: Presence = new Presence(this, {
    near: () => this.#preload(),
    visible: () => {
      // A new day may have begun.
      this.requestUpdate();
      if (this.#awaitsAutostart) void this.#lifecycle.start(false);
    },
    absent: (reason) => this.#lifecycle.pause(reason),
  });

  readonly #focus: FocusManager = new FocusManager(this, {
    target: () => {
      if (this.phase === 'paused') return this.#companions.overlay;
      return this.shadowRoot?.querySelector<HTMLElement>(
        this.phase === 'playing' ? '.surface' : '.primary,.locked',
      );
    },
    alsoInside: () => this.#companions.hostProvided,
    renderNow: () => {
      this.renderNow();
      this.#picture.paint();
      this.#guard?.screenChanged(this.#session?.result);
    },
  });

  readonly #lifecycle: Lifecycle = new Lifecycle({
    events: this.#events,
    focus: this.#focus,
    presence: this.#presence,
    createSession: () => this.#createSession(),
    isLoaded: () => !this.#picture.loadImages() && !!this.#loader.gameplayOf(this.#nextMode),
    load: () => Promise.all([this.#loadNextMode(), this.#picture.waitForImages()]),
    requestUpdate: () => this.requestUpdate(),
  });

  constructor() {
    super();
    whileConnected(this, (signal) => {
      if (!this.#hasConnected) this.#config.restoreSwitches();
      this.#hasConnected = true;
      this.#picture.stage.connect(signal);
      this.#records.watch(() => this.requestUpdate(), signal);
      watchTouch(() => this.#reconfigure(), signal);
      this.#lifecycle.reconnected();
    });
    whenRemoved(this, () => this.#lifecycle.removed());
    const origin = () => this.#config.options.postTo;
    connectToParent({ host: this, events: this.#events, presence: this.#presence, origin });
  }

  /** Also a CSS custom state, such as `:state(playing)`. */
  get phase(): Phase {
    return this.#lifecycle.state.phase;
  }

  /** The current score. */
  get score(): number {
    return this.#session?.run.score ?? 0;
  }

  /** The resolved rule settings that the next run will use. */
  get settings(): Game['settings'] {
    return this.#config.readNext().settings;
  }

  /** Begins a new run from any phase. Resolves once it has begun, failed to load or been superseded. */
  start(): Promise<void> {
    return IS_BROWSER ? this.#lifecycle.start(isFromGesture()) : Promise.resolve();
  }

  /** Pauses a run that is playing. */
  pause(): void {
    this.#lifecycle.pause('host');
  }

  /** Resumes a paused run, unless it would have to pause again at once. */
  resume(): void {
    this.#lifecycle.resume(isFromGesture());
  }

  /** Ends a playing or paused run as if time were up, with the reason `host`. */
  end(): void {
    this.#lifecycle.end();
  }

  /** Goes back to the title screen. */
  reset(): void {
    this.#lifecycle.reset();
  }

  /** A plain copy of the state. While `ready`, it has no entities. */
  snapshot(): Snapshot<Game['scene']> {
    const state = this.#session?.run.snapshot() ?? {
      time: 0,
      score: 0,
      ...this.#game.emptyScene(this.settings),
    };
    return { ...state, game: this.#game.rules.tag, phase: this.phase };
  }

  /** Moves focus to the field during play, and otherwise to the screen's main button. */
  override focus(): void {
    this.#focus.land();
  }

  override attributeChangedCallback(attribute: string, _: string | null, text: string | null): void {
    if (text !== null) this.#config.yieldSwitch(toProperty(attribute));
    this.#reconfigure();
    this.#sizing.apply();
  }

  /** @internal */
  protected get styleTexts(): string[] {
    const { code } = this.#loader;
    const ofRun = this.#session
      ? [...code!.runtime.playScreenStyles, code!.gameplay.styles, this.#session.gameplay.styles]
      : [];
    return [themeStyles, styles, this.#game.styles, ...ofRun];
  }

  protected override willUpdate(): void {
    super.willUpdate();
    // Before anything shows, so that the built-in art is never seen in a picture's place.
    this.#picture.loadImages();
  }

  /** The whole shadow tree, back to front. */
  protected override render() {
    const screen = this.#screenAt(this);
    const companions = this.#companions;
    const { stage } = this.#picture;
    const panel = this.#game.renderPanel?.(screen, {
      achievements: this.#records.achievements,
      stats: this.#session?.run.simulation.stats(),
    });
    return html`<div class="box" tabindex="-1">
      <div class=${this.#rootClasses}>
        ${stage.element}${stage.fieldBox}${panel}${this.#renderScreen(screen)}
        <div class="parts">
          ${companions.defaultFor('score-hud')}<slot class=${slotClassFor(this)}></slot
          >${companions.defaultFor('pause-overlay')}
        </div>
        <div class="unseen" role="status">${this.#session?.notices.announcement}</div>
        <div class="unseen" role="status">${screen.start.isBusy ? this.#translator.text('loading') : ''}</div>
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.#updateCompanions();
    this.#updateCustomState();
  }

  get #session(): Session | undefined {
    return this.#lifecycle.state.session;
  }

  /** The English texts so far. An earlier table wins. */
  get #messages(): Messages[] {
    return [this.#game.messages, this.#loader.code?.messages ?? {}, TITLE_MESSAGES];
  }

  /** What a game's styles may select on. */
  get #rootClasses(): string {
    const mode = this.#session ? `mode-${modeOf(this.#session.rules.settings)}` : '';
    const pad = this.#config.showsPad ? '' : 'no-pad';
    return `root ${this.phase} ${mode} ${pad} ${this.#picture.images.backdrop ? 'bare' : ''}`;
  }

  get #nextMode(): string {
    return modeOf(this.#config.readNext().settings);
  }

  get #awaitsAutostart(): boolean {
    const { autostart, locked } = this.#config.options;
    return autostart && !locked && !this.#lifecycle.hasStarted;
  }

  /**
   * Follows a change in what the host has written or the player has picked. This costs a layout, which a plain
   * `requestUpdate()` does not, so several changes in a row are followed once.
   */
  #reconfigure(): void {
    this.#config.invalidate();
    this.requestUpdate();
    if (this.#isReconfiguring) return;
    this.#isReconfiguring = true;
    void this.updateComplete.then(() => {
      this.#config.keepSwitches();
      this.#isReconfiguring = false;
      if (!this.isConnected) return;
      this.#diagnostics.check();
      this.#session?.applyVolume();
      this.#picture.paint();
      if (this.#awaitsAutostart) this.#presence.recheck();
      // Once the game is here, a mode that has just been chosen follows.
      if (this.#companions.hasRemote || this.#loader.code) this.#preload();
    });
  }

  /** The player or the host may choose another mode while one downloads. */
  async #loadNextMode(): Promise<void> {
    do await this.#loader.load(this.#nextMode);
    while (!this.#loader.failed && !this.#loader.gameplayOf(this.#nextMode));
  }

  #preload(): void {
    this.#loader.preload(modeOf(this.#config.offered.settings));
  }

  /** Names are checked only once the game has loaded, when all its message keys are known. */
  #validateAttributes(): Diagnostic[] {
    const keys = this.#messages.flatMap(Object.keys);
    const ofNames = this.#loader.code?.runtime.validateNames(this, this.#game, keys, this.#config.options);
    return [...this.#config.validate(), ...(ofNames ?? [])];
  }

  #createSession(): Session | undefined {
    const { code } = this.#loader;
    if (!code) return undefined;
    // The host may have written something in this very task, and the rules can follow the element's size.
    this.#reconfigure();
    this.renderNow();
    const rules = this.#config.readNext();
    const gameplay = this.#loader.gameplayOf(modeOf(rules.settings));
    if (!gameplay) return undefined;
    return new code.runtime.Session({
      host: this,
      game: this.#game,
      gameplay,
      rules,
      seed: this.#config.readOptions().seed || (rules.day ?? randomSeed()),
      stage: this.#picture.stage,
      guard: this.#guard!,
      translator: this.#translator,
      records: this.#records,
      events: this.#events,
      options: () => this.#config.options,
      canSound: () => this.#playerHasActed,
      onGesture: () => {
        this.#playerHasActed = true;
      },
      onEnd: ({ nextPick }) => {
        if (nextPick) this.#config.unlock(nextPick);
        this.#lifecycle.ended();
      },
    });
  }

  /** What a screen is given, when it is shown in this element or in a companion. */
  #screenAt(element: Element): Screen {
    const request = (wish: PlayerRequest) => {
      this.#playerHasActed = true;
      const isGranted = sendRequest(wish, element, {
        events: this.#events,
        lifecycle: this.#lifecycle,
        config: this.#config,
      });
      this.#reconfigure();
      return isGranted;
    };
    const { isStarting: isBusy, startFailure: failure } = this.#lifecycle;
    const start = { isBusy, failure, locked: this.#config.options.locked };
    return { translator: this.#translator, images: this.#picture.images, start, request };
  }

  #renderScreen(screen: Screen) {
    const { state } = this.#lifecycle;
    const { code } = this.#loader;
    const config = this.#config;
    if (state.session) {
      return code!.runtime.renderPlayScreen(screen, { ...state, config, onStrayFocus: () => this.focus() });
    }
    // Another mode than the one that failed may be chosen by now.
    const failed = this.#loader.failed && !this.#loader.gameplayOf(modeOf(config.offered.settings));
    return renderTitleScreen(screen, { game: this.#game, config, records: this.#records, failed });
  }

  #updateCompanions(): void {
    const { code } = this.#loader;
    if (!code) return;
    const model = {
      ...this.#lifecycle.state,
      game: this.#game,
      config: this.#config,
      records: this.#records,
    };
    this.#companions.update((recipient) =>
      code.runtime.companionLink(this.#screenAt(recipient.companion), recipient, model),
    );
  }

  #updateCustomState(): void {
    try {
      if (this.#states?.has(this.phase)) return;
      this.#states?.clear();
      this.#states?.add(this.phase);
    } catch {
      // Chromium before 125 accepts only names that start with two dashes.
    }
  }
}
