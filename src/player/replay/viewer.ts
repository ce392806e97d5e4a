import type { Tone } from '../../audio/tones.js';
import { clamp } from '../../core/maths.js';
import { TICK_RATE } from '../../core/time.js';
import type { Presentation } from '../run/presentation.js';
import type { RunServices } from '../run/services.js';
import { fastForward } from './fast-forward.js';
import type { Recording } from './recording.js';
import type { Rerun } from './rerun.js';

const SPEEDS = [1, 2, 4];

export interface ViewerServices extends RunServices {
  Presentation: typeof Presentation;
}

/**
 * One replay that is being watched. Its actions are the source, and its listener only keeps the HUD up to date, so
 * nothing of the run reaches the records or the page.
 */
export class Viewer {
  readonly recording: Recording;
  /** A new one follows each seek. */
  presentation: Presentation;
  speed = 1;
  /** It stays so during a seek, after which the replay goes on. */
  isPlaying = false;
  readonly #services: ViewerServices;
  #rerun: Rerun;
  #seek?: { toTick: number; work: AbortController };
  /** Which of its two events the page heard last. */
  #told?: 'replay-start' | 'replay-end';

  constructor(services: ViewerServices, recording: Recording) {
    this.#services = services;
    this.recording = recording;
    this.#rerun = recording.rerun();
    this.presentation = this.#present();
  }

  /** Where it is, or where it is seeking to. */
  get tick(): number {
    return this.#seek?.toTick ?? this.#rerun.run.tick;
  }

  get lastTick(): number {
    return this.recording.played.tick;
  }

  get isSeeking(): boolean {
    return this.#seek !== undefined;
  }

  get isAtEnd(): boolean {
    return this.tick === this.lastTick;
  }

  /** Call this once it is on screen. */
  opened(byGesture: boolean): void {
    const { translator, events, onGesture } = this.#services;
    const { replay, rules } = this.recording;
    if (byGesture) onGesture();
    this.presentation.notices.announce(translator.text('announce.replay'));
    this.play();
    this.#told = 'replay-start';
    events.emit('replay-start', { seed: replay.seed, settings: { ...rules.settings } });
  }

  /** Call this once it has left the screen. */
  closed(): void {
    this.#seek?.work.abort();
    this.#tellOfEnd(false);
  }

  /** From its end, it begins again. */
  play(): void {
    this.isPlaying = true;
    if (this.isAtEnd) void this.seek(0);
    else if (!this.#seek) this.#goOn();
    this.#services.host.requestUpdate();
  }

  pause(): void {
    this.isPlaying = false;
    this.presentation.stop();
    this.#services.host.requestUpdate();
  }

  changeSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
    this.#services.host.requestUpdate();
  }

  /** A run cannot go backwards, so for an earlier tick it is played again from its start. */
  async seek(tick: number): Promise<void> {
    const toTick = clamp(tick, 0, this.lastTick);
    const work = new AbortController();
    this.#seek?.work.abort();
    this.#seek = { toTick, work };
    this.presentation.stop();
    this.#services.host.requestUpdate();
    if (toTick < this.#rerun.run.tick) this.#rerun = this.recording.rerun();
    try {
      await fastForward(this.#rerun, { toTick, signal: work.signal });
    } catch (error) {
      if (!work.signal.aborted) throw error;
    }
    if (work.signal.aborted) return;
    this.#seek = undefined;
    this.presentation = this.#present();
    this.presentation.draw();
    this.#services.host.requestUpdate();
    if (this.isAtEnd) this.#finish();
    else if (this.isPlaying) this.#goOn();
  }

  #goOn(): void {
    // Safari lets sound begin only within the press that asked for it.
    this.presentation.speaker.keepAwake();
    this.presentation.playback.play();
  }

  #present(): Presentation {
    const { host, Presentation } = this.#services;
    const { gameplay, rules } = this.recording;
    const rerun = this.#rerun;
    const { run } = rerun;
    const sound = (tones: Tone[]) => this.presentation.sound(tones);
    const controls = gameplay.createControls({ state: run.simulation.state, act: () => undefined, sound });
    const take = (tick: number) => {
      const next = rerun.nextAction;
      if (next) controls.mime?.(gameplay.rules.readAction(next), next.tick - tick);
      return rerun.take(tick);
    };
    return new Presentation(this.#services, {
      run,
      rules,
      gameplay,
      controls,
      source: { take },
      listener: { report: () => host.requestUpdate() },
      speed: () => this.speed,
      onTick: () => {
        if (rerun.isDone) this.#finish();
        else if (run.tick % TICK_RATE === 0) host.requestUpdate();
      },
    });
  }

  #finish(): void {
    const { playback, notices } = this.presentation;
    const { score } = this.recording.played;
    this.isPlaying = false;
    playback.stop();
    playback.draw();
    this.presentation.fadeOut();
    notices.announce(this.#services.translator.text('replay.over', { score }));
    this.#tellOfEnd(true);
  }

  #tellOfEnd(finished: boolean): void {
    if (this.#told !== 'replay-start') return;
    this.#told = 'replay-end';
    const { time } = this.presentation.run;
    this.#services.events.emit('replay-end', { time, score: this.recording.played.score, finished });
  }
}
