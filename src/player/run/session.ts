import { Run } from '../../core/run.js';
import type { CommonSettings, ResolvedSettings } from '../../core/settings.js';
import type { GameTypes, Phase } from '../../core/simulation.js';
import { TICK_RATE } from '../../core/time.js';
import { absenceOf } from '../../element/absence.js';
import { freshSeed } from '../seed.js';
import { SpriteCache } from '../../graphics/sprites.js';
import type { GamePauseDetail } from '../../element/events.js';
import { hasFocus, parkFocus } from '../focus.js';
import type { Shell } from '../shell.js';
import { Effects } from '../../graphics/effects.js';
import type { Input, Playable, RunContext, View } from './engine.js';
import type { Result } from './game-over-screen.js';
import { Notices } from './notices.js';
import { renderPlayScreen } from './play-screen.js';
import { Reporter } from './reporter.js';
import { Rig } from './rig.js';
import { endingTones } from '../../audio/tones.js';

const SHAKE = { translate: ['-6px 4px', '5px -4px', '-4px -2px', '2px 2px', '0 0'], scale: [1.04, 1] };

/**
 * One run in an element, from its start to its result. A listener may call any method from any event,
 * so each move is finished before it is announced, and nothing is assumed afterwards.
 */
export class Session {
  readonly run: Run;
  readonly seed: string;
  readonly resolved: ResolvedSettings<CommonSettings>;
  readonly notices: Notices;
  readonly rig: Rig;
  readonly controls: Input;
  /** Whether the first-run hint is still wanted. */
  showsHint: boolean;
  result?: Result;
  readonly #shell: Shell;
  readonly #game: Playable;
  readonly #view: View<GameTypes>;
  readonly #reporter: Reporter;
  readonly #effects = new Effects();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #actedAt = -Infinity;
  #wasCued = false;
  #status = '';
  #sprites?: [look: object, SpriteCache];

  constructor(shell: Shell, game: Playable) {
    const { config, translator, stage, records, host } = shell;
    const { settings } = (this.resolved = config.resolve());
    this.#shell = shell;
    this.#game = game;
    this.seed = config.options.seed || freshSeed(game.rules, settings);
    this.showsHint = !records.data.choices.taught;
    this.run = new Run(game.rules, this.seed, settings);
    this.notices = new Notices(() => host.requestUpdate());
    this.#reporter = new Reporter(shell, this);
    this.rig = new Rig(
      shell,
      () => this.#tick(),
      () => this.draw(),
    );
    const context: RunContext<GameTypes> = {
      state: this.run.simulation.state,
      translator,
      effects: this.#effects,
      isOn: (name) => !!Reflect.get(config.options, name),
      act: (action) => {
        this.#actedAt = this.run.tick;
        return this.run.act(action);
      },
      sound: (tones) => this.rig.speaker.play(tones),
      shake: () => this.#reducedMotion.matches || stage.action.parentElement?.animate(SHAKE, 350),
      notify: (text) => this.notices.show(text),
    };
    this.controls = game.createControls(context);
    this.#view = game.createView(context, this.controls);
    this.run.onCue = (cue) => {
      this.#view.show(cue);
      this.#wasCued = true;
    };
  }

  /** Whole seconds for the HUD: those left if there is a limit, or else those played. */
  get seconds(): number {
    const { timeLimit } = this.resolved.settings;
    return timeLimit ? Math.max(0, Math.ceil(timeLimit - this.run.time)) : Math.floor(this.run.time);
  }

  /** The game's own HUD readouts, by name. */
  get readouts(): Record<string, string> {
    return this.#game.readouts?.(this.run.simulation.state, this.#shell.translator) ?? {};
  }

  begin(byGesture: boolean): void {
    const shell = this.#shell;
    if (byGesture || hasFocus(shell)) parkFocus(shell);
    shell.flow.session?.halt();
    shell.flow.session = this;
    this.notices.announce(shell.translator.text('announce.start'));
    this.#play(byGesture);
    shell.emit('game-start', { seed: this.seed, settings: { ...this.resolved.settings } });
    const absence = this.#absence(byGesture);
    if (absence && shell.flow.session === this) this.pause(absence);
  }

