// Taking a contest's data away, and erasing it.
import { html } from 'lit';
import { confirmed } from './confirm.js';
import { onSubmit, Panel } from './panel.js';
import { count } from './words.js';

/** Where a comma marks decimals, Excel expects semicolons. */
const EXPECTS_SEMICOLONS = (0.5).toLocaleString(navigator.language).includes(',');

export class ExportPanel extends Panel {
  /** The last file, which the browser may still be saving. */
  #url = '';

  #export(separator: string) {
    return this.attempt(async () => {
      const file = await this.contest.export(separator);
      URL.revokeObjectURL(this.#url);
      this.#url = URL.createObjectURL(file);
      const download = `${this.contest.terms.id}.csv`;
      Object.assign(document.createElement('a'), { href: this.#url, download }).click();
      return `Exported ${download}.`;
    });
  }

  protected override render() {
    return html`<h2>Export</h2>
      <p>A spreadsheet of every player’s rank, answers, consent, codes and draws.</p>
      <form class="row bottom" @submit=${onSubmit(({ separator }) => this.#export(separator!))}>
        <label class="field">
          Separated by
          <select name="separator">
            <option value="comma">Commas</option>
            <option value="semicolon" ?selected=${EXPECTS_SEMICOLONS}>Semicolons</option>
          </select>
        </label>
        <button class="button primary">Export CSV</button>
      </form>
      ${this.renderOutcome()}`;
  }
}

export class ErasePanel extends Panel {
  async #erase() {
    const { id, title } = this.contest.terms;
    const heading = `Erase every player of “${title}”?`;
    const text =
      'All names, answers and runs are deleted for good, and the board with them. Export the winners first.';
    if (!(await confirmed({ heading, text, action: 'Erase all', typed: id }))) return;
    await this.attempt(async () => {
      const { erased } = await this.contest.eraseAll();
      this.announceChange();
      return `Erased ${count(erased, 'player')}.`;
    });
  }

  protected override render() {
    return html`<h2>Personal data</h2>
      <p>Once the prizes are out, erase the names, answers and runs. Codes that were won stay used.</p>
      <div class="row">
        <button class="button danger" @click=${this.#erase}>Erase all personal data…</button>
      </div>
      ${this.renderOutcome()}`;
  }
}
