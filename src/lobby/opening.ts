import { html, nothing } from 'lit/html.js';
import { onClick } from '../input/presses.js';
import { icon, PLAY_ICON } from '../element/icons.js';
import type { Lobby } from './lobby.js';

function renderProgress({ translator }: Lobby, { done, total }: { done: number; total: number }) {
  return html`<div
    class="progress"
    part="progress"
    role="progressbar"
    aria-label=${translator.text('lobby.loading')}
    aria-valuemin="0"
    aria-valuemax=${total}
    aria-valuenow=${done}
  >
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <circle r="19" />
      <circle class="done" r="19" pathLength=${total} stroke-dasharray="${done} ${total}" />
    </svg>
    ${translator.number(done / total, { style: 'percent' })}
  </div>`;
}

export function renderOpening(lobby: Lobby) {
  const { translator, entrance } = lobby;
  const { progress, failed } = entrance;
  const enter = onClick(() => entrance.enter());
  return html`<div class="screen opening" part="opening">
    <slot name="logo"><h2 class="logo" part="logo">${translator.text('lobby.logo')}</h2></slot>
    <div class="status">
      ${progress ? renderProgress(lobby, progress) : nothing}
      ${failed ? html`<p class="pill" part="error" role="alert">${translator.text('lobby.load-failed')}</p>` : nothing}
    </div>
    <button class="primary" part="button enter-button" aria-disabled=${!!progress} @click=${enter}>
      ${icon(PLAY_ICON)}${translator.text(progress ? 'lobby.loading' : failed ? 'lobby.retry' : 'lobby.enter')}
    </button>
  </div>`;
}
