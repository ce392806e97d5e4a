import { modeOf } from '../core/modes.js';
import type { Replay } from '../core/replay.js';
import type { GameTypes, Phase, Snapshot } from '../core/simulation.js';
import { toProperty } from '../element/attributes.js';
import { BaseElement, IS_BROWSER, whenRemoved, whileConnected } from '../element/base-element.js';
import { Diagnostics, type Diagnostic } from '../element/diagnostics.js';
import { Emitter } from '../element/events.js';
import { FocusManager, isFromGesture } from '../element/focus.js';
import { Presence } from '../element/presence.js';
import { Sizing } from '../element/sizing.js';
import { watchTouch } from '../input/touch-device.js';
import { Records } from '../storage/records.js';
import { Store } from '../storage/store.js';
import { Translator } from '../text/translator.js';
import { Companions } from './companions.js';
import { Configuration } from './configuration.js';
import type { GameDefinition } from './definition.js';
import { Launcher } from './launcher.js';
import { Lifecycle } from './lifecycle.js';
import { connectToParent } from './parent-frame.js';
import { Picture } from './picture.js';
import type { RunServices } from './run/services.js';
import { ShadowTree } from './shadow-tree.js';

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
 * @fires {CustomEvent<ReplayStartDetail>} replay-start - A replay began to show. It fires none of the events above.
 * @fires {CustomEvent<ReplayEndDetail>} replay-end - It first reached its end, or was closed before that.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Something could not be used or loaded.
 * @fires {StartRequestEvent} start-request - The player pressed Play, Restart, Play again, Beat this or Carry on. Cancelable, and `waitUntil(promise)` delays the run.
 * @fires {CustomEvent<EventDetail>} pause-request - The player asked to pause. Cancelable.
 * @fires {CustomEvent<EventDetail>} resume-request - The player asked to resume. Cancelable.
 * @fires {CustomEvent<EventDetail>} reset-request - The player pressed Menu. Cancelable.
 * @fires {CustomEvent<MuteRequestDetail>} mute-request - The player pressed Mute. Cancelable.
 * @fires {CustomEvent<ConfigRequestDetail>} config-request - The player picked or changed a setting. Cancelable.
 * @fires {CustomEvent<ShareRequestDetail>} share-request - The player pressed Share. Cancelable.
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
 * @csspart error - The message after a failed load, a refused replay or a rejected `waitUntil()`.
 * @csspart hint - The first-run hint.
 * @csspart focus-note - What shows in the hint's place while the game has lost the keyboard.
 * @csspart banner - A short notice during play.
 * @csspart hud - The default HUD.
 * @csspart readout - Each of its readouts. It also has the readout's name as a part, such as `score`.
 * @csspart panel - The pause, Controls and game-over panels.
 * @csspart pause-panel - The default overlay's panel.
 * @csspart game-over-panel - The game-over panel.
 * @csspart controls-panel - The Controls panel.
 * @csspart input - Each input on it, with its keys or buttons.
 * @csspart control - Each of its assists.
 * @csspart heading - A panel's heading.
 * @csspart final-score - The score on the game-over panel.
 * @csspart final-best - The best score on it.
 * @csspart final-speed - The speed on it, after a slowed run.
 * @csspart stats - The statistics on it.
 * @csspart next-goal - The nearest achievement that is not yet earned, in a mode that shows it.
 * @csspart achievement - Each achievement on it.
 * @csspart share-text - The shared result, once Share has been pressed.
 * @csspart challenge - What there is to beat, on the title screen.
 * @csspart rival - The rival's score, on the default HUD.
 * @csspart verdict - Who won, on the game-over panel.
 * @csspart viewer - The bar of controls beneath a watched replay.
 * @csspart seek-bar - The seek bar on it.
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
 * @csspart music-button - Music, in a mode that has a tune.
 * @csspart controls-button - Controls.
 * @csspart done-button - Done, on the Controls panel.
 * @csspart share-button - Share.
 * @csspart watch-button - Watch.
 * @csspart carry-on-button - Carry on.
 * @csspart skip-button - Skip the challenge.
 * @csspart speed-button - The viewer's speed.
 * @csspart beat-this-button - Beat this.
 * @csspart close-button - Close, in the viewer.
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

  readonly #events: Emitter = new Emitter(
    this,
    this.#game.rules.tag,
    () => this.#lifecycle.shown?.run.time ?? 0,
  );

  readonly #store: Store = new Store({
    attributes: () => this.#config.options,
    mayWrite: () => this.#playerHasActed,
    onProblem: (message) => this.#events.fail({ kind: 'storage', message }),
  });
  readonly #records: Records = new Records(this.#store, this.#game);

  readonly #picture: Picture = new Picture({
    game: this.#game,
    errors: this.#events,
    options: () => this.#config.options,
    requestUpdate: () => this.requestUpdate(),
    subject: () => this.#lifecycle.shown ?? { rules: this.#config.next },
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

  readonly #translator: Translator = new Translator(this, {
    replacements: () => this.#config.options.messages,
    sections: [this.#game.rules.tag, 'games'],
    english: () => this.#launcher.messages,
    translations: this.#game.translations,
    onChange: () => this.#picture.stage.invalidate(),
  });

  readonly #diagnostics = new Diagnostics(this, this.#events, () => this.#validateAttributes());

  readonly #services: RunServices = {
    host: this,
    game: this.#game,
    config: this.#config,
    stage: this.#picture.stage,
    translator: this.#translator,
    records: this.#records,
    events: this.#events,
    canSound: () => this.#playerHasActed,
    onGesture: () => {
      this.#playerHasActed = true;
    },
    onFault: (error) => this.#lifecycle.abandon(error),
  };

  readonly #launcher: Launcher = new Launcher({
    services: this.#services,
    picture: this.#picture,
    store: this.#store,
    lifecycle: () => this.#lifecycle,
    controlsServices: () => ({
      ...this.#services,
      lifecycle: this.#lifecycle,
      focus: this.#focus,
      companions: this.#companions,
      request: (wish) => this.#tree.screenAt(this).request(wish),
    }),
    onChange: () => this.#reconfigure(),
  });

  readonly #presence: Presence = new Presence(this, {
    near: () => {
      this.#launcher.preload();
      // The first is slow, and here it holds up neither the title screen nor the run.
      this.#translator.number(0);
    },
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
        this.phase === 'playing' ? '.surface' : '.pause,.primary,.locked',
      );
    },
    alsoInside: () => this.#companions.hostProvided,
    renderNow: () => {
      this.renderNow();
      this.#picture.paint();
      this.#launcher.guard?.screenChanged(this.#lifecycle.state.session?.result);
    },
  });

  readonly #lifecycle: Lifecycle = new Lifecycle({
    events: this.#events,
    focus: this.#focus,
    presence: this.#presence,
    createSession: (plan) => {
      // The host may have written something in this very task, and the rules can follow the element's size.
      this.#reconfigure();
      this.renderNow();
      return this.#launcher.createSession(plan);
    },
    isLoaded: () => this.#launcher.isLoaded(),
    load: () => this.#launcher.load(),
    faultText: () => this.#translator.text('stopped'),
    requestUpdate: () => this.requestUpdate(),
  });

  readonly #tree: ShadowTree = new ShadowTree({
    services: this.#services,
    picture: this.#picture,
    companions: this.#companions,
    lifecycle: this.#lifecycle,
    launcher: this.#launcher,
    onRequest: () => this.#reconfigure(),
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
    return this.#lifecycle.shown?.run.score ?? 0;
  }

  /**
   * Whether the run on show has a tune of its own, which a lobby's must make way for.
   * @internal
   */
  get hasTune(): boolean {
    return this.#lifecycle.shown?.gameplay.tune !== undefined;
  }

  /** The resolved rule settings that the next run will use. */
  get settings(): Game['settings'] {
    return this.#config.readNext().settings;
  }

  /**
   * Begins a new run from any phase, or with `from` restores an unfinished one, paused at its last tick.
   * Resolves once it has begun, failed or been superseded.
   */
  async start(options?: { from?: Replay | string | null }): Promise<void> {
    if (IS_BROWSER) await this.#launcher.start(options?.from, isFromGesture());
  }

  /** Shows a replay: the object, its JSON text or a token. Resolves once it shows, has failed or was superseded. */
  async watch(replay: Replay | string): Promise<void> {
    if (IS_BROWSER) await this.#launcher.watch(replay, isFromGesture());
  }

  /** The replay of the player's own run so far, or `null` if there is none. */
  replay(): Replay | null {
    const { state } = this.#lifecycle;
    return (state.before ?? state).session?.run.replay() ?? null;
  }

  /** Pauses a run that is playing, or a replay that is watched. */
  pause(): void {
    this.#lifecycle.pause('host');
  }

  /** Resumes a paused run or replay, unless it would have to pause again at once. */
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
    const state = this.#lifecycle.shown?.run.snapshot() ?? {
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
    return this.#tree.styles;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    // Before anything shows, so that the built-in art is never seen in a picture's place.
    this.#picture.loadImages();
  }

  protected override render(): unknown {
    return this.#tree.render();
  }

  protected override updated(): void {
    this.#tree.updateCompanions();
    this.#updateCustomState();
  }

  get #awaitsAutostart(): boolean {
    const { autostart, locked } = this.#config.options;
    return autostart && !locked && !this.#lifecycle.hasStarted && !this.#launcher.mayOfferKeptRun;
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
      this.#lifecycle.shown?.speaker.applyVolume();
      // The first picture waits for the page's own layout, which the stage observes.
      if (this.#picture.stage.canvas) this.#picture.paint();
      if (this.#awaitsAutostart) this.#presence.recheck();
      // Once the game is here, a mode that has just been chosen follows.
      if (this.#companions.hasRemote || this.#launcher.loader.code) this.#launcher.preload();
    });
  }

  /** Names are checked only once the game has loaded, when all its message keys are known. */
  #validateAttributes(): Diagnostic[] {
    const { messages, loader, controls } = this.#launcher;
    const keys = messages.flatMap(Object.keys);
    const ofNames = loader.code?.runtime.validateNames(this, this.#game, keys, this.#config.options);
    const gameplay = loader.gameplayOf(modeOf(this.#config.offered.settings));
    const ofKeys = gameplay && controls?.bindings.validate(gameplay);
    return [...this.#config.validate(), ...(ofNames ?? []), ...(ofKeys ?? [])];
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
