import { html } from 'lit/html.js';
import fair from './art/lobby.svg?markup';
import type { Lobby } from './lobby.js';
import { renderOpening } from './opening.js';

/** A lobby's whole shadow tree, back to front. */
export function renderFrame(lobby: Lobby) {
  const { scene } = lobby.entrance;
  return html`<div class="box" tabindex="-1">
    <div class="root ${scene ? 'inside' : ''}">
      <div class="fair" aria-hidden="true">${fair}</div>
      ${scene ? scene.render() : renderOpening(lobby)}
    </div>
  </div>`;
}
