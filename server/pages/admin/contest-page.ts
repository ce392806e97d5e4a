import { html, nothing, type PropertyValues } from 'lit';
import type { Statistics } from '../../src/admin/answers.js';
import type { TermsAnswer } from '../../src/http/answers.js';
import type { ContestApi } from './api.js';
import { renderChart } from './chart.js';
import { View, type OpenPlayerDetail } from './panel.js';
import type { PlayerDialog } from './player-dialog.js';
import { moment, number } from './words.js';

const STATES = { 'not-open': 'Not open yet', open: 'Open', closed: 'Closed' };

function scheduleOf({ opens, closes, timeZone }: TermsAnswer): string {
  const from = opens && `From ${moment(opens, timeZone)}`;
  // Its last minute, since a contest that includes the 14th closes as the 15th begins.
  const until = closes && `${from ? 'until' : 'Until'} ${moment(Date.parse(closes) - 1, timeZone)}`;
  return `${[from, until].filter(Boolean).join(' ') || 'No dates set'} · ${timeZone}`;
}

/** All that the organiser sees of one contest. */
export class ContestPage extends View {
  static override properties = { contest: { attribute: false } };
  declare contest: ContestApi;

  #statistics?: Statistics;

  constructor() {
    super();
    this.addEventListener('contest-change', () => this.#fetch());
    this.addEventListener('open-player', (event) => {
      void this.querySelector<PlayerDialog>('player-dialog')!.open(
        (event as CustomEvent<OpenPlayerDetail>).detail,
      );
    });
  }

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('contest')) void this.#fetch();
  }

  #fetch() {
    return this.load(async () => {
      this.#statistics = await this.contest.statistics();
    });
  }

  #renderPanels(statistics: Statistics) {
    const { contest } = this;
    const { players, runs, prizes, openTickets } = statistics;
    const won = prizes.reduce((sum, prize) => sum + prize.won, 0);
    const figures = { Players: players, Runs: runs, 'Prizes won': won, 'Open tickets': openTickets };
    return html`<dl class="tiles">
        ${Object.entries(figures).map(
          ([term, value]) =>
            html`<div>
              <dt>${term}</dt>
              <dd>${number(value)}</dd>
            </div>`,
        )}
      </dl>
      <div class="columns">
        <section class="card by-day">
          <div class="row spread">
            <h2>By day</h2>
            <p class="legend" aria-hidden="true"><i class="players"></i>Players <i class="runs"></i>Runs</p>
          </div>
          ${renderChart(statistics)}
        </section>
        <section class="card">
          <h2>Prizes</h2>
          ${prizes.map((prize) => html`<prize-stock class="stack" .contest=${contest} .prize=${prize}></prize-stock>`)}
          ${prizes.length ? nothing : html`<p class="empty">This contest has no prizes.</p>`}
        </section>
      </div>
      <board-panel class="card" .contest=${contest} .statistics=${statistics}></board-panel>
      <div class="columns top">
        <draws-panel class="card" .contest=${contest} .statistics=${statistics}></draws-panel>
        <div class="columns single">
          <export-panel class="card" .contest=${contest}></export-panel>
          <erase-panel class="card" .contest=${contest}></erase-panel>
        </div>
      </div>
      <player-dialog .contest=${contest}></player-dialog>`;
  }

  protected override render() {
    const { terms } = this.contest;
    return html`<div class="row spread">
        <div>
          <h1><bdi>${terms.title}</bdi> <span class="tag ${terms.state}">${STATES[terms.state]}</span></h1>
          <small>${scheduleOf(terms)}</small>
        </div>
        <div class="row">
          <a class="button" href="play/${terms.id}" target="_blank">Open its page</a>
          <button class="button" @click=${() => this.dispatchEvent(new CustomEvent('refresh'))}>
            Refresh
          </button>
        </div>
      </div>
      ${this.renderOutcome()} ${this.#statistics && this.#renderPanels(this.#statistics)}`;
  }
}
