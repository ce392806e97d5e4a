import { Speaker } from '../../audio/speaker.js';
import { tune, type Tone } from '../../audio/tones.js';
import { Run } from '../../core/run.js';
import { TICK_RATE } from '../../core/time.js';
import type { Host } from '../../element/base-element.js';
import type { Emitter } from '../../element/events.js';
import { outsideZone } from '../../element/zone.js';
import type { Stage } from '../../graphics/stage.js';
import type { PressGuard } from '../../input/press-guard.js';
import type { Records, RunRules } from '../../storage/records.js';
import type { Translator } from '../../text/translator.js';
import type { Options } from '../attributes.js';
import type { GameDefinition, Gameplay, Goal, NextPick } from '../definition.js';
import { CanvasPresenter } from './canvas-presenter.js';
import { FrameClock } from './frame-clock.js';
import { Notices } from './notices.js';
import { Playback } from './playback.js';
import { PlayerInput } from './player-input.js';
import { Reporter, type Outcome } from './reporter.js';
import { Tutorial } from './tutorial.js';

const SUCCESS_TONES = tune([3, 7, 10, 15], 0.13, 0.2);
const GAME_OVER_TONES = tune([3, -2, -5, -9], 0.13, 0.2);

function nearestOf(goals: Goal[], earned: string[]): Goal | undefined {
  const open = goals.filter(({ id }) => !earned.includes(id));
  return open.sort((a, b) => b.count / b.needed - a.count / a.needed)[0];
}

/** What the game-over screen shows. */
export interface Result extends Outcome {
  seed: string;
  shownStats: string[];
  canShare: boolean;
  countsUp: boolean;
  nextPick?: NextPick;
  /** The nearest achievement that the player has yet to earn. */
  nextGoal?: Goal;
  /** Whether the player was still acting as the run ended. */
  wasBusy: boolean;
}

export interface SessionOptions {
  host: Host;
  game: GameDefinition;
  gameplay: Gameplay;
  rules: RunRules;
  seed: string;
  stage: Stage;
  guard: PressGuard;
  translator: Translator;
  records: Records;
  events: Emitter;
  /** The attributes that are not rules, as they are now. */
  options(): Options;
  canSound(): boolean;
  /** Called within each gesture that is meant for the game. */
  onGesture(): void;
  /** Called when the run is over and its result is ready. */
  onEnd(result: Result): void;
}

/** One run that the player plays, from its start to its result. It fills the four seams of a playback. */
export class Session {
  readonly run: Run;
  readonly seed: string;
  readonly rules: RunRules;
  readonly gameplay: Gameplay;
  readonly notices: Notices;
  readonly tutorial: Tutorial;
  readonly input: PlayerInput;
  result?: Result;
  readonly #options: SessionOptions;
  readonly #speaker: Speaker;
  readonly #reporter: Reporter;
  readonly #playback: Playback;
  #hasPlayed = false;
  /** What the HUD and the game's panel were last asked to show. */
  #shown = { seconds: 0, status: '' };

