import { html, nothing, render } from 'lit';
import type { EventDetail } from '../core/events.js';
import type { ValuesOf } from '../core/settings.js';
import { parseAttributes } from '../element/attributes.js';
import { BaseElement, whenRemoved, whileConnected } from '../element/base-element.js';
import { Diagnostics, unusableValue, type Diagnostic } from '../element/diagnostics.js';
import { Emitter } from '../element/events.js';
import { adoptStyles } from '../element/styles.js';
import themeStyles from '../element/theme.css?inline';
import { icon } from '../graphics/icons.js';
import { Store } from '../storage/store.js';
import { widestOf } from '../text/letters.js';
import { Translator } from '../text/translator.js';
import { contestAttributes } from './attributes.js';
import { Contest } from './contest.js';
import { GameLink, type Game } from './game-link.js';
import { CONTEST_MESSAGES } from './messages.js';
import { Saved } from './saved.js';
import { renderBoard } from './screens/board.js';
import cardStyles from './screens/card.css?inline';
import { Details } from './screens/details.js';
import prizeStyles from './screens/prize.css?inline';
import { renderPrizes, renderResult } from './screens/prizes.js';
import { Screen } from './screens/screen.js';
import { lockText, renderStatus, renderTries, scheduleText } from './screens/status.js';

const TROPHY_ICON = 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1 6 4 6zm10 0h4c0 4-1 6-4 6zm-5 10v3m-4 3v-3h8v3z';

export interface ContestResultDetail extends EventDetail {
  /** What the server found the run to earn. */
  score: number;
  /** The player's best on the board. */
  best: number;
  /** Its place there. */
  rank: number | null;
  /** What this run won. Its `code` is `null` until the required fields are filled, or if it has none. */
  prize: { id: string; text: string; code: string | null } | null;
}

export interface GameContest extends ValuesOf<typeof contestAttributes> {}

/**
 * Enters a game's runs in a contest, and shows its board and the player's tries and prizes.
 *
 * @tag game-contest
 * @fires {CustomEvent<ContestResultDetail>} contest-result - The server accepted a run, which may be one from an earlier visit.
 * @fires {CustomEvent<GameErrorDetail>} game-error - The server refused something or did not answer, or something could not be used or saved.
 * @cssprop [--game-accent=#ffc933] - The header, the board's bars, won prizes and Save.
 * @cssprop --game-accent-text - Text on the accent colour. By default dark or white, whichever reads better.
 * @cssprop --game-font - The font family of all text.
 * @cssprop [--game-panel=#fff8ea] - The card and its buttons.
 * @cssprop [--game-text=#2b2150] - Text on them.
 * @csspart panel - The card.
 * @csspart header - Its header, with the contest's title and dates.
 * @csspart heading - That title.
 * @csspart tries - The tries that are left.
 * @csspart note - What is being waited for, or has come of a run.
 * @csspart error - Each message of something that went wrong.
 * @csspart prize - Each prize.
 * @csspart won - Each one that the player has won.
 * @csspart code - Its code.
 * @csspart board - The list of rows.
 * @csspart row - Each row.
 * @csspart own-row - The player's own.
 * @csspart form - The form for the name and fields.
 * @csspart link - The private link, once it has been asked for.
 * @csspart button - Every button.
 * @csspart retry-button - Try again.
 * @csspart refresh-button - Refresh.
 * @csspart watch-button - Watch, on a row.
 * @csspart copy-button - Copy, beside a code.
 * @csspart code-withheld-button - What stands in a code's place until the required fields are filled.
 * @csspart details-button - Your details.
 * @csspart save-button - Save.
 * @csspart cancel-button - Cancel.
 * @csspart link-button - Copy my private link.
 * @csspart switch-button - Switch player.
 * @csspart delete-button - Delete my data.
 * @csspart confirm-button - The same again, beneath the question.
 */
export class GameContest extends BaseElement {
  static {
    this.defineProperties(contestAttributes, (element: GameContest, name) => {
      const values: Record<string, unknown> = element.#attributes.values;
      return values[name];
    });
  }

  /** All that belongs to the present `src`. */
  #open?: { contest: Contest; screen: Screen; details: Details };
  #link?: GameLink;
  /** It goes in the game's `game-over` slot. */
  #result?: HTMLElement;
  #parsed?: ReturnType<typeof parseAttributes<typeof contestAttributes>>;
  #isInSight = false;
  #hasStorageFailed = false;
  /** The last error, which a retry that fails in the same way does not repeat. */
  #lastError?: string;

  readonly #events = new Emitter<{ 'contest-result': ContestResultDetail }>(this, 'game-contest');
  readonly #diagnostics = new Diagnostics(this, this.#events, () => this.#validate());

