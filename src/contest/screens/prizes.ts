import { html, nothing } from 'lit';
import { icon, ICONS } from '../../graphics/icons.js';
import { Refusal, type Offer, type Prize } from '../api.js';
import type { Details } from './details.js';
import type { Screen } from './screen.js';
import { renderNote, runNote } from './status.js';

/** A prize's code, or the way to it. */
function renderClaim(screen: Screen, details: Details, { id, code }: Prize) {
  if (!code) {
    const hasCode = screen.contest.terms?.prizes.some((prize) => prize.id === id && prize.hasCode);
    if (!hasCode || !details.areMissing) return nothing;
    return html`<div class="claim">${screen.button('code-withheld', () => details.open())}</div>`;
  }
  const copy = ({ currentTarget }: Event) => {
    const shown = (currentTarget as Element).previousElementSibling!;
    void screen.copy(code, () => getSelection()!.selectAllChildren(shown));
  };
  return html`<div class="claim">
    <code part="code" translate="no" dir="ltr">${code}</code>
    <button part="button copy-button" aria-live="polite" @click=${copy}>
      ${screen.text(screen.copied === code ? 'copied' : 'copy')}
    </button>
  </div>`;
}

/** All that the player has won, and then what there still is to win. */
export function renderPrizes(screen: Screen, details: Details) {
  const { terms, standing } = screen.contest;
  const won = standing.me?.prizes ?? [];
  const isWon = (id: string) => won.some((prize) => prize.id === id);
  const listed = terms?.prizes ?? [];
  // Nobody gets a lesser prize than one that they have.
  const reached = Math.max(...listed.filter(({ id }) => isWon(id)).map(({ score }) => score));
  const better = listed.filter(({ score }) => score > reached);
  // The next upload serves those who reached a prize while its codes were out, even after the close.
  const isOwed = ({ score }: Offer) => score <= (standing.me?.best ?? -1);
  const toWin = terms?.state === 'closed' ? better.filter(isOwed) : better;
  if (!won.length && !toWin.length) return nothing;
  const renderWon = (prize: Prize) =>
    html`<li class="prize won" part="prize won">
      ${icon(ICONS.star)}<span class="grow">${screen.text('won', { prize: prize.text })}</span>
      ${renderClaim(screen, details, prize)}
    </li>`;
  function renderToWin(prize: Offer) {
    const { text, score } = prize;
    const goal = score ? screen.text('prize-score', { score }) : '';
    return html`<li class="prize" part="prize">
      ${icon(ICONS.star)}
      <span class="grow"
        ><bdi>${text}</bdi><small>${isOwed(prize) ? screen.text('out-of-codes') : goal}</small></span
      >
    </li>`;
  }
  return html`<ul role="list" aria-label=${screen.text('prizes')}>
    ${won.map(renderWon)}${toWin.map(renderToWin)}
  </ul>`;
}

/** The rank and the code, for the game's own result screen. The card announces them. */
export function renderResult(screen: Screen, details: Details) {
  const { contest, translator } = screen;
  const { me, outcome } = contest.standing;
  const note = runNote(screen);
  const won = outcome instanceof Refusal ? undefined : outcome?.prize;
  // Its code may have been released since.
  const prize = won && (me?.prizes.find(({ id }) => id === won.id) ?? won);
  // On a phone, the form is out of sight. A code that is held back has its own way to it.
  const isAsked = details.isFormOpen && !prize;
  const renderWon = (shown: Prize) =>
    html`<div class="prize won">
      ${screen.text('won', { prize: shown.text })}${renderClaim(screen, details, shown)}
    </div>`;
  return html`<div class="root on-result" lang=${translator.language}>
    ${note ? renderNote(screen, note, () => void contest.refresh()) : nothing}${prize ? renderWon(prize) : nothing}
    ${isAsked ? screen.button('details', () => details.open()) : nothing}
  </div>`;
}
