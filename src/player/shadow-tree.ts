import { html, nothing } from 'lit';
import { modeOf } from '../core/modes.js';
import { slotClassFor } from '../element/styles.js';
import themeStyles from '../element/theme.css?inline';
import type { Companions } from './companions.js';
import styles from './game-element.css?inline';
import type { Launcher } from './launcher.js';
import type { Lifecycle } from './lifecycle.js';
import type { Picture } from './picture.js';
import { sendRequest } from './requests.js';
import type { RunServices } from './run/services.js';
import type { PlayerRequest, Screen } from './screens/buttons.js';
import { renderTitleScreen } from './screens/title-screen.js';

export interface ShadowTreeOptions {
  services: RunServices;
  picture: Picture;
  companions: Companions;
  lifecycle: Lifecycle;
  launcher: Launcher;
  /** Called after each of the player's requests. */
  onRequest(): void;
}

/** Puts together all that a game element shows: the stage, the phase's screen, and its HUD and overlay. */
export class ShadowTree {
  readonly #options: ShadowTreeOptions;

  constructor(options: ShadowTreeOptions) {
    this.#options = options;
  }

  get styles(): string[] {
    const { services, lifecycle, launcher } = this.#options;
    const { code, replays } = launcher.loader;
    const { shown } = lifecycle;
    const ofRun = shown
      ? [...code!.runtime.playScreenStyles, code!.gameplay.styles, shown.gameplay.styles]
      : [];
    const ofDownloads = [replays, launcher.controls].flatMap((download) => download?.styles ?? []);
    return [themeStyles, styles, services.game.styles, ...ofRun, ...ofDownloads];
  }

  /** Back to front, after the viewer's bar, which takes its room from the rest. */
  render() {
    const { services, companions, lifecycle, launcher } = this.#options;
    const { host, game, stage, records, translator } = services;
    const { shown } = lifecycle;
    const screen = this.screenAt(host);
    const panel = game.renderPanel?.(screen, {
      mode: modeOf((shown?.rules ?? services.config.offered).settings),
      achievements: records.achievements,
      stats: shown?.run.simulation.stats(),
    });
    return html`${launcher.loader.replays?.renderViewerBar(screen)}
      <div class="box" tabindex="-1">
        <div
          class="${this.#rootClasses} ${panel ? '' : 'no-panel'}"
          lang=${translator.language}
          dir=${translator.direction ?? nothing}
        >
          ${stage.element}${stage.fieldBox}${panel}${this.#renderScreen(screen)}
          <div class="parts">
            ${companions.defaultFor('score-hud')}<slot class=${slotClassFor(host)}></slot
            >${companions.defaultFor('pause-overlay')}
          </div>
          <div class="unseen" role="status">${shown?.notices.announcement}</div>
          <div class="unseen" role="status">${screen.start.isBusy ? translator.text('loading') : ''}</div>
        </div>
      </div>`;
  }

  updateCompanions(): void {
    const { services, companions, lifecycle, launcher } = this.#options;
    const { code } = launcher.loader;
    if (!code) return;
    const model = {
      ...services,
      phase: lifecycle.state.phase,
      shown: lifecycle.shown,
      controls: launcher.controls!,
    };
    companions.update((recipient) =>
      code.runtime.companionLink(this.screenAt(recipient.companion), recipient, model),
    );
  }

  /** What a screen is given, when it is shown in the game's element or in a companion. */
  screenAt(element: Element): Screen {
    const { services, picture, lifecycle, launcher, onRequest } = this.#options;
    const { config, events, translator } = services;
    const restoreKeptRun = async (signal: AbortSignal) => launcher.loader.replays?.restoreKeptRun(signal);
    const request = (wish: PlayerRequest) => {
      services.onGesture();
      const isGranted = sendRequest(wish, element, { events, lifecycle, config, restoreKeptRun });
      onRequest();
      return isGranted;
    };
    const start = {
      isBusy: lifecycle.isStarting,
      failure: lifecycle.startFailure,
      locked: config.options.locked,
    };
    const openControls = (mode: string, click: MouseEvent) => void launcher.openControls(mode, click);
    return { translator, images: picture.images, start, request, openControls };
  }

  /** What a game's styles may select on. */
  get #rootClasses(): string {
    const { services, picture, lifecycle, launcher } = this.#options;
    const { state, shown } = lifecycle;
    const mode = shown ? `mode-${modeOf(shown.rules.settings)}` : '';
    const pad = services.config.showsPad && !state.viewer ? '' : 'no-pad';
    const keys =
      services.config.options.keyMap || launcher.controls?.bindings.usesGamepad ? 'other-keys' : '';
    return `root ${state.phase} ${mode} ${pad} ${keys} ${picture.images.backdrop ? 'bare' : ''}`;
  }

  #renderScreen(screen: Screen) {
    const { services, lifecycle, launcher } = this.#options;
    const { host, config } = services;
    const { state } = lifecycle;
    const { loader } = launcher;
    const { code, replays } = loader;
    if (state.viewer) return replays!.renderViewerScreen(screen, state.viewer);
    if (state.session) {
      const extras = replays?.resultExtras(screen, state.session);
      return code!.runtime.renderPlayScreen(screen, {
        ...state,
        config,
        bindings: launcher.controls!.bindings,
        extras,
        onStrayFocus: () => host.focus(),
      });
    }
    if (launcher.controls?.isPanelOpen) return launcher.controls.renderPanel(screen);
    // Another mode than the one that failed may be chosen by now.
    const failed = loader.failed && !loader.gameplayOf(modeOf(config.offered.settings));
    return renderTitleScreen(screen, { ...services, failed, extras: replays?.titleExtras(screen) });
  }
}
