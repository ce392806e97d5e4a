import { html } from 'lit';
import type { Shell } from './shell.js';
import { renderTitleScreen } from './title-screen.js';

/** A game's whole shadow tree, back to front. */
export function renderFrame(shell: Shell) {
  const { game, flow, stage, parts } = shell;
  const { phase, session } = flow;
  return html`<div class="box" tabindex="-1">
    <div class="root ${phase}">
      <div class="scene" aria-hidden="true">${stage.backdrop}${stage.action}${stage.theme.probes}</div>
      <div class="field" part="field"></div>
      ${game.renderAside?.(shell)}${session ? session.render() : renderTitleScreen(shell)}
      <div class="parts">${parts.fallback('score-hud')}<slot></slot>${parts.fallback('pause-overlay')}</div>
      <div class="unseen" role="status">${session?.notices.announcement}</div>
    </div>
  </div>`;
}
