import { html, nothing } from 'lit';
import { isPauseKey } from '../ui/keyboard.js';
import { landFocus } from './focus.js';
import { request } from './requests.js';
import type { Shell } from './shell.js';
import { renderTitleScreen } from './title-screen.js';

/** A game's whole shadow tree, back to front. */
export function renderFrame(shell: Shell) {
  const { host, flow, stage, parts, words } = shell;
  const { phase, session } = flow;
  const playing = phase === 'playing';
  const onKey = (event: KeyboardEvent) => {
    if (flow.phase !== 'playing' || !isPauseKey(event)) return;
    event.preventDefault();
    request(shell, host, 'pause-request');
  };
  // The field keeps focus while its window is away. On return, focus belongs on the screen that now shows.
  const onFocus = () => flow.phase !== 'playing' && landFocus(shell);
  // Only reachable when the overlay is elsewhere on the page, and so does not cover the field.
  const onClick = () => flow.phase === 'paused' && request(shell, host, 'resume-request');

  return html`<div class="box">
    <div class="root ${phase}" @keydown=${onKey}>
      <div class="scene" aria-hidden="true">${stage.backdrop}${stage.action}${stage.theme.probes}</div>
      <div class="field" part="field"></div>
      <div
        class="surface ${playing && session?.engaged ? 'engaged' : ''}"
        role=${playing ? 'application' : nothing}
        aria-label=${playing ? `${words.text('title')}. ${words.text('instructions')}` : nothing}
        tabindex=${playing ? 0 : -1}
        @focus=${onFocus}
      ></div>
      <div class="veil" part="veil" @click=${onClick}></div>
      ${session ? session.render() : renderTitleScreen(shell)}
      <div class="parts">${parts.fallback('score-hud')}<slot></slot>${parts.fallback('pause-overlay')}</div>
      <div class="unseen" role="status">${session?.notices.announcement}</div>
    </div>
  </div>`;
}
