import { html, nothing } from 'lit';
import type { Statistics } from '../../src/admin/answers.js';
import { ApiError } from './api.js';
import { confirmed } from './confirm.js';
import { onSubmit, Panel } from './panel.js';
import { count, number } from './words.js';

/** What Excel's plain "CSV" is saved in, which depends on the computer. */
const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic',
  'windows-1256': 'Arabic',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  macintosh: 'Western European (Mac)',
};

/** One prize: how many have won it, and its codes. */
export class PrizeStock extends Panel {
  static override properties = { prize: { attribute: false } };
  declare prize: Statistics['prizes'][number];

  /** A file that waits to be told its encoding. */
  #unread?: Blob;

  #upload(file: Blob, encoding?: string) {
    return this.attempt(async () => {
      try {
        const { added, skipped } = await this.contest.upload(this.prize.id, file, encoding);
        this.#unread = undefined;
        this.announceChange();
        return `Added ${count(added, 'code')}.${skipped ? ` Skipped ${number(skipped)} already known.` : ''}`;
      } catch (error) {
        this.#unread = error instanceof ApiError && error.reason === 'encoding' ? file : undefined;
        throw error;
      }
    });
  }

  #onChoose({ target }: Event) {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) void this.#upload(input.files[0]);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }

  async #removeCodes() {
    const heading = `Remove the unused codes of “${this.prize.text}”?`;
    const text = 'Winners keep theirs. You can upload the others again.';
    if (!(await confirmed({ heading, text, action: 'Remove' }))) return;
    await this.attempt(async () => {
      const { removed } = await this.contest.removeCodes(this.prize.id);
      this.announceChange();
      return `Removed ${count(removed, 'code')}.`;
    });
  }

  #renderStock(left: number) {
    const { won, waiting, nextCode, text } = this.prize;
    return html`<progress aria-label="Codes left" value=${left} max=${left + won || 1}></progress>
      <p class="row spread">
        <strong class=${left ? '' : 'warning'}>${left ? count(left, 'code') : 'No codes'} left</strong>
        ${nextCode ? html`<small>Next: <code>${nextCode}</code></small>` : nothing}
        ${waiting ? html`<small>${count(waiting, 'winner')} waiting</small>` : nothing}
      </p>
      <div class="row">
        <label class="button ${left ? '' : 'primary'}">
          Upload codes<span class="unseen"> for ${text}</span>
          <input class="unseen" type="file" accept=".csv,.tsv,.txt,text/*" @change=${this.#onChoose} />
        </label>
        ${left ? html`<button class="link" @click=${this.#removeCodes}>Remove unused</button>` : nothing}
      </div>`;
  }

  #renderEncodings(file: Blob) {
    return html`<form class="row bottom" @submit=${onSubmit(({ encoding }) => this.#upload(file, encoding))}>
      <label class="field">
        The file’s encoding
        <select name="encoding">
          ${Object.entries(ENCODINGS).map(([name, label]) => html`<option value=${name}>${label}</option>`)}
        </select>
      </label>
      <button class="button">Upload</button>
    </form>`;
  }

  protected override render() {
    const { id, text, score, won, left } = this.prize;
    const hasCode = this.contest.terms.prizes.find((prize) => prize.id === id)?.hasCode;
    return html`<div>
        <h3><bdi>${text}</bdi> <span class="tag won">${id}</span></h3>
        <small>
          From ${count(score, 'point')} · won by ${number(won)}
          ${left === null ? `· ${hasCode ? 'one shared code' : 'no code'}` : nothing}
        </small>
      </div>
      ${left === null ? nothing : this.#renderStock(left)} ${this.renderOutcome()}
      ${this.#unread ? this.#renderEncodings(this.#unread) : nothing}`;
  }
}
