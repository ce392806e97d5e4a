import { html, nothing } from 'lit';
import type { ScoreHud } from '../../ui/score-hud.js';
import { muteButton } from '../buttons.js';
import { icon } from '../../element/icons.js';
import { requestOnClick } from '../requests.js';
import type { Shell } from '../shell.js';
import { pauseOnKey } from './pause-key.js';
import { readoutsFor, type Readout } from './readouts.js';

const PAUSE_ICON = 'M7 6v12h2V6zM15 6v12h2V6z';
const HEART_ICON = 'M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z';
const MOST_HEARTS = 5;

function renderHearts([left, total]: [number, number], text: string) {
  const isRow = total <= MOST_HEARTS;
  const heart = (_: unknown, index: number) => icon(HEART_ICON, index < left ? '' : 'lost');
  return html`${Array.from({ length: isRow ? total : 1 }, heart)}<span class=${isRow ? 'unseen' : 'count'}
      >${text}</span
    >`;
}

const renderReadout = ({ name, label, text, hearts }: Readout) =>
  html`<div class="pill ${hearts ? 'hearts' : name}" part="readout ${name}">
    <small class=${hearts ? 'unseen' : ''}>${`${label} `}</small>
    ${hearts ? renderHearts(hearts, text) : html`<span>${text}</span>`}
  </div>`;

/** `inside` is whether the HUD lies over the game, where it gives way to the screens and their buttons. */
export function renderHud(shell: Shell, hud: HTMLElement, inside: boolean) {
  const { phase } = shell.flow;
  const { show, position } = hud as ScoreHud;
  const edge = (!hud.getAttribute('position')?.trim() && shell.game.hud?.position) || position;
  const playing = phase === 'playing';
  if (inside && !playing && phase !== 'paused') return nothing;
  // A click on Mute must not take focus from the field, or Space would stop shooting.
  const keepFocus = (event: Event) => playing && event.preventDefault();
  const readouts = readoutsFor(shell, show);
  const isLong = inside && edge === 'bottom' && readouts.length > 4;
  const pauseButton = html`<button
    class="round"
    part="button pause-button"
    aria-label=${shell.translator.text('pause')}
    @click=${requestOnClick(shell, hud, 'pause-request')}
  >
    ${icon(PAUSE_ICON)}
  </button>`;
  return html`<div
    class="root ${edge} ${inside ? 'inside' : ''} ${isLong ? 'long' : ''}"
    part="hud"
    @mousedown=${keepFocus}
    @keydown=${pauseOnKey(shell, hud)}
  >
    <div class="row">${readouts.map(renderReadout)}</div>
    ${playing || !inside ? muteButton(shell, hud) : nothing}${playing ? pauseButton : nothing}
  </div>`;
}
