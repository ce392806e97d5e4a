import { html, nothing } from 'lit';
import { toProperty, wordsOf } from '../../element/attributes.js';
import type { PauseOverlay } from '../../ui/pause-overlay.js';
import { mainButton, muteButton } from '../buttons.js';
import type { Shell } from '../shell.js';
import { isDeferred, renderControl } from './overlay-control.js';
import { pauseOnKey } from './pause-key.js';
import { plainButton } from './plain-button.js';
import { revealFocus } from './reveal.js';

function renderControls(shell: Shell, overlay: Element, names: string[]) {
  const note = html`<p id="note">${shell.translator.text('next-run')}</p>`;
  return html`<div class="controls">
    ${names.map((name) => renderControl(shell, overlay, name))}
    ${names.some((name) => isDeferred(shell, name)) ? note : nothing}
  </div>`;
}

export function renderPausePanel(shell: Shell, overlay: HTMLElement, inside: boolean) {
  const { translator, config } = shell;
  const { heading, controls } = overlay as PauseOverlay;
  const names = [...new Set(wordsOf(controls))]
    .map(toProperty)
    .filter((name) => Object.hasOwn(config.table, name));
  return html`<div
    class="root ${inside ? 'screen' : 'outside'}"
    @focusin=${revealFocus}
    @keydown=${pauseOnKey(shell, overlay)}
  >
    <div
      class="panel ${names.length ? 'wide' : ''}"
      part="panel pause-panel"
      role="dialog"
      aria-labelledby="heading"
    >
      <h2 id="heading" part="heading">${heading || translator.text('paused')}</h2>
      <slot></slot>
      ${mainButton(shell, overlay, 'resume-request', 'resume')}
      <div class="row">
        ${plainButton(shell, overlay, 'start-request', 'restart')}${plainButton(shell, overlay, 'reset-request', 'menu')}
        ${muteButton(shell, overlay)}${shell.game.renderButtons?.(shell, overlay)}
      </div>
      ${names.length ? renderControls(shell, overlay, names) : nothing}
    </div>
  </div>`;
}
