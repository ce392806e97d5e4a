import { html, nothing } from 'lit';
import type { GameOverDetail } from '../../core/events.js';
import { mainButton } from '../buttons.js';
import { icon, STAR_ICON } from '../../element/icons.js';

import type { Shell } from '../shell.js';
import type { MashGuard } from '../../input/mash-guard.js';
import { plainButton } from './plain-button.js';
import type { Offer } from './engine.js';
import { clockText } from './readouts.js';
import { revealFocus } from './reveal.js';

export interface Result extends GameOverDetail {
  isNewBest: boolean;
  achievements: string[];
  shownStats: string[];
  /** Whether the player was still acting as the run ended. */
  wasBusy: boolean;
  offer?: Offer;
}

export function renderGameOverScreen(shell: Shell, result: Result, guard: MashGuard) {
  const { host, translator } = shell;
  const { score, best, isNewBest, stats, offer } = result;
  const statText = (key: string) => {
    if (key === 'time') return clockText(translator, Math.floor(result.time));
    return translator.number(stats[key] ?? 0, key === 'accuracy' ? { style: 'percent' } : {});
  };
  const stat = (key: string) =>
    html`<div>
      <dt>${translator.text(`stat.${key}`)}</dt>
      <dd>${statText(key)}</dd>
    </div>`;
  const achievement = (id: string) =>
    html`<li part="achievement">${icon(STAR_ICON)}${translator.text(`achievement.${id}`)}</li>`;

  return html`<div class="screen" @focusin=${revealFocus}>
    <div class="panel result" part="panel game-over-panel" role="dialog" aria-labelledby="result">
      <div class="summary">
        <h2 id="result" part="heading">${translator.text(`over.${result.reason}`)}</h2>
        <p class="final" part="final-score">
          <span class="unseen">${`${translator.text('score')} `}</span>${translator.number(score)}
        </p>
        <p class=${isNewBest ? 'record' : ''} part="final-best">
          ${isNewBest ? html`${icon(STAR_ICON)}${translator.text('new-best')}` : `${translator.text('best')} ${translator.number(best)}`}
        </p>
      </div>
      <dl part="stats">${result.shownStats.map(stat)}</dl>
      ${
        result.achievements.length
          ? html`<ul class="row">
              ${result.achievements.map(achievement)}
            </ul>`
          : nothing
      }
      <slot name="game-over"></slot>
      <div class="row actions ${result.wasBusy ? 'wary' : ''}" @keydown=${guard} @keyup=${guard}>
        ${offer?.leads ? offer.render() : nothing}
        ${(offer?.leads ? plainButton : mainButton)(shell, host, 'start-request', 'play-again')}
        ${plainButton(shell, host, 'reset-request', 'menu')}${offer?.leads ? nothing : offer?.render()}
      </div>
    </div>
  </div>`;
}