  constructor(options: SessionOptions) {
    const { host, gameplay, rules, seed, stage, translator, records, events } = options;
    const requestUpdate = () => host.requestUpdate();
    this.#options = options;
    this.seed = seed;
    this.rules = rules;
    this.gameplay = gameplay;
    this.run = new Run(gameplay.rules, seed, rules.settings);
    this.notices = new Notices(this.run, requestUpdate);
    this.tutorial = new Tutorial(records, gameplay.lessons, requestUpdate);

    const { run, notices, tutorial } = this;
    const { state } = run.simulation;
    const sound = (tones: Tone[]) => this.#sound(tones);
    const isOn = (name: string) => options.options()[name] === true;
    const notify = (text: string) => notices.show(text);
    this.#speaker = new Speaker({
      volume: () => this.#volume,
      isEssential: () => isOn(gameplay.byEarSwitch ?? ''),
    });
    this.input = new PlayerInput({
      gameplay,
      context: { state, sound },
      onGesture: () => this.#onGesture(),
      onAction: ({ type }) => tutorial.note('actions', type),
    });
    this.#reporter = new Reporter({
      rules,
      records,
      notices,
      tutorial,
      translator,
      events,
      headingOf: gameplay.heading,
      onEvent: requestUpdate,
      onEnd: (outcome) => this.#conclude(outcome),
    });
    this.#playback = new Playback(run, {
      source: this.input,
      clock: new FrameClock(() => host.ownerDocument.defaultView ?? window),
      presenter: new CanvasPresenter({
        run,
        stage,
        createView: (own) =>
          gameplay.createView(
            { ...own, state, rival: () => undefined, translator, isOn, sound, notify },
            this.input.controls,
          ),
        showsHint: () => tutorial.isOnFirstLesson,
        onTick: (wasCued) => this.#onTick(wasCued),
      }),
      listener: this.#reporter,
    });
  }

  /** Whole seconds for the HUD: those left if there is a limit, or else those played. */
  get seconds(): number {
    const { timeLimit } = this.rules.settings;
    return timeLimit ? Math.max(0, Math.ceil(timeLimit - this.run.time)) : Math.floor(this.run.time);
  }

  /** The texts of the game's own HUD readouts, by name. */
  get readouts(): Record<string, string> {
    const { gameplay, translator } = this.#options;
    return gameplay.readouts?.(this.run.simulation.state, translator) ?? {};
  }

  /** Call this before the play screen is rendered, and {@link play} after. */
  prepare({ byGesture, takesFocus }: { byGesture: boolean; takesFocus: boolean }): void {
    this.notices.announce(this.#hasPlayed ? '' : this.#options.translator.text('announce.start'));
    this.#hasPlayed = true;
    if (byGesture) this.#options.onGesture();
    if (takesFocus) this.#engage();
  }

  /** Takes the frames and the input. Called again, it takes them afresh, from the element's present window. */
  play(): void {
    const { host, game, stage, guard } = this.#options;
    const surface = host.shadowRoot!.querySelector<HTMLElement>('.surface')!;
    const { field } = game.emptyScene(this.rules.settings);
    const heldKeys = host.shadowRoot!.activeElement === surface ? guard.heldKeys : [];
    const signal = this.#playback.play();
    outsideZone(() => this.input.connect({ surface, fieldBox: stage.fieldBox, field, heldKeys }, signal));
  }

  pause(): void {
    this.#playback.stop();
    this.silence();
    this.notices.announce(this.#options.translator.text('paused'));
  }

  /** Ends the run for the host. The result follows as it does for any other ending. */
  end(): void {
    this.#playback.end();
  }

  /** Gives back every resource, for good. */
  close(): void {
    this.#playback.close();
    this.silence();
    this.keepScore();
  }

  /** Counts the score so far as a record, if it is one. Call this when the run may never end. */
  keepScore(): void {
    if (!this.result) this.#reporter.keepScore(this.run.score);
  }

  silence(): void {
    this.#speaker.stop();
  }

  applyVolume(): void {
    this.#speaker.applyVolume();
  }

  draw(): void {
    this.#playback.draw();
  }

  get #volume(): number {
    const { muted, volume } = this.#options.options();
    return this.#options.canSound() && !muted ? volume : 0;
  }

  #sound(tones: Tone[]): void {
    this.#speaker.keepAwake();
    this.#speaker.play(tones);
  }

  #onGesture(): void {
    this.#options.onGesture();
    this.#engage();
  }

  #engage(): void {
    if (!this.input.isEngaged) this.#options.host.requestUpdate();
    this.input.isEngaged = true;
    this.#speaker.keepAwake();
  }

  /** The DOM is touched only when something in it changes, never for a frame. */
  #onTick(wasCued: boolean): void {
    this.notices.tick();
    const { seconds } = this;
    // A game's own readouts, its panel and a mended life change with a cue, but with no event of their own.
    const status = wasCued ? this.#readStatus() : this.#shown.status;
    if (seconds === this.#shown.seconds && status === this.#shown.status) return;
    this.#shown = { seconds, status };
    this.#options.host.requestUpdate();
  }

  #readStatus(): string {
    const { simulation } = this.run;
    const stats = this.#options.game.renderPanel && simulation.stats();
    return JSON.stringify([simulation.state.health, this.readouts, stats]);
  }

  #conclude(outcome: Outcome): void {
    const { gameplay, records, onEnd } = this.#options;
    const { settings } = this.rules;
    this.result = {
      ...outcome,
      seed: this.seed,
      shownStats: gameplay.shownStats(settings),
      canShare: gameplay.canShare?.(settings) ?? false,
      countsUp: gameplay.countsUp ?? false,
      nextPick: gameplay.nextPick?.(outcome),
      nextGoal: nearestOf(gameplay.goals?.(outcome.stats) ?? [], records.achievements),
      wasBusy: this.run.tick - this.input.actedAt < TICK_RATE,
    };
    this.#sound(outcome.isNewBest || outcome.reason === 'victory' ? SUCCESS_TONES : GAME_OVER_TONES);
    this.#speaker.finish();
    onEnd(this.result);
  }
}
