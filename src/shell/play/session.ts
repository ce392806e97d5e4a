import { html, nothing } from 'lit';
import { Run } from '../../core/run.js';
import type { CommonSettings, Resolution } from '../../core/settings.js';
import type { GameTypes } from '../../core/simulation.js';
import { TICK_RATE } from '../../core/time.js';
import { FrameLoop } from '../../platform/frame-loop.js';
import { Speaker } from '../../platform/speaker.js';
import { SpriteCache } from '../../platform/sprites.js';
import { adoptStyles } from '../../platform/styles.js';
import type { Look } from '../game.js';
import type { Shell } from '../shell.js';
import type { Playable, Presentation } from './engine.js';
import { renderGameOverScreen, type Result } from './game-over-screen.js';
import { watchInput } from './input.js';
import { MashGuard } from './mash-guard.js';
import { Notices } from './notices.js';
import { describeControls } from './overlay-controls.js';
import styles from './play.css?inline';
import { Reporter } from './reporter.js';
import { endingTones } from './tones.js';

const SHAKE = ['-6px 4px', '5px -4px', '-4px -2px', '2px 2px', '0 0'];

/** One run in an element: joins the simulation to the frame loop, the input, the view and the sound. */
export class Session {
  readonly run: Run;
  readonly resolution: Resolution<CommonSettings>;
  readonly notices: Notices;
  /** Whether touches aim. In a run that the player did not start, they scroll until the field is tapped. */
  engaged = false;
  teaching: boolean;
  readonly #shell: Shell;
  readonly #game: Playable;
  readonly #view: Presentation<GameTypes>;
  readonly #speaker: Speaker;
  readonly #reporter: Reporter;
  readonly #loop = new FrameLoop(
    () => this.#tick(),
    () => this.draw(),
  );
  readonly #guard = new MashGuard();
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #playing?: AbortController;
  #sprites?: [Look, SpriteCache];
  #result?: Result;

  constructor(shell: Shell, game: Playable, seed: string, resolution: Resolution<CommonSettings>) {
    const { config, words, stage, records, host } = shell;
    this.#shell = shell;
    this.#game = game;
    this.resolution = resolution;
    this.teaching = !records.data.choices.taught;
    this.run = new Run(game.rules, seed, resolution.settings);
    this.notices = new Notices(() => host.requestUpdate());
    this.notices.announce(words.text('announce.start'));
    this.#reporter = new Reporter(shell, this);
    this.#speaker = new Speaker(() =>
      shell.playerActed && !config.options.muted ? config.options.volume : 0,
    );
    this.#view = game.present({
      state: this.run.simulation.state,
      words,
      act: (action) => this.run.act(action),
      sound: (tones) => this.#speaker.play(tones),
      shake: () =>
        this.#calm.matches ||
        stage.action.parentElement?.animate({ translate: SHAKE, scale: [1.04, 1] }, 350),
      notify: (text) => this.notices.show(text),
    });
    this.run.onCue = (cue) => this.#view.show(cue);
  }

  /** Whole seconds for the HUD: those left if there is a limit, or else those played. */
  get seconds(): number {
    const { timeLimit } = this.resolution.settings;
    return timeLimit ? Math.max(0, Math.ceil(timeLimit - this.run.time)) : Math.floor(this.run.time);
  }

  get readouts(): Record<string, string> {
    return this.#view.readouts();
  }

  /** Takes the frame loop and the input. */
  play(engaged: boolean): void {
    const shell = this.#shell;
    const { signal } = (this.#playing = new AbortController());
    const surface = shell.host.shadowRoot!.querySelector<HTMLElement>('.surface')!;
    const onGesture = () => {
      if (!this.engaged) shell.host.requestUpdate();
      this.engaged = shell.playerActed = true;
      this.#speaker.unlock();
    };
    this.engaged ||= engaged;
    if (engaged) this.#speaker.unlock();
    const { field } = shell.game.emptyScene(this.resolution.settings);
    watchInput(surface, this.#view, { field, engaged: () => this.engaged, onGesture, signal });
    surface.addEventListener('keydown', this.#guard, { signal });
    this.#loop.run(signal);
  }

  /** Gives back the frame loop, the input and the audio context. */
  halt(): void {
    this.#playing?.abort();
    this.#speaker.stop();
  }

  conclude(result: Omit<Result, 'shownStats'>): void {
    this.#result = { ...result, shownStats: this.#game.shownStats(this.resolution.settings) };
    this.#playing?.abort();
    this.#speaker.play(endingTones(result.isNewBest));
    this.#speaker.finish();
    this.#shell.flow.finish();
  }

  followOptions(): void {
    this.#speaker.followVolume();
  }

  describeControls(list: string | null) {
    return describeControls(this.#shell, list);
  }

  draw(): void {
    const { pen, look, repaint } = this.#shell.stage;
    if (!pen || !look) return;
    if (this.#sprites?.[0] !== look) this.#sprites = [look, new SpriteCache(pen, look.viewport, repaint)];
    const { blend } = this.#loop;
    const time = (this.run.tick + blend) / TICK_RATE;
    pen.clearRect(0, 0, look.viewport.bitmap.width, look.viewport.bitmap.height);
    const teaching = this.teaching && !this.run.over;
    this.#view.draw({
      pen,
      look,
      sprites: this.#sprites[1],
      blend,
      time,
      calm: this.#calm.matches,
      teaching,
    });
  }

  render() {
    const shell = this.#shell;
    const { host, flow, words } = shell;
    adoptStyles(host, styles);
    if (this.#result) return renderGameOverScreen(shell, this.#result, this.#guard);
    if (flow.phase !== 'playing') return nothing;
    const hint = html`<div class="pill hint" part="hint">
      ${words.text('hint')}<small>${words.text('hint.keys')}</small>
    </div>`;
    return html`${this.teaching ? hint : nothing}${this.notices.render()}`;
  }

  #tick(): void {
    const { flow, host } = this.#shell;
    const { seconds } = this;
    this.#view.beforeTick();
    this.notices.tick();
    const events = this.run.step(1);
    // The DOM is touched only when something in it changes, never for a frame.
    if (events.length || seconds !== this.seconds) host.requestUpdate();
    for (const event of events) {
      // A listener may have restarted or reset the run.
      if (flow.session === this) this.#reporter.report(event);
    }
  }
}
