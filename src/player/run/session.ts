import { tune } from '../../audio/tones.js';
import { Run } from '../../core/run.js';
import { TICK_RATE } from '../../core/time.js';
import { outsideZone } from '../../element/zone.js';
import type { PressGuard } from '../../input/press-guard.js';
import type { RunRules } from '../../storage/records.js';
import type { Bindings } from '../controls/bindings.js';
import type { Goal, NextPick } from '../definition.js';
import { PlayerInput } from './player-input.js';
import { Presentation } from './presentation.js';
import { Reporter, type Outcome } from './reporter.js';
import type { RunPlan, RunServices } from './services.js';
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

export interface SessionServices extends RunServices {
  guard: PressGuard;
  bindings: Bindings;
  /** Called when the run is over and its result is ready. */
  onEnd(): void;
}

/** One run that the player plays, from its start to its result: their input is its source, a reporter its listener. */
export class Session {
  readonly run: Run;
  readonly plan: RunPlan;
  /** The plan's, with the lowest speed so far. */
  readonly rules: RunRules & { speed: number };
  readonly tutorial: Tutorial;
  readonly input: PlayerInput;
  readonly presentation: Presentation;
  result?: Result;
  readonly #services: SessionServices;
  readonly #reporter: Reporter;
  #hasPlayed = false;

  constructor(services: SessionServices, plan: RunPlan) {
    const { host, config, bindings, translator, records, events } = services;
    const { gameplay, seed, rival } = plan;
    const rules = { ...plan.rules, speed: plan.playedAt ?? config.options.gameSpeed };
    const scheme = bindings.schemeFor(gameplay);
    const requestUpdate = () => host.requestUpdate();
    this.#services = services;
    this.plan = plan;
    this.rules = rules;
    this.run = plan.restored ?? new Run(gameplay.rules, seed, rules.settings);
    this.tutorial = new Tutorial(records, gameplay.lessons, requestUpdate);

    const { run, tutorial } = this;
    this.input = new PlayerInput({
      gameplay,
      inputs: () => bindings.inputsOf(gameplay),
      context: { state: run.simulation.state, scheme, sound: (tones) => this.presentation.sound(tones) },
      onGesture: () => this.#onGesture(),
      onAction: ({ type }) => tutorial.note('actions', type),
    });
    this.presentation = new Presentation(services, {
      run,
      rules,
      gameplay,
      rival,
      source: this.input,
      listener: { report: (event) => this.#reporter.report(event) },
      controls: this.input.controls,
      scheme,
      speed: () => this.#takeSpeed(),
      showsHint: () => tutorial.isOnFirstLesson && (this.input.controls.isAsDemonstrated?.() ?? true),
    });
    this.#reporter = new Reporter({
      rules,
      hasSpeed: () => config.options.assists || config.texts.gameSpeed !== undefined,
      records,
      notices: this.presentation.notices,
      tutorial,
      translator,
      events,
      earned: run.achievements,
      rivalScore: rival?.finalScore,
      headingOf: gameplay.heading,
      onEvent: requestUpdate,
      onEnd: (outcome) => this.#conclude(outcome),
    });
  }

  /** Call this before the play screen is rendered, and {@link play} after. */
  prepare({ byGesture, takesFocus }: { byGesture: boolean; takesFocus: boolean }): void {
    const { translator, onGesture } = this.#services;
    this.presentation.notices.announce(this.#hasPlayed ? '' : translator.text('announce.start'));
    this.#hasPlayed = true;
    if (byGesture) onGesture();
    if (takesFocus) this.#engage();
  }

  /** Takes the frames and the input. Called again, it takes them afresh, from the element's present window. */
  play(): void {
    const { host, game, stage, guard } = this.#services;
    const surface = host.shadowRoot!.querySelector<HTMLElement>('.surface')!;
    const { field } = game.emptyScene(this.plan.rules.settings);
    const heldKeys = host.shadowRoot!.activeElement === surface ? guard.heldKeys : [];
    const signal = this.presentation.playback.play();
    outsideZone(() => this.input.connect({ surface, fieldBox: stage.fieldBox, field, heldKeys }, signal));
  }

  pause(): void {
    this.presentation.stop();
    this.presentation.notices.announce(this.#services.translator.text('paused'));
  }

  /** Ends the run for the host. The result follows as it does for any other ending. */
  end(): void {
    this.presentation.playback.end();
  }

  /** Gives back every resource, for good. */
  close(): void {
    this.presentation.playback.close();
    this.presentation.stop();
    this.keepScore();
  }

  /** Counts the score so far as a record, if it is one. Call this when the run may never end. */
  keepScore(): void {
    if (!this.result) this.#reporter.keepScore(this.run.score);
  }

  silence(): void {
    this.presentation.speaker.stop();
  }

  /** The speed applies at once, and a run that was ever slowed counts as slowed. */
  #takeSpeed(): number {
    const { gameSpeed } = this.#services.config.options;
    this.rules.speed = Math.min(this.rules.speed, gameSpeed);
    return gameSpeed;
  }

  #onGesture(): void {
    this.#services.onGesture();
    this.#engage();
  }

  #engage(): void {
    if (!this.input.isEngaged) this.#services.host.requestUpdate();
    this.input.isEngaged = true;
    this.presentation.speaker.keepAwake();
  }

  #conclude(outcome: Outcome): void {
    const { config, records, onEnd } = this.#services;
    const { gameplay, rules, seed, rival } = this.plan;
    // A race is played on the rival's picks, so it takes the player's own no further.
    const nextPick = rival ? undefined : gameplay.nextPick?.(outcome);
    this.result = {
      ...outcome,
      seed,
      shownStats: gameplay.shownStats(rules.settings, outcome.stats),
      canShare: gameplay.canShare?.(rules.settings) ?? false,
      countsUp: gameplay.countsUp ?? false,
      nextPick,
      nextGoal: nearestOf(gameplay.goals?.(outcome.stats) ?? [], records.achievements),
      wasBusy: this.run.tick - this.input.actedAt < TICK_RATE,
    };
    const hasWon = outcome.score > (rival?.finalScore ?? Infinity) || outcome.reason === 'victory';
    this.presentation.sound(outcome.isNewBest || hasWon ? SUCCESS_TONES : GAME_OVER_TONES);
    this.presentation.fadeOut();
    if (nextPick) config.unlock(nextPick);
    onEnd();
  }
}
