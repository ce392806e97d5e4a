import { html, nothing } from 'lit';
import type { ContestAnswer, Person, PlayerRecord, Run } from '../../src/admin/answers.js';
import { confirmed } from './confirm.js';
import { Panel, type OpenPlayerDetail } from './panel.js';
import { count, minutes, moment, nameOf, number, percent, tagsOf } from './words.js';

interface Game extends HTMLElement {
  watch(replay: object): Promise<void>;
}

/** A game that only shows runs. */
async function makeGame({ id, game: tag, script }: ContestAnswer): Promise<Game> {
  if (!script)
    throw new Error(`To watch runs of your own game, add script to contests.${id} in the configuration.`);
  await import(new URL(script, new URL('..', import.meta.url)).href).catch((cause: Error) => {
    throw new Error(`The game's script, ${script}, failed to load: ${cause.message}`, { cause });
  });
  if (!customElements.get(tag)) throw new Error(`The game's script, ${script}, does not define <${tag}>.`);
  const game = document.createElement(tag) as Game;
  game.setAttribute('locked', 'Choose a run to watch');
  for (const flag of ['no-storage', 'muted']) game.toggleAttribute(flag);
  return game;
}

/** One player: their details, their runs to watch, and what can be done about them. */
export class PlayerDialog extends Panel {
  #record?: PlayerRecord;
  #run?: Run;
  #game?: Game;
  /** Ends when the dialog closes, so that a late answer cannot show under another player's name. */
  #visit?: object;

  get #dialog() {
    return this.querySelector('dialog')!;
  }

  open({ player, run }: OpenPlayerDetail) {
    const visit = {};
    this.#visit = visit;
    this.forgetOutcome();
    this.#dialog.showModal();
    return this.load(async () => {
      const record = await this.contest.player(player);
      if (visit !== this.#visit) return;
      this.#record = record;
      this.requestUpdate();
      if (run) await this.#watch(run);
    });
  }

  #onClose() {
    this.#visit = undefined;
    this.#record = undefined;
    this.#stopWatching();
  }

  #stopWatching() {
    this.#run = undefined;
    this.#game = undefined;
    this.requestUpdate();
  }

  async #watch(id: string) {
    const visit = this.#visit;
    const [{ run, replay }, game] = await Promise.all([
      this.contest.run(id),
      this.#game ?? makeGame(this.contest.terms),
    ]);
    if (visit !== this.#visit) return;
    this.#run = run;
    this.#game = game;
    this.requestUpdate();
    await this.updateComplete;
    this.#dialog.scrollTo(0, 0);
    await game.watch(replay);
  }

  #change(request: () => Promise<PlayerRecord>, notice: string) {
    const visit = this.#visit;
    return this.attempt(async () => {
      const record = await request();
      this.announceChange();
      if (visit !== this.#visit) return undefined;
      this.#record = record;
      if (record.player.erased) this.#stopWatching();
      return notice;
    });
  }

  async #erase(person: Person) {
    const heading = html`Erase <bdi>${nameOf(person)}</bdi>?`;
    const text = 'Their name, answers and runs are deleted for good. Codes that they won stay used.';
    if (await confirmed({ heading, text, action: 'Erase' })) {
      await this.#change(() => this.contest.erase(person.id), 'Erased.');
    }
  }

  #renderActions(person: Person) {
    const { id, nameHidden, banned, erased } = person;
    const moderate = (body: object, notice: string) =>
      this.#change(() => this.contest.moderate(id, body), notice);
    const toggleName = () =>
      moderate({ nameHidden: !nameHidden }, `The public board ${nameHidden ? 'shows' : 'hides'} their name.`);
    const toggleBan = () =>
      moderate(
        { banned: !banned },
        banned ? 'They can play again.' : 'They are off the board, and cannot play.',
      );
    return html`<div class="row">
      <button class="button" @click=${toggleName}>${nameHidden ? 'Show name' : 'Hide name'}</button>
      <button class="button" @click=${toggleBan}>${banned ? 'Lift ban' : 'Ban'}</button>
      <button class="button danger" aria-disabled=${erased} @click=${() => erased || this.#erase(person)}>
        Erase…
      </button>
    </div>`;
  }

  #renderDetails({ id, sub, fields, consents, prizes }: Person) {
    const { terms } = this.contest;
    const answers = new Map(Object.entries(fields));
    const answerTo = (name: string) => {
      const answer = answers.get(name);
      if (typeof answer !== 'boolean') return answer ?? '–';
      return answer ? `Yes, ${moment(consents[name]!, terms.timeZone)}` : 'No';
    };
    const entry = (term: string, value: unknown) =>
      html`<dt><bdi>${term}</bdi></dt>
        <dd><bdi>${value}</bdi></dd>`;
    return html`<dl class="details">
      ${terms.fields.map(({ name, label }) => entry(label, answerTo(name)))}
      ${prizes.map(({ text, code }) => entry(text, code ? html`<code>${code}</code>` : 'Won'))}
      ${entry(sub ? 'Signed in as' : 'Id', sub ?? id)}
    </dl>`;
  }

  #renderFigures({ score, pace, accuracy, duration, elapsed }: Run) {
    const tile = (term: string, value: string) =>
      html`<div>
        <dt>${term}</dt>
        <dd>${value}</dd>
      </div>`;
    return html`<dl class="tiles">
        ${tile('Score', number(score))} ${tile('Actions/min', number(pace))}
        ${tile('Accuracy', percent(accuracy))}
      </dl>
      <small
        >It lasts ${minutes(duration)}, and arrived ${minutes(elapsed)} after its ticket was taken.</small
      >`;
  }

  #renderRuns({ runs, totalRuns }: PlayerRecord) {
    if (totalRuns === 0) return html`<p class="empty">No runs.</p>`;
    const row = ({ id, score, pace, accuracy, time }: Run) =>
      html`<tr aria-current=${id === this.#run?.id}>
        <td class="grow">
          <strong>${number(score)}</strong> <small>${moment(time, this.contest.terms.timeZone)}</small>
        </td>
        <td class="figure">${number(pace)}</td>
        <td class="figure">${percent(accuracy)}</td>
        <td>
          <button
            class="button watch"
            aria-label="Watch the run of ${count(score, 'point')}"
            @click=${() => this.load(() => this.#watch(id))}
          ></button>
        </td>
      </tr>`;
    return html`<table class="runs">
      <thead>
        <tr>
          <th>${runs.length < totalRuns ? `Best ${runs.length} of ` : nothing}${count(totalRuns, 'run')}</th>
          <th class="figure">Actions/min</th>
          <th class="figure">Accuracy</th>
          <th><span class="unseen">Watch</span></th>
        </tr>
      </thead>
      <tbody>
        ${runs.map(row)}
      </tbody>
    </table>`;
  }

  protected override render() {
    const record = this.#record;
    const person = record?.player;
    return html`<dialog
      class="player ${this.#game ? 'watching' : ''}"
      aria-labelledby="player-name"
      @close=${this.#onClose}
    >
      <header>
        <h2 id="player-name">${person ? html`<bdi>${nameOf(person)}</bdi> ${tagsOf(person)}` : 'Player'}</h2>
        <button class="button" @click=${() => this.#dialog.close()}>Close</button>
      </header>
      <div class="body">
        <div class="screen" ?hidden=${!this.#game}>${this.#game}</div>
        <div class="stack">
          ${this.#run && this.#renderFigures(this.#run)} ${person && this.#renderDetails(person)}
          ${person && this.#renderActions(person)} ${this.renderOutcome()}
          ${record && this.#renderRuns(record)}
        </div>
      </div>
    </dialog>`;
  }
}
