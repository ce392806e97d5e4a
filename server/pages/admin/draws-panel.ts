import { html, nothing, type PropertyValues } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Draw } from '../../src/admin/answers.js';
import { confirmed } from './confirm.js';
import { onSubmit, Panel } from './panel.js';
import { count, moment, number, periodName } from './words.js';

/** Makes a draw, and shows the record of them all. */
export class DrawsPanel extends Panel {
  #draws: Draw[] = [];

  protected override willUpdate(changed: PropertyValues) {
    if (!changed.has('statistics')) return;
    void this.load(async () => {
      this.#draws = (await this.contest.draws()).draws;
    });
  }

  async #draw(values: Record<string, string>) {
    const terms = {
      winners: Number(values.winners),
      minScore: Number(values.minScore),
      period: values.period || undefined,
      withFields: 'withFields' in values,
      repeatWinners: 'repeatWinners' in values,
    };
    const isEarly = this.contest.terms.state !== 'closed' && !terms.period;
    const question = {
      heading: `Draw ${count(terms.winners, 'winner')}?`,
      text: `${isEarly ? 'The contest has not closed yet. ' : ''}A draw is recorded, and cannot be taken back.`,
      action: 'Draw',
      isDestructive: false,
    };
    if (!(await confirmed(question))) return;
    await this.attempt(async () => {
      const draw = await this.contest.draw(terms);
      this.#draws = [draw, ...this.#draws];
      return `Drew ${count(draw.winners.length, 'winner')} from ${count(draw.candidates, 'player')}.`;
    });
  }

  #renderForm() {
    const { board, fields } = this.contest.terms;
    const periods = html`<label class="field">
      Board
      <select name="period">
        <option value="">Any</option>
        ${this.statistics.periods.map((period) => html`<option value=${period}>${periodName(period)}</option>`)}
      </select>
    </label>`;
    const withFields = html`<label class="check">
      <input type="checkbox" name="withFields" checked /> Only those who filled the required fields
    </label>`;
    return html`<form class="stack" @submit=${onSubmit((values) => this.#draw(values))}>
      <div class="row">
        <label class="field"
          >Winners <input name="winners" type="number" min="1" max="1000" value="1" required
        /></label>
        <label class="field"
          >Least score <input name="minScore" type="number" min="0" value="0" required
        /></label>
        ${board === 'all' ? nothing : periods}
      </div>
      <div>
        ${fields.some(({ required }) => required) ? withFields : nothing}
        <label class="check"
          ><input type="checkbox" name="repeatWinners" /> Earlier winners may win again</label
        >
      </div>
      <div class="row"><button class="button primary">Draw winners…</button></div>
    </form>`;
  }

  #renderDraw({ id, time, period, minScore, candidates, winners }: Draw, index: number) {
    return html`<details class="draw" ?open=${index === 0}>
      <summary>Draw ${id} · ${moment(time, this.contest.terms.timeZone)}</summary>
      <small>
        ${number(winners.length)} of ${count(candidates, 'player')} with at least
        ${count(minScore, 'point')}${period && period !== 'all' ? `, ${periodName(period)}` : nothing}
      </small>
      <ol class="people">
        ${winners.map(
          ({ place, player, score }) =>
            html`<li>
              <span class="rank">${place}</span>${this.renderPerson(player)}<strong>${number(score)}</strong>
            </li>`,
        )}
      </ol>
    </details>`;
  }

  protected override render() {
    return html`<h2>Draws</h2>
      <p>Each player who reached the score has one lot. A draw waits until no ticket is open.</p>
      ${this.#renderForm()} ${this.renderOutcome()}
      ${repeat(
        this.#draws,
        ({ id }) => id,
        (draw, index) => this.#renderDraw(draw, index),
      )}`;
  }
}
