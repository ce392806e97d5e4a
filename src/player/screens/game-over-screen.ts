import { html, nothing } from 'lit';
import { toAttribute } from '../../element/attributes.js';
import { icon, ICONS } from '../../graphics/icons.js';
import { onClick } from '../../input/presses.js';
import type { Translator } from '../../text/translator.js';
import type { NextPick } from '../definition.js';
import type { Result, Session } from '../run/session.js';
import { plainButton, primaryButton, type Screen } from './buttons.js';
import { revealFocus } from './listeners.js';
import { renderShare } from './share.js';

function renderSummary(translator: Translator, { heading, score, best, isNewBest }: Result) {
  const record = html`${icon(ICONS.star)}${translator.text('new-best')}`;
  return html`<div class="summary">
    <h2 id="result" part="heading">${translator.text(heading)}</h2>
    <p class="final" part="final-score">
      <span class="unseen">${`${translator.text('score')} `}</span>${translator.number(score)}
    </p>
    <p class=${isNewBest ? 'record' : ''} part="final-best">
      ${isNewBest ? record : `${translator.text('best')} ${translator.number(best)}`}
    </p>
  </div>`;
}

function renderStats(translator: Translator, { shownStats, stats, time }: Result) {
  const textOf = (key: string) => {
    if (key === 'time') return translator.clock(Math.floor(time));
    return translator.number(stats[key] ?? 0, key === 'accuracy' ? { style: 'percent' } : {});
  };
  const renderStat = (key: string) =>
    html`<div>
      <dt>${translator.text(`stat.${key}`)}</dt>
      <dd>${textOf(key)}</dd>
    </div>`;
  return html`<dl part="stats">${shownStats.map(renderStat)}</dl>`;
}

function renderAchievements(translator: Translator, { achievements }: Result) {
  if (!achievements.length) return nothing;
  const renderAchievement = (id: string) =>
    html`<li part="achievement">${icon(ICONS.star)}<span>${translator.text(`achievement.${id}`)}</span></li>`;
  return html`<ul class="row">
    ${achievements.map(renderAchievement)}
  </ul>`;
}

/** Changes a pick and starts again, with a request for each. */
function renderNextButton(screen: Screen, { name, value }: NextPick) {
  const attribute = toAttribute(name);
  const goOn = () => {
    const isChanged = screen.request({ type: 'config-request', attribute, value: String(value) });
    if (isChanged) screen.request({ type: 'start-request' });
  };
  return html`<button class="primary" part="button next-${attribute}-button" @click=${onClick(goOn)}>
    ${icon(ICONS.play)}${screen.translator.text(`${attribute}.next`)}
  </button>`;
}

/** `pickable` names the settings that the host has left to the player. */
export function renderGameOverScreen(screen: Screen, session: Session, pickable: string[]) {
  const { translator } = screen;
  const result = session.result!;
  const next = result.nextPick && pickable.includes(result.nextPick.name) ? result.nextPick : undefined;
  const playAgainButton = next ? plainButton : primaryButton;
  return html`<div class="screen" @focusin=${revealFocus}>
    <div class="panel result" part="panel game-over-panel" role="dialog" aria-labelledby="result">
      ${renderSummary(translator, result)}${renderStats(translator, result)}${renderAchievements(translator, result)}
      <slot name="game-over"></slot>
      <div class="row actions">
        ${next ? renderNextButton(screen, next) : nothing}
        ${playAgainButton(screen, { type: 'start-request' }, 'play-again')}
        ${plainButton(screen, { type: 'reset-request' }, 'menu')}
        ${result.canShare ? renderShare(screen, result, session.notices) : nothing}
      </div>
    </div>
  </div>`;
}
