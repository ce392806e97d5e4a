import { html, LitElement, nothing, type PropertyDeclarations } from 'lit';
import type { Person, Statistics } from '../../src/admin/answers.js';
import type { ContestApi } from './api.js';
import { contactOf, nameOf, tagsOf } from './words.js';

export interface OpenPlayerDetail {
  player: string;
  /** The run to watch at once. */
  run?: string;
}

/** An element that shares the page's style sheet, and says how its last action went. */
export class View extends LitElement {
  protected isBusy = false;
  #outcome: { notice?: string; problem?: string } = {};

  protected override createRenderRoot() {
    return this;
  }

  /** Does what the organiser asked for, unless that is still being done. `action` may give a notice. */
  protected async attempt(action: () => Promise<string | undefined>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#outcome = {};
    await this.load(async () => {
      this.#outcome = { notice: await action() };
    });
    this.isBusy = false;
    this.requestUpdate();
  }

  /** Fetches something to show. */
  protected async load(fetching: () => Promise<void>): Promise<void> {
    this.#outcome.problem = undefined;
    this.requestUpdate();
    await fetching().catch((error: Error) => (this.#outcome = { problem: error.message }));
    this.requestUpdate();
  }

  protected forgetOutcome(): void {
    this.#outcome = {};
  }

  protected renderOutcome() {
    const { notice, problem } = this.#outcome;
    const status = this.isBusy ? 'Working…' : notice;
    // The status is always on the page, so that a screen reader hears it fill.
    const look = status ? `notice ${this.isBusy ? 'busy' : ''}` : 'unseen';
    return html`<p class=${look} role="status">${status}</p>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}`;
  }
}

/** One part of a contest's page. New `statistics` mean that whatever else it shows is stale too. */
export class Panel extends View {
  static override properties: PropertyDeclarations = {
    contest: { attribute: false },
    statistics: { attribute: false },
  };
  declare contest: ContestApi;
  declare statistics: Statistics;

  protected announceChange(): void {
    this.dispatchEvent(new CustomEvent('contest-change', { bubbles: true }));
  }

  protected openPlayer(detail: OpenPlayerDetail): void {
    this.dispatchEvent(new CustomEvent('open-player', { bubbles: true, detail }));
  }

  protected renderPerson(person: Person) {
    return html`<button
      class="person"
      aria-haspopup="dialog"
      @click=${() => this.openPlayer({ player: person.id })}
    >
      <span class="named"><bdi>${nameOf(person)}</bdi> ${tagsOf(person)}</span>
      <small><bdi>${contactOf(person)}</bdi></small>
    </button>`;
  }
}

/** Keeps a form on the page, and hands over its values. */
export const onSubmit = (use: (values: Record<string, string>) => void) => (event: SubmitEvent) => {
  event.preventDefault();
  use(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>);
};
