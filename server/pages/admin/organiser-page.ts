import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { keep, kept } from '../tab-storage.js';
import { Api, ApiError, ContestApi } from './api.js';
import { onSubmit, View } from './panel.js';

const TOKEN_KEY = 'sling-shooter-contest:organiser';
const WRONG_TOKEN = 'That is not the organiser’s token.';

/** Signs the organiser in for as long as the tab lasts, and shows the contest that the address's fragment names. */
export class OrganiserPage extends View {
  #token = kept(TOKEN_KEY);
  #contests?: ContestApi[];

  override connectedCallback() {
    super.connectedCallback();
    addEventListener('hashchange', () => this.requestUpdate());
    if (this.#token) void this.#signIn(this.#token);
  }

  #signIn(token: string) {
    return this.load(async () => {
      // No header could carry it.
      if (/[^ -ÿ]/.test(token)) throw new Error(WRONG_TOKEN);
      const api = new Api(token, () => this.#signOut());
      const contests = await api.contests().catch((error: ApiError) => {
        throw error.reason === 'unauthorized' ? new Error(WRONG_TOKEN) : error;
      });
      this.#contests = contests.map((terms) => new ContestApi(api, terms));
      this.#token = token;
      keep(TOKEN_KEY, token);
    });
  }

  #signOut() {
    keep(TOKEN_KEY, '');
    this.#token = '';
    this.#contests = undefined;
    this.requestUpdate();
  }

  #renderSignIn() {
    return html`<form class="card sign-in" @submit=${onSubmit(({ token }) => this.#signIn(token!.trim()))}>
      <h1>Sign in</h1>
      <input hidden autocomplete="username" value="organiser" />
      <label class="field">
        The organiser’s token
        <input name="token" type="password" autocomplete="current-password" required autofocus />
      </label>
      <small
        >It is <code>CONTEST_ADMIN_TOKEN</code>, or else the one that the server prints when it starts.</small
      >
      <button class="button primary">Sign in</button>
      ${this.renderOutcome()}
    </form>`;
  }

  #renderChoice(contests: ContestApi[], chosen: ContestApi) {
    const choose = ({ target }: Event) => (location.hash = (target as HTMLSelectElement).value);
    return html`<select aria-label="Contest" @change=${choose}>
      ${contests.map(({ terms }) => html`<option value=${terms.id} .selected=${terms === chosen.terms}>${terms.title}</option>`)}
    </select>`;
  }

  #renderContest(contest: ContestApi | undefined) {
    const refresh = () => this.#signIn(this.#token);
    const page = contest && html`<contest-page .contest=${contest} @refresh=${refresh}></contest-page>`;
    return [this.renderOutcome(), keyed(contest?.terms.id, page)];
  }

  protected override render() {
    const contests = this.#contests ?? [];
    const contest = contests.find(({ terms }) => `#${terms.id}` === location.hash) ?? contests[0];
    return html`<header class="masthead">
        <strong class="brand"><img src="pages/icon.svg" alt="" /><span>Contests</span></strong>
        ${contests.length > 1 ? this.#renderChoice(contests, contest!) : nothing}
        ${this.#token ? html`<button class="link" @click=${this.#signOut}>Sign out</button>` : nothing}
      </header>
      <main>${this.#token ? this.#renderContest(contest) : this.#renderSignIn()}</main>`;
  }
}
