import { html, nothing } from 'lit';
import { modeOf } from '../../core/modes.js';
import { toProperty, wordsOf } from '../../element/attributes.js';
import type { RunRules } from '../../storage/records.js';
import type { PauseOverlay } from '../../ui/pause-overlay.js';
import type { Configuration } from '../configuration.js';
import type { GameDefinition, Gameplay } from '../definition.js';
import {
  controlsButton,
  musicButton,
  muteButton,
  plainButton,
  primaryButton,
  switchButtons,
  type Screen,
} from './buttons.js';
import { pauseOnKey, revealFocus } from './listeners.js';
import { renderSettingControl } from './setting-control.js';
import { startButton, startError } from './start-button.js';

export interface PauseModel {
  game: GameDefinition;
  config: Configuration;
  shown?: { gameplay: Gameplay; rules: RunRules };
}

function renderControls(screen: Screen, { game, config }: PauseModel, names: string[]) {
  const waitsForNextRun = (name: string) => name in game.rules.table || name === 'seed';
  const note = html`<p id="note">${screen.translator.text('next-run')}</p>`;
  return html`<div class="controls">
    ${names.map((name) => renderSettingControl(screen, config, name, waitsForNextRun(name) ? 'note' : undefined))}
    ${names.some(waitsForNextRun) ? note : nothing}
  </div>`;
}

/** `isInside` is whether the overlay lies over the game. */
export function renderPausePanel(
  screen: Screen,
  model: PauseModel,
  overlay: PauseOverlay,
  isInside: boolean,
) {
  const { game, config } = model;
  const names = [...new Set(wordsOf(overlay.controls))]
    .map(toProperty)
    .filter((name) => Object.hasOwn(config.table, name));
  return html`<div
    class="root ${isInside ? 'screen' : 'outside'}"
    lang=${screen.translator.language}
    dir=${screen.translator.direction ?? nothing}
    @focusin=${revealFocus}
    @keydown=${pauseOnKey(screen, 'paused')}
  >
    <div
      class="panel ${names.length ? 'wide' : ''}"
      part="panel pause-panel"
      role="dialog"
      aria-labelledby="heading"
    >
      <h2 id="heading" part="heading">${overlay.heading || screen.translator.text('paused')}</h2>
      <slot></slot>
      ${primaryButton(screen, { type: 'resume-request' }, 'resume')} ${startError(screen)}
      <div class="row">
        ${startButton(screen, { name: 'restart' })} ${plainButton(screen, { type: 'reset-request' }, 'menu')}
        <div class="row">
          ${controlsButton(screen, modeOf(model.shown!.rules.settings))}
          ${model.shown?.gameplay.tune ? musicButton(screen, config.options.music) : nothing}
          ${muteButton(screen, config.options.muted)}
        </div>
        ${switchButtons(screen, game.switches, config.options)}
      </div>
      ${names.length ? renderControls(screen, model, names) : nothing}
    </div>
  </div>`;
}
