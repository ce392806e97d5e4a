import { html, nothing } from 'lit';
import { icon, ICONS } from '../../graphics/icons.js';
import type { Entry } from '../api.js';
import type { Game } from '../game-link.js';
import type { Screen } from './screen.js';

const REFRESH_ICON = 'M19 8a8 8 0 1 0 1 5M20 3v6h-6';
const MEDALS = 3;

async function watch({ contest }: Screen, game: Game, run: string): Promise<void> {
  const replay = await contest.replayOf(run);
  // A replay that is out of view would be paused.
  game.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  await game.watch(replay);
  game.focus();
}

const iconButton = (name: string, outline: string, label: string, press: () => void) =>
  html`<button
    class="quiet ${name}"
    part="button ${name}-button"
    aria-label=${label}
    title=${label}
    @click=${press}
  >
    ${icon(outline)}
  </button>`;

function renderRows(screen: Screen, entries: Entry[], game?: Game) {
  const { translator } = screen;
  const { me } = screen.contest.standing;
  const isOwn = ({ rank, score }: Entry) => rank === me?.rank && score === me.best;
  const isApart = me?.rank && me.rank > entries.length;
  const rows = isApart
    ? [...entries, { rank: me.rank!, name: me.name, score: me.best!, run: null }]
    : entries;
  if (!rows.length) return html`<p class="note">${screen.text('empty')}</p>`;

  function renderRow(entry: Entry, index: number) {
    const { rank, name, score, run } = entry;
    const own = isOwn(entry);
    const press = () => void screen.act('board', () => watch(screen, game!, run!));
    // The style is set as a property, which a content security policy allows.
    return html`<li
      class=${rank > index + 1 ? 'apart' : ''}
      part=${own ? 'row own-row' : 'row'}
      aria-current=${own ? 'true' : nothing}
      .style=${`--share:${score / (rows[0]!.score || 1)}`}
    >
      <span class="rank ${rank <= MEDALS ? `medal place-${rank}` : ''}">${translator.number(rank)}</span>
      <bdi class="name" translate="no" title=${name ?? nothing}>${name || screen.text('anonymous')}</bdi>
      ${own ? html`<span class="you">${screen.text('you')}</span>` : nothing}
      <span class="score">${translator.number(score)}</span>
      ${game && run ? iconButton('watch', ICONS.play, screen.text('watch', { rank }), press) : nothing}
    </li>`;
  }

  return html`<ol role="list" part="board" aria-labelledby="board" aria-busy=${screen.isBusy('board')}>
    ${rows.map(renderRow)}
  </ol>`;
}

/** Without a game, no row can be watched. */
export function renderBoard(screen: Screen, game?: Game) {
  const { contest } = screen;
  const { terms, board } = contest;
  if (!terms || terms.state === 'not-open') return nothing;
  return html`<section>
    <div class="spread">
      <h3 id="board" class="grow">${screen.text(`board.${terms.board}`)}</h3>
      ${iconButton('refresh', REFRESH_ICON, screen.text('refresh'), () => void contest.refresh())}
    </div>
    ${screen.renderFailure('board')}${board ? renderRows(screen, board, game) : nothing}
  </section>`;
}
