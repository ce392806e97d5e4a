import { html, nothing } from 'lit';
import type { Field, Me } from '../api.js';
import { privateLink } from '../private-link.js';
import type { MessageName, Screen } from './screen.js';

/** The player's own data: the form for their name and fields, their private link, and deleting it all. */
export class Details {
  readonly #screen: Screen;
  /** What the player has opened. It closes if another player takes their place. */
  #opened?: { player?: string; part: 'form' | 'link' | 'question' };
  #hasAsked = false;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** Whether a field that the contest requires is empty, which holds the player's codes back. */
  get areMissing(): boolean {
    const { terms, standing } = this.#screen.contest;
    return !!terms?.fields.some(({ name, required }) => required && !standing.me?.fields[name]);
  }

  get isFormOpen(): boolean {
    return this.#shows('form');
  }

  /** Call this after a run has counted. It asks once, and takes no focus from the game. */
  ask(): void {
    const { name, fields = {} } = this.#screen.contest.standing.me ?? {};
    const isKnown = (name ?? Object.keys(fields).length) && !this.areMissing;
    if (!this.#hasAsked && !isKnown) this.#show('form');
    this.#hasAsked = true;
  }

  open(): void {
    this.#show('form');
    void this.#screen.focus('form input');
  }

  renderForm() {
    const screen = this.#screen;
    const { terms, standing } = screen.contest;
    const { me } = standing;
    if (!me || !this.isFormOpen) return nothing;
    const refusal = screen.failureAt('form');
    // The shadow root cancels each click, and with it a button's own way to submit.
    const submit = ({ currentTarget }: Event) => (currentTarget as HTMLButtonElement).form!.requestSubmit();
    return html`<form
      part="form"
      aria-labelledby="details"
      aria-busy=${screen.isBusy('form')}
      @submit=${(event: Event) => void this.#submit(event)}
    >
      <h3 id="details">${screen.text('details')}</h3>
      <label
        >${screen.text('name')}<input
          value=${me.name ?? ''}
          autocomplete="nickname"
          dir="auto"
          aria-invalid=${refusal?.reason === 'name'}
      /></label>
      ${terms!.fields.map((field) => renderField(field, me, refusal?.field === field.name))}
      ${this.#renderLinks()} ${screen.renderFailure('form')}
      <div class="row">
        <button class="primary" part="button save-button" @click=${submit}>${screen.text('save')}</button>
        ${screen.button('cancel', () => this.#close(), 'quiet')}
      </div>
    </form>`;
  }

  renderFooter(isUnsaved: boolean) {
    const screen = this.#screen;
    const { terms, players, standing } = screen.contest;
    const isAnonymous = terms?.players === 'anonymous';
    const other = isAnonymous && players.anonymous.slice(1).at(-1);
    const askToDelete = () => {
      this.#show('question');
      void screen.focus('.question .quiet');
    };
    const buttons = [
      screen.button('details', () => this.open(), 'quiet'),
      isAnonymous ? screen.button('link', () => void this.#copyLink(), 'quiet') : nothing,
      screen.button('delete', askToDelete, 'quiet'),
    ];
    const renderSwitch = (token: string) =>
      html`<p class="note">
        <small>${screen.text('other-player')}</small>${screen.button('switch', () => this.#switchTo(token))}
      </p>`;
    return html`<footer>
      ${other ? renderSwitch(other) : nothing}
      ${standing.me && isAnonymous && isUnsaved ? html`<small class="note problem">${screen.text('unsaved')}</small>` : nothing}
      <div class="row">
        ${standing.me ? buttons : nothing}${this.isFormOpen ? nothing : this.#renderLinks()}
      </div>
      ${this.#renderLink()}${this.#renderQuestion()}${screen.renderFailure('footer')}
    </footer>`;
  }

  #renderLinks() {
    const screen = this.#screen;
    const { termsUrl, privacyUrl } = screen.contest.terms ?? {};
    // A `javascript:` URL would run in this page.
    const link = (name: MessageName, url?: string | null) =>
      url?.startsWith('http')
        ? html`<a class="quiet" href=${url} target="_blank" rel="noopener">${screen.text(name)}</a>`
        : nothing;
    return html`<div class="row">${link('terms', termsUrl)}${link('privacy', privacyUrl)}</div>`;
  }

  #renderLink() {
    const screen = this.#screen;
    if (!this.#shows('link')) return nothing;
    return html`<label class="note">
      <small>${screen.text('link-hint')}</small>
      <input part="link" readonly dir="ltr" .value=${this.#link} />
      <span role="status">${screen.copied === this.#link ? screen.text('copied') : ''}</span>
    </label>`;
  }

  #renderQuestion() {
    const screen = this.#screen;
    if (!this.#shows('question')) return nothing;
    const confirm = () =>
      void screen.act('footer', async () => {
        await screen.contest.deleteData();
        this.#close({ confirmation: 'deleted' });
      });
    return html`<div class="note problem question" role="group" aria-labelledby="question">
      <small id="question">${screen.text('delete-question')}</small>
      <button part="button confirm-button" @click=${confirm}>${screen.text('delete')}</button>
      ${screen.button('cancel', () => this.#close({ focus: '[part~=delete-button]' }), 'quiet')}
    </div>`;
  }

  get #link(): string {
    const { src, player } = this.#screen.contest;
    return privateLink(src, player!);
  }

  #shows(part: string): boolean {
    return this.#opened?.part === part && this.#opened.player === this.#screen.contest.player;
  }

  #show(part: 'form' | 'link' | 'question'): void {
    this.#opened = { player: this.#screen.contest.player, part };
  }

  #close({ confirmation, focus = 'h2' }: { confirmation?: MessageName; focus?: string } = {}): void {
    this.#opened = undefined;
    this.#screen.clear();
    this.#screen.confirmation = confirmation;
    void this.#screen.focus(focus);
  }

  #switchTo(token: string): void {
    this.#screen.contest.players.choose(token);
    this.#close();
  }

  async #copyLink(): Promise<void> {
    this.#show('link');
    const field = this.#screen.focus<HTMLInputElement>('[readonly]');
    await this.#screen.copy(this.#link, () => void field.then((input) => input?.select()));
  }

  async #submit(event: Event): Promise<void> {
    event.preventDefault();
    const screen = this.#screen;
    const [name, ...inputs] = (event.target as Element).querySelectorAll('input');
    const valueOf = (input: HTMLInputElement) => (input.type === 'checkbox' ? input.checked : input.value);
    const fields = Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
    await screen.act('form', async () => {
      await screen.contest.saveDetails({ name: name!.value, fields });
      this.#close({ confirmation: 'saved' });
    });
    await screen.focus('[aria-invalid=true]');
  }
}

/** The values are attributes, so that a render never undoes what the player has typed. */
function renderField({ name, type, label, required }: Field, { fields }: Me, isRefused: boolean) {
  const isBox = type === 'checkbox';
  const input = html`<input
    name=${name}
    type=${type}
    value=${isBox ? nothing : (fields[name] ?? '')}
    autocomplete=${type === 'email' ? type : nothing}
    dir="auto"
    aria-invalid=${isRefused}
    ?checked=${fields[name] === true}
    ?required=${required}
  />`;
  const text = html`<span>${label}${required ? html`<span aria-hidden="true"> *</span>` : nothing}</span>`;
  return html`<label class=${isBox ? 'spread' : ''}>${isBox ? [input, text] : [text, input]}</label>`;
}
