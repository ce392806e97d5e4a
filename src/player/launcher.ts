import { modeOf } from '../core/modes.js';
import type { PressGuard } from '../input/press-guard.js';
import type { Store } from '../storage/store.js';
import type { Messages } from '../text/translator.js';
import type { ControlCentre } from './controls/control-centre.js';
import type { ControlsServices } from './controls/services.js';
import type { Lifecycle } from './lifecycle.js';
import { Loader } from './loader.js';
import type { Picture } from './picture.js';
import type { Replays } from './replay/replays.js';
import type { RunPlan, RunServices } from './run/services.js';
import type { Session } from './run/session.js';
import { TITLE_MESSAGES } from './screens/title-screen.js';
import { randomSeed } from './seed.js';

export interface LauncherOptions {
  services: RunServices;
  picture: Picture;
  store: Store;
  lifecycle(): Lifecycle;
  controlsServices(): ControlsServices;
  /** Called when something has arrived, or failed to. */
  onChange(): void;
}

/** Gathers all that a run needs before it can begin: the code, the host's images and any replay. Then it makes the run. */
export class Launcher {
  readonly loader: Loader;
  /** It arrives with the code that plays, before which there is only one screen. */
  guard?: PressGuard;
  /** So do these. */
  controls?: ControlCentre;
  readonly #options: LauncherOptions;

  constructor(options: LauncherOptions) {
    this.#options = options;
    this.loader = new Loader(options.services.game, (error) => this.#onSettled(error));
  }

  /** The English texts so far. An earlier table wins. */
  get messages(): Messages[] {
    const { code, replays } = this.loader;
    return [
      this.#options.services.game.messages,
      code?.messages ?? {},
      replays?.messages ?? {},
      TITLE_MESSAGES,
    ];
  }

  /** Whether the title screen has a run to carry on with, or has yet to find out. */
  get mayOfferKeptRun(): boolean {
    const { replays, failed } = this.loader;
    return this.#options.services.config.options.keepRun && (replays?.offersKeptRun ?? !failed);
  }

  /** Whether a new run can begin at once. */
  isLoaded(): boolean {
    const hasChallenge = this.loader.replays?.isReady ?? !this.#usesReplays;
    return !this.#options.picture.loadImages() && !!this.loader.gameplayOf(this.#nextMode) && hasChallenge;
  }

  /** Resolves when all that a new run needs has arrived, or failed to. */
  load(): Promise<unknown> {
    return Promise.all([this.#loadCode(), this.#options.picture.waitForImages()]);
  }

  /** Loads ahead of need. After a failure, only the player or the host asks again. */
  preload(): void {
    const { loader } = this;
    loader.replays?.followChallenge();
    if (loader.failed) return;
    void loader.load(modeOf(this.#options.services.config.offered.settings));
    if (this.#usesReplays) void this.#loadReplays();
  }

  start(from: unknown, byGesture: boolean): Promise<void> {
    const restore = async (signal: AbortSignal) => (await this.#loadReplays())?.restore(from, signal);
    return this.#options
      .lifecycle()
      .start(byGesture, from === undefined || from === null ? undefined : restore);
  }

  watch(replay: unknown, byGesture: boolean): Promise<void> {
    const open = async (signal: AbortSignal) => (await this.#loadReplays())?.view(replay, signal);
    return this.#options.lifecycle().watch(byGesture, open);
  }

  /** Without a plan, it is a race if there is a challenge, or else a new run. Nothing until its code has arrived. */
  createSession(plan = this.loader.replays?.planRace() ?? this.#planNewRun()): Session | undefined {
    const { services, lifecycle } = this.#options;
    const onEnd = () => lifecycle().ended();
    if (!plan) return undefined;
    const { bindings } = this.controls!;
    return new this.loader.code!.runtime.Session({ ...services, guard: this.guard!, bindings, onEnd }, plan);
  }

  /** Shows the Controls panel, once it and the mode's inputs have arrived. */
  async openControls(mode: string, click: MouseEvent): Promise<void> {
    const { state } = this.#options.lifecycle();
    await this.loader.load(mode);
    const gameplay = this.loader.gameplayOf(mode);
    if (gameplay) await this.controls!.openPanel(gameplay, state, click);
  }

  get #nextMode(): string {
    return modeOf(this.#options.services.config.readNext().settings);
  }

  get #usesReplays(): boolean {
    const { challenge, shareUrl, keepRun } = this.#options.services.config.options;
    return !!(challenge || shareUrl || keepRun);
  }

  async #loadCode(): Promise<void> {
    const { loader } = this;
    if (this.#usesReplays || loader.replays) await (await this.#loadReplays())?.settleChallenge();
    // A game that failed just now is not asked for twice.
    if (this.#usesReplays && !loader.code) return;
    // The player or the host may choose another mode while one downloads.
    while (!loader.gameplayOf(this.#nextMode)) {
      await loader.load(this.#nextMode);
      if (loader.failed) return;
    }
  }

  #loadReplays(): Promise<Replays | undefined> {
    const { services, store, lifecycle, onChange } = this.#options;
    const { loader } = this;
    const loadGameplay = (mode: string) => loader.load(mode).then(() => loader.gameplayOf(mode));
    return loader.loadReplays(({ runtime, gameplay }) =>
      runtime.loadReplays({
        ...services,
        store,
        lifecycle: lifecycle(),
        rulesNumber: gameplay.rules.version,
        loadGameplay,
        onChange,
      }),
    );
  }

  #planNewRun(): RunPlan | undefined {
    const { config } = this.#options.services;
    const rules = config.readNext();
    const gameplay = this.loader.gameplayOf(modeOf(rules.settings));
    return gameplay && { gameplay, rules, seed: config.readOptions().seed || (rules.day ?? randomSeed()) };
  }

  #onSettled(error?: Error): void {
    const { services, lifecycle, controlsServices, onChange } = this.#options;
    const { runtime, gameplay } = this.loader.code ?? {};
    if (runtime && !this.guard) {
      this.guard = new runtime.PressGuard(services.host);
      this.controls = new runtime.ControlCentre(controlsServices(), gameplay!);
      runtime.whenTurnedOutOfView(services.host, () => lifecycle().pause('offscreen'));
    }
    onChange();
    if (error) {
      services.events.fail({ kind: 'load', message: `The game could not be loaded: ${error.message}` });
    }
  }
}
