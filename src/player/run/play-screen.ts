import { html, nothing } from 'lit';
import { adoptStyles } from '../../element/styles.js';
import { landFocus } from '../focus.js';
import { request } from '../requests.js';
import type { Shell } from '../shell.js';
import { renderGameOverScreen } from './game-over-screen.js';
import panelStyles from './panel.css?inline';
import { pauseOnKey } from './pause-key.js';
import playStyles from './play.css?inline';
import type { Session } from './session.js';

/** What lies over the canvas during a run: the surface that takes input, then the hint or the veil. */
export function renderPlayScreen(shell: Shell, session: Session) {
  const { host, flow, translator } = shell;
  const { result, showsHint, notices, rig } = session;
  const playing = flow.phase === 'playing';
  adoptStyles(host, panelStyles, playStyles);
  // The field keeps focus while its window is away. On return, focus belongs on the screen that now shows.
  const onFocus = () => flow.phase !== 'playing' && landFocus(shell);
  // Only reachable when the overlay is elsewhere on the page, and so does not cover the field.
  const onVeilClick = () => flow.phase === 'paused' && request(shell, host, 'resume-request');
  const hint = html`<div class="pill hint" part="hint">
    ${translator.text('hint')}<small>${translator.text('hint.keys')}</small>
  </div>`;

  return html`<div
      class="surface ${playing && rig.engaged ? 'engaged' : ''}"
      role=${playing ? 'application' : nothing}
      aria-label=${playing ? `${translator.text('title')}. ${translator.text('instructions')}` : nothing}
      tabindex=${playing ? 0 : -1}
      @focus=${onFocus}
      @keydown=${pauseOnKey(shell, host)}
    ></div>
    ${playing ? html`${showsHint ? hint : nothing}${notices.render()}${session.controls.pad?.render(host, rig.onGesture)}` : html`<div class="veil" part="veil" data-reason=${result?.reason ?? nothing} @click=${onVeilClick}></div>`}
    ${result ? renderGameOverScreen(shell, result, rig.mashGuard) : nothing}`;
}