  readonly #translator = new Translator(this, {
    replacements: () => this.messages,
    sections: ['game-contest'],
    english: () => [CONTEST_MESSAGES],
  });

  constructor() {
    super();
    whileConnected(this, (signal) => this.#connect(signal));
    whenRemoved(this, () => this.#follow());
  }

  override attributeChangedCallback(name: string): void {
    this.#parsed = undefined;
    if (name === 'limit') this.#open?.contest.markBoardStale();
    this.requestUpdate();
  }

  /** @internal */
  protected get styleTexts(): string[] {
    return [themeStyles, prizeStyles, cardStyles];
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.#follow();
    this.#diagnostics.check();
  }

  protected override render() {
    if (!this.#open) return nothing;
    const { contest, screen, details } = this.#open;
    const { language, direction } = this.#translator;
    const title = contest.terms?.title ?? screen.text('board.all');
    return html`<div class="root card" part="panel" lang=${language} dir=${direction ?? nothing}>
      <header part="header">
        ${icon(TROPHY_ICON)}
        <div class="grow">
          <h2 part="heading" tabindex="-1" .style=${`--letters:${widestOf(title.split(' '))}`}>
            <bdi>${title}</bdi>
          </h2>
          <small>${scheduleText(screen)}</small>
        </div>
      </header>
      ${renderTries(screen, !!this.#link?.hasUnplayedTry)}${renderStatus(screen)}${renderPrizes(screen, details)}
      ${details.renderForm()}${renderBoard(screen, this.#link?.game)}
      ${details.renderFooter(this.noStorage || this.#hasStorageFailed)}
    </div>`;
  }

  protected override updated(): void {
    if (!this.#link) return;
    const { game } = this.#link;
    const { screen, details } = this.#open!;
    this.#result ??= Object.assign(document.createElement('div'), { slot: 'game-over' });
    const result = this.#result;
    if (result.parentNode !== game) game.append(result);
    const root = result.shadowRoot ?? result.attachShadow({ mode: 'open' });
    adoptStyles(result, [themeStyles, prizeStyles]);
    render(renderResult(screen, details), root);
  }

  get #attributes() {
    this.#parsed ??= parseAttributes(contestAttributes, [this]);
    return this.#parsed;
  }

  get #game(): Game | undefined {
    const root = this.getRootNode() as Document;
    return this.isConnected ? ((root.getElementById(this.for) as Game | null) ?? undefined) : undefined;
  }

  #connect(signal: AbortSignal): void {
    const page = this.ownerDocument;
    // The game may come later, or be replaced.
    const tree = new MutationObserver(() => {
      if (this.#game !== this.#link?.game) this.requestUpdate();
    });
    tree.observe(this.getRootNode(), { subtree: true, childList: true, attributeFilter: ['id'] });
    const sight = new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)!.isIntersecting;
      this.requestUpdate();
    });
    sight.observe(this);
    // A new day may have begun, or the contest opened, while the player was away.
    const onVisibilityChange = () => page.hidden || void this.#open?.contest.refresh();
    page.addEventListener('visibilitychange', onVisibilityChange, { signal });
    signal.addEventListener('abort', () => {
      tree.disconnect();
      sight.disconnect();
    });
  }

  /** Follows `src`, `for` and the element's place. Off the page, it lets both the contest and the game go. */
  #follow(): void {
    const src = this.isConnected ? this.src : '';
    const game = this.#game;
    const link = this.#link;
    if (link && (link.game !== game || link.root !== game.getRootNode() || link.contest.src !== src)) {
      this.#link = undefined;
      this.#result?.remove();
      link.release();
    }
    if (this.#open?.contest.src !== src) {
      this.#open?.contest.close();
      this.#open = src ? this.#openContest(src) : undefined;
    }
    if (!this.#open) return;
    const { contest, screen } = this.#open;
    contest.follow();
    this.#link ??=
      game &&
      new GameLink({
        game,
        contest,
        lockText: (hasUnplayedTry) => lockText(screen, hasUnplayedTry),
        explain: (refusal) => screen.explain(refusal),
        fail: (message) => this.#events.fail({ kind: 'contest', message }),
        onStart: () => screen.clear(),
        onChange: () => this.requestUpdate(),
      });
    this.#link?.update();
  }

  #openContest(src: string) {
    const store = new Store({
      attributes: () => ({ storageKey: src, noStorage: this.noStorage }),
      onProblem: (message) => {
        this.#hasStorageFailed = true;
        this.#events.fail({ kind: 'storage', message });
      },
    });
    const contest = new Contest({
      saved: new Saved(store),
      options: () => this.#attributes.values,
      language: () => this.#translator.language,
      isInSight: () => this.#isInSight && !this.ownerDocument.hidden,
      onChange: () => this.requestUpdate(),
      onResult: ({ score, best, rank, prize }) => {
        this.#lastError = undefined;
        details.ask();
        this.#events.emit('contest-result', { score, best, rank, prize });
      },
      onRefusal: ({ message, reason }) => {
        if (message !== this.#lastError) this.#events.fail({ kind: 'contest', message, reason });
        this.#lastError = message;
      },
    });
    const screen = new Screen(this, this.#translator, contest);
    const details = new Details(screen);
    return { contest, screen, details };
  }

  #validate(): Diagnostic[] {
    const diagnostics = this.#attributes.problems.map(unusableValue);
    // Not sooner, since the page may still be adding its game.
    if (this.#open?.contest.terms && this.for && !this.#game) {
      diagnostics.push({ message: `There is no game with the id "${this.for}" yet.` });
    }
    return diagnostics;
  }
}
