import { LitElement } from 'lit';
import type { GameTypes, Phase, Snapshot } from '../core/simulation.js';
import { defineProperties, toAttribute, upgradeProperties } from '../element/attributes.js';
import { adoptStyles } from '../element/styles.js';
import { LINK } from '../ui/link.js';
import theme from '../element/theme.css?inline';
import { isFromGesture, landFocus } from './focus.js';
import styles from './frame.css?inline';
import { renderFrame } from './frame.js';
import type { GameDefinition } from './game.js';
import { Shell } from './shell.js';

/**
 * The public face that every game shares. The work is done by the {@link Shell}.
 *
 * @slot - A `<score-hud>` or a `<pause-overlay>` to replace the default. Other children are not shown.
 * @slot title - The host's own content on the title screen.
 * @slot game-over - The host's own content on the game-over screen.
 * @fires {CustomEvent<GameStartDetail>} game-start - A run began.
 * @fires {CustomEvent<ScoreDetail>} score - The score changed.
 * @fires {CustomEvent<DamageDetail>} damage - The player lost health.
 * @fires {CustomEvent<GamePauseDetail>} game-pause - The run paused.
 * @fires {CustomEvent<EventDetail>} game-resume - The run went on.
 * @fires {CustomEvent<AchievementDetail>} achievement - An achievement was earned. Once in each run that earns it.
 * @fires {CustomEvent<GameOverDetail>} game-over - The run ended. Never fired for one that is restarted or reset.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Something could not be used or loaded.
 * @fires {CustomEvent<EventDetail>} start-request - The player pressed Play, Restart or Play again. Cancelable.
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
 * @csspart title-best - The best score on it.
 * @csspart picker - Each row of choices on it.
 * @csspart choice - Each choice.
 * @csspart chosen - The choice that is picked.
 * @csspart error - The message after a failed load.
 * @csspart hint - The first-run hint.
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
 * @csspart achievement - Each achievement on it.
 * @csspart button - Every button.
 * @csspart play-button - Play.
 * @csspart pause-button - Pause.
 * @csspart resume-button - Resume.
 * @csspart restart-button - Restart.
 * @csspart play-again-button - Play again.
 * @csspart menu-button - Menu.
 * @csspart mute-button - Mute.
 */
export abstract class GameElement<Game extends GameTypes> extends LitElement {
  /** @internal */
  private static game: GameDefinition;
  readonly #shell: Shell;
  readonly #states = this.attachInternals?.().states as CustomStateSet | undefined;

  /**
   * Ties a subclass to its game, with an attribute and a property for each entry of the game's tables.
   * @internal
   */
  protected static declareGame(game: GameDefinition): void {
    const { rules, attributes } = game;
    defineProperties(this.prototype, { ...rules.table, ...attributes }, (element, name) => {
      element.#shell.parts.search();
      return Reflect.get(name in attributes ? element.#shell.config.options : element.settings, name);
    });
    this.game = game;
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    const { rules, attributes } = this.game;
    return [...super.observedAttributes, ...Object.keys({ ...rules.table, ...attributes }).map(toAttribute)];
  }

  constructor() {
    super();
    this.#shell = new Shell(this, (new.target as typeof GameElement).game, () => {
      this.requestUpdate();
      this.performUpdate();
    });
  }

  /**
   * Marks the class as ours to another copy of the package.
   * @internal
   */
  get [LINK](): undefined {
    return undefined;
  }

  /** Also a CSS custom state, such as `:state(playing)`. */
  get phase(): Phase {
    return this.#shell.flow.phase;
  }

  /** The current score. */
  get score(): number {
    return this.#shell.flow.session?.run.score ?? 0;
  }

  /** The resolved rule settings that the next run will use. */
  get settings(): Game['settings'] {
    this.#shell.parts.search();
    return this.#shell.config.resolve().settings;
  }

  /** Begins a new run from any phase. Resolves once it has begun, failed to load or been superseded. */
  start(): Promise<void> {
    return this.#shell.flow.start();
  }

  /** Pauses a run that is playing. */
  pause(): void {
    this.#shell.flow.session?.pause('host');
  }

  /** Resumes a paused run, unless it would have to pause again at once. */
  resume(): void {
    this.#shell.flow.session?.resume(isFromGesture());
  }

  /** Goes back to the title screen. */
  reset(): void {
    this.#shell.flow.reset();
  }

  /** A plain copy of the state. While `ready`, it has no entities. */
  snapshot(): Snapshot<Game['scene']> {
    const { game, flow } = this.#shell;
    const state = flow.session?.run.snapshot() ?? { time: 0, score: 0, ...game.emptyScene(this.settings) };
    return { ...state, game: game.rules.tag, phase: flow.phase };
  }

  /** Moves focus to the field during play, and otherwise to the screen's main button. */
  override focus(): void {
    landFocus(this.#shell);
  }

  override attributeChangedCallback(): void {
    this.#shell.changed();
    this.#shell.applySize();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this, theme, styles, this.#shell.game.styles);
    upgradeProperties(this, Object.keys(this.#shell.config.table));
    this.#shell.connect();
  }

  /**
   * Safari alone keeps the last document's sheets, and then ignores changes to them.
   * @internal
   */
  adoptedCallback(): void {
    this.shadowRoot?.adoptedStyleSheets.splice(0);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shell.disconnect();
  }

  protected override render() {
    return renderFrame(this.#shell);
  }

  protected override updated(): void {
    this.#shell.parts.inform();
    try {
      if (this.#states?.has(this.phase)) return;
      this.#states?.clear();
      this.#states?.add(this.phase);
    } catch {
      // Chromium before 125 accepts only names that start with two dashes.
    }
  }
}