  pause(reason: GamePauseDetail['reason']): void {
    const shell = this.#shell;
    if (shell.flow.phase !== 'playing' || this.run.over) return;
    this.halt();
    this.notices.announce(shell.translator.text('paused'));
    // Taking focus while the window is losing it would take it back from the page around a frame.
    shell.flow.enter('paused', reason !== 'blur' && hasFocus(shell));
    if (this.#isIn('paused')) shell.emit('game-pause', { reason });
  }

  resume(byGesture: boolean): void {
    if (!this.#isIn('paused') || this.#absence(byGesture)) return;
    if (byGesture || hasFocus(this.#shell)) parkFocus(this.#shell);
    if (!this.#isIn('paused')) return;
    this.notices.announce('');
    this.#play(byGesture);
    this.#shell.emit('game-resume', {});
  }

  /** Follows the element to a new place, which may be in another window. Whatever was pressed is let go. */
  reconnect(): void {
    if (!this.#isIn('playing')) return;
    if (this.#shell.host.ownerDocument.defaultView) this.#takeRig();
    else this.pause('detached');
  }

  halt(): void {
    this.rig.release();
    this.rig.speaker.stop();
  }

  conclude(result: Omit<Result, 'shownStats' | 'wasBusy'>): void {
    const { settings } = this.resolved;
    const offer = this.#game.offer?.(this, this.#shell);
    const wasBusy = this.run.tick - this.#actedAt < TICK_RATE;
    this.result = { ...result, shownStats: this.#game.shownStats(settings), offer, wasBusy };
    this.rig.release();
    this.rig.speaker.play(endingTones(result.isNewBest));
    this.rig.speaker.finish();
    this.#shell.flow.enter('over', hasFocus(this.#shell));
  }

  draw(): void {
    const { context, look, repaint } = this.#shell.stage;
    if (!context || !look) return;
    if (this.#sprites?.[0] !== look)
      this.#sprites = [look, new SpriteCache({ context, ...look, onLoss: repaint })];
    const { blend } = this.rig.loop;
    // The last picture stays on screen, so its final burst is shown in bloom.
    const time = (this.run.tick + blend) / TICK_RATE + (this.run.over ? 0.2 : 0);
    context.clearRect(0, 0, look.viewport.bitmap.width, look.viewport.bitmap.height);
    const { over } = this.run;
    const showsHint = this.showsHint && !over;
    const frame = {
      context,
      ...look,
      sprites: this.#sprites[1],
      blend,
      time,
      reducedMotion: this.#reducedMotion.matches,
      showsHint,
      over,
    };
    this.#view.draw(frame);
    this.#effects.draw(frame);
  }

  render() {
    return renderPlayScreen(this.#shell, this);
  }

  /** A player who has just pressed something is there, whatever the window says of its focus. */
  #absence(byGesture: boolean) {
    const absence = absenceOf(this.#shell.host, this.#shell.presence.blurred);
    return absence === 'blur' && byGesture ? undefined : absence;
  }

  #play(byGesture: boolean): void {
    const shell = this.#shell;
    const takesFocus = byGesture || hasFocus(shell);
    shell.playerActed ||= byGesture;
    if (takesFocus) this.rig.engage();
    shell.presence.recheck();
    shell.flow.enter('playing', takesFocus);
    if (this.#isIn('playing')) this.#takeRig();
  }

  #takeRig(): void {
    this.rig.take(this.controls, this.#shell.game.emptyScene(this.resolved.settings).field);
  }

  /** Worth asking again after moving focus, since that runs the page's listeners. */
  #isIn(phase: Phase): boolean {
    const { flow } = this.#shell;
    return flow.session === this && flow.phase === phase;
  }

  /** A game's own readouts, and a mended life, change with a cue but with no event of their own. */
  #hasNewStatus(): boolean {
    if (!this.#wasCued) return false;
    const { state } = this.run.simulation;
    const before = this.#status;
    this.#wasCued = false;
    this.#status = JSON.stringify([state.health, this.readouts, this.#game.aside?.(state)]);
    return this.#status !== before;
  }

  #tick(): void {
    const { flow, host } = this.#shell;
    const { seconds } = this;
    this.controls.tick?.();
    this.controls.pad?.tick();
    this.notices.tick();
    const events = this.run.step(1);
    this.#view.tick?.();
    // The DOM is touched only when something in it changes, never for a frame.
    if (this.#hasNewStatus() || events.length || seconds !== this.seconds) host.requestUpdate();
    for (const event of events) {
      // A listener may have restarted or reset the run.
      if (flow.session === this) this.#reporter.report(event);
    }
  }
}
