import { html, nothing, type PropertyValues } from 'lit';
import type { FullBoard, People } from '../../src/admin/answers.js';
import { onSubmit, Panel } from './panel.js';
import { count, moment, number, percent, periodName } from './words.js';

const ROWS = 15;

/** The board, or else the players whom a search has found. */
export class BoardPanel extends Panel {
  #period?: string;
  /** Where each page up to this one begins, after the first. */
  #cursors: string[] = [];
  #search?: { search?: string; banned?: string };
  #shown?: FullBoard | People;
  #requests = 0;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('statistics')) void this.#fetch();
  }

  #fetch() {
    const request = ++this.#requests;
    const { periods } = this.statistics;
    if (!periods.includes(this.#period!)) this.#period = periods.at(-1);
    const period = this.#period === 'all' ? undefined : this.#period;
    return this.load(async () => {
      const shown = await (this.#search
        ? this.contest.find(this.#search)
        : this.contest.board({ period, limit: String(ROWS), after: this.#cursors.at(-1) }));
      if (request === this.#requests) this.#shown = shown;
    });
  }

  #find(search?: { search?: string; banned?: string }) {
    this.#search = search;
    if (!search?.search) this.querySelector('form')!.reset();
    void this.#fetch();
  }

  #turnTo(cursors: string[], period = this.#period) {
    this.#cursors = cursors;
    this.#period = period;
    void this.#fetch();
  }

  #renderPeriods() {
    if (this.contest.terms.board === 'all' || !this.#period || this.#search) return nothing;
    const onChange = ({ target }: Event) => this.#turnTo([], (target as HTMLSelectElement).value);
    return html`<select aria-label="Period" @change=${onChange}>
      ${this.statistics.periods.map(
        (period) =>
          html`<option value=${period} .selected=${period === this.#period}>${periodName(period)}</option>`,
      )}
    </select>`;
  }

  #renderRow({ rank, player, run }: FullBoard['entries'][number]) {
    const watch = () => this.openPlayer({ player: player.id, run: run.id });
    return html`<tr>
      <td><span class="rank" data-rank=${rank}>${number(rank)}</span></td>
      <td class="grow">${this.renderPerson(player)}</td>
      <td class="figure"><strong>${number(run.score)}</strong></td>
      <td class="figure wide">${number(run.pace)}</td>
      <td class="figure wide">${percent(run.accuracy)}</td>
      <td class="figure wider">${moment(run.time, this.contest.terms.timeZone)}</td>
      <td>
        <button class="button watch" aria-label="Watch the run in place ${rank}" @click=${watch}></button>
      </td>
    </tr>`;
  }

  #renderBoard({ entries, total, next }: FullBoard) {
    const cursors = this.#cursors;
    if (total === 0) return html`<p class="empty">Nobody is on the board yet.</p>`;
    // Not `disabled`, which would drop the focus at the last page.
    const turn = (label: string, to: string[] | undefined) =>
      html`<button class="button" aria-disabled=${!to} @click=${() => to && this.#turnTo(to)}>
        ${label}
      </button>`;
    return html`<table>
        <thead>
          <tr>
            <th>Rank</th>
            <th>Player</th>
            <th class="figure">Score</th>
            <th class="figure wide">Actions/min</th>
            <th class="figure wide">Accuracy</th>
            <th class="figure wider">Played</th>
            <th><span class="unseen">Watch</span></th>
          </tr>
        </thead>
        <tbody>
          ${entries.map((entry) => this.#renderRow(entry))}
        </tbody>
      </table>
      <div class="row spread">
        <small role="status">
          ${entries[0] ? `${number(entries[0].rank)}–${number(entries.at(-1)!.rank)} of` : nothing}
          ${count(total, 'player')}
        </small>
        <div class="row" ?hidden=${!next && !cursors.length}>
          ${turn('Previous', cursors.length ? cursors.slice(0, -1) : undefined)}
          ${turn('Next', next ? [...cursors, next] : undefined)}
        </div>
      </div>`;
  }

  #renderPeople({ players, more }: People) {
    return html`<p role="status">
        ${more ? `These are the latest ${players.length}. Search for more of a name to see others.` : `Found ${count(players.length, 'player')}.`}
      </p>
      <ul class="people">
        ${players.map((person) => html`<li>${this.renderPerson(person)}</li>`)}
      </ul>`;
  }

  protected override render() {
    const shown = this.#shown;
    const search = onSubmit(({ search }) => this.#find(search!.trim() ? { search } : undefined));
    return html`<div class="row spread">
        <div class="row">
          <h2>${this.#search?.banned ? 'Banned players' : this.#search ? 'Players' : 'Board'}</h2>
          ${this.#renderPeriods()}
          <button class="link" @click=${() => this.#find(this.#search ? undefined : { banned: 'true' })}>
            ${this.#search ? 'Back to the board' : 'Banned players'}
          </button>
        </div>
        <form class="search" role="search" @submit=${search}>
          <input
            type="search"
            name="search"
            maxlength="255"
            aria-label="Find a player"
            placeholder="Name, e-mail, id or code"
          />
          <button class="button">Find</button>
        </form>
      </div>
      ${this.renderOutcome()}
      ${shown && ('entries' in shown ? this.#renderBoard(shown) : this.#renderPeople(shown))}`;
  }
}
