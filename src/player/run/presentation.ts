import { Speaker } from '../../audio/speaker.js';
import type { Tone } from '../../audio/tones.js';
import type { Run } from '../../core/run.js';
import { adaptResolution } from '../../graphics/dynamic-resolution.js';
import type { RunRules } from '../../storage/records.js';
import type { Controls, Gameplay, Scheme } from '../definition.js';
import { Accompaniment } from './accompaniment.js';
import { CanvasPresenter } from './canvas-presenter.js';
import { FrameClock } from './frame-clock.js';
import { Notices } from './notices.js';
import { Playback, type ActionSource, type Listener } from './playback.js';
import type { Rival, RunServices } from './services.js';

export interface PresentationOptions {
  run: Run;
  rules: RunRules;
  gameplay: Gameplay;
  rival?: Rival;
  source: ActionSource;
  listener: Listener;
  /** What the view is handed. */
  controls: Controls;
  scheme?: Scheme;
  /** Game seconds to a real one. */
  speed?(): number;
  showsHint?(): boolean;
  /** Called after each tick. */
  onTick?(): void;
}

/**
 * A run as it is seen and heard: its picture, sound, notices and readouts. It fills two seams of a playback, the
 * clock and the presenter. The other two are what make the run a played one or a watched one.
 */
export class Presentation {
  readonly run: Run;
  readonly rules: RunRules;
  readonly gameplay: Gameplay;
  readonly rival?: Rival;
  readonly notices: Notices;
  readonly speaker: Speaker;
  readonly playback: Playback;
  readonly #services: RunServices;
  readonly #music: Accompaniment;
  /** What the HUD and the game's panel were last asked to show. */
  #shown = { seconds: 0, rivalScore: 0, status: '' };

  constructor(services: RunServices, options: PresentationOptions) {
    const { host, config, stage, translator, events, canSound } = services;
    const { run, rules, gameplay, rival, source, listener, controls, scheme, speed, showsHint, onTick } =
      options;
    this.#services = services;
    this.run = run;
    this.rules = rules;
    this.gameplay = gameplay;
    this.rival = rival;
    this.notices = new Notices(run, () => host.requestUpdate());

    const isOn = (name: string) => config.options[name] === true;
    const volume = () => (canSound() && !config.options.muted ? config.options.volume : 0);
    this.speaker = new Speaker({ volume, isEssential: () => isOn(gameplay.byEarSwitch ?? '') });
    const isWanted = () => isOn('music') && volume() > 0;
    this.#music = new Accompaniment({ run, gameplay, speaker: this.speaker, errors: events, isWanted });
    const context = {
      state: run.simulation.state,
      rival: () => (rival && !rival.isDone ? rival.run.simulation.state : undefined),
      translator,
      isOn,
      scheme,
      sound: (tones: Tone[]) => this.sound(tones),
      notify: (text: string) => this.notices.show(text),
    };
    this.playback = new Playback(run, {
      source,
      clock: new FrameClock({
        view: () => host.ownerDocument.defaultView ?? window,
        speed,
        onFrameTime: (ms) => adaptResolution(stage, ms),
      }),
      presenter: new CanvasPresenter({
        run,
        stage,
        createView: (own) => gameplay.createView({ ...own, ...context }, controls),
        language: () => translator.language,
        showsHint: () => showsHint?.() ?? false,
        onTick: (wasCued) => {
          rival?.step();
          this.notices.tick();
          this.#music.tick();
          this.#updateReadouts(wasCued);
          onTick?.();
        },
      }),
      listener,
      onFault: services.onFault,
    });
  }

  /** Whole seconds for the HUD: those left if there is a limit, or else those played. */
  get seconds(): number {
    const { timeLimit } = this.rules.settings;
    return timeLimit ? Math.max(0, Math.ceil(timeLimit - this.run.time)) : Math.floor(this.run.time);
  }

  /** The texts of the game's own HUD readouts, by name. */
  get readouts(): Record<string, string> {
    return this.gameplay.readouts?.(this.run.simulation.state, this.#services.translator) ?? {};
  }

  sound(tones: Tone[]): void {
    this.speaker.keepAwake();
    this.speaker.play(tones);
  }

  /** Ends the music, and lets the last sounds ring out. */
  fadeOut(): void {
    this.#music.stop();
    this.speaker.finish();
  }

  /** Stands still, and falls silent. */
  stop(): void {
    this.playback.stop();
    this.speaker.stop();
  }

  draw(): void {
    this.playback.draw();
  }

  /** The DOM is touched only when something in it changes, never for a frame. */
  #updateReadouts(wasCued: boolean): void {
    const { seconds } = this;
    const shown = this.#shown;
    const rivalScore = this.rival?.run.score ?? 0;
    // A game's own readouts, its panel and a mended life change with a cue, but with no event of their own.
    const status = wasCued ? this.#readStatus() : shown.status;
    if (seconds === shown.seconds && rivalScore === shown.rivalScore && status === shown.status) return;
    this.#shown = { seconds, rivalScore, status };
    this.#services.host.requestUpdate();
  }

  #readStatus(): string {
    const { simulation } = this.run;
    const stats = this.#services.game.renderPanel && simulation.stats();
    return JSON.stringify([simulation.state.health, this.readouts, stats]);
  }
}
