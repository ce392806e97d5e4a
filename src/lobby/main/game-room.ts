import { html, nothing } from 'lit';
import type { ScoreDetail } from '../../core/events.js';
import type { GameTypes } from '../../core/simulation.js';
import { reflect } from '../../element/attributes.js';
import type { Host } from '../../element/base-element.js';
import { download } from '../../element/download.js';
import type { ConfigRequestDetail, ErrorReporter, MuteRequestDetail } from '../../element/events.js';
import type { FocusManager } from '../../element/focus.js';
import { slotClassFor } from '../../element/styles.js';
import { definedTag, isOurs } from '../../element/tags.js';
import { onClick } from '../../input/presses.js';
import type { GameElement } from '../../player/game-element.js';
import type { Messages, Translator } from '../../text/translator.js';
import { GAME_TAGS, importGame, type GameTag } from '../catalogue.js';
import type { Configuration } from '../configuration.js';
import { BestScores } from './best-scores.js';

export type Game = GameElement<GameTypes> & { muted: boolean; music: boolean };

export interface GameRoomOptions {
  host: Host;
  config(): Configuration;
  translator: Translator;
  errors: ErrorReporter;
  focus: FocusManager;
  /** Whether a window lies over the room. */
  isCovered(): boolean;
  /** Called when the player's press of a game's Mute has been granted. */
  onMute(game: Game, muted: boolean): void;
  /** Called when that of its Music has. */
  onMusic(isOn: boolean): void;
}

/** The room's slot takes all of the host's children, and shows the open game alone. */
export const roomStyles = GAME_TAGS.map(
  (tag) => `[data-game=${tag}] ::slotted(:not(${tag}:first-of-type)) { display: none !important }`,
).join('');

/** Writing even the same text again would have the game check all its attributes and repaint. */
function setAttribute(game: Element, attribute: string, text: string | null): void {
  if (game.getAttribute(attribute) !== text) reflect(game, attribute, text);
}

/** That is known only after every listener on the page has had its say. */
function ifGranted(request: Event, callback: () => void): void {
  queueMicrotask(() => {
    if (!request.defaultPrevented) callback();
  });
}

/** One table serves every game. Each takes its title from its cabinet, and `<tag>.<key>` in place of `<key>`. */
function messagesFor(tag: GameTag, messages: Messages) {
  const own = Object.entries(messages)
    .filter(([key]) => key.startsWith(`${tag}.`))
    .map(([key, text]) => [key.slice(tag.length + 1), text]);
  return { ...messages, title: messages[`cabinet.${tag}`], ...Object.fromEntries(own) };
}

/** The game that is open: the host's own child, or else one that the lobby makes. */
export class GameRoom {
  tag?: GameTag;
  readonly bests = new BestScores((tag) => this.#childOf(tag) ?? this.#options.host);
  readonly #options: GameRoomOptions;
  /** Kept between visits, since without storage they hold the only copy of their records. */
  readonly #made: Partial<Record<GameTag, Game>> = {};
  /** The games that have `assists` only because the lobby has. */
  readonly #assisted = new WeakSet<Element>();
  #failed = false;

  constructor(options: GameRoomOptions) {
    this.#options = options;
  }

  /** Nothing while the open game's code is on its way. */
  get game(): Game | undefined {
    const { tag } = this;
    return tag && definedTag(tag) ? (this.#childOf(tag) ?? this.#made[tag]) : undefined;
  }

  get focusTarget(): HTMLElement | null {
    const root = this.#options.host.shadowRoot!;
    return this.game ?? root.querySelector('.room button') ?? root.querySelector('.back');
  }

  async open(tag: GameTag): Promise<void> {
    const { focus, errors, isCovered } = this.#options;
    this.tag = tag;
    this.#failed = false;
    focus.showScreen(true);
    if (this.game) return;
    const error = await download(() => importGame(tag)).then(
      () => undefined,
      (reason: Error) => reason,
    );
    if (this.tag !== tag) return;
    this.#failed = error !== undefined;
    focus.showScreen(focus.isWithin && !isCovered());
    if (error) errors.fail({ kind: 'load', message: `<${tag}> could not be loaded: ${error.message}` });
  }

  /** Closes the game, and shows the cabinets again. */
  leave(takesFocus = true): void {
    const { focus } = this.#options;
    // Or the game would move focus to its own title screen as it closes.
    if (takesFocus) focus.park();
    this.close();
    focus.showScreen(takesFocus);
  }

  /** Ends any run without a result, as the game's own Menu button does. */
  close(): void {
    const { game } = this;
    this.tag = undefined;
    game?.reset();
    this.bests.endRun();
  }

  /** Makes the open game if the host has written none, and passes the lobby's attributes on to it. */
  willUpdate(): void {
    const { tag } = this;
    const name = tag && definedTag(tag);
    if (!name) return;
    const child = this.#childOf(tag);
    const game = child ?? this.#made[tag] ?? this.#make(tag, name);
    this.#passAssists(game);
    if (child) return;
    // Around it is the language of the lobby's own texts, which may not be the page's.
    setAttribute(game, 'lang', this.#options.translator.pageLanguage ?? '');
    const { messages, storageKey, noStorage } = this.#options.config().options;
    setAttribute(game, 'messages', JSON.stringify(messagesFor(tag, messages)));
    setAttribute(game, 'storage-key', storageKey);
    setAttribute(game, 'no-storage', noStorage ? '' : null);
  }

  render() {
    const { host, onMute, onMusic } = this.#options;
    const { game } = this;
    const tag = this.tag!;
    const requestUpdate = () => host.requestUpdate();
    const onScore = ({ detail }: CustomEvent<Pick<ScoreDetail, 'score'>>) =>
      this.bests.noteScore(tag, detail.score);
    const onStart = () => {
      this.bests.endRun();
      requestUpdate();
    };
    const onMuteRequest = (event: CustomEvent<MuteRequestDetail>) =>
      ifGranted(event, () => onMute(game!, event.detail.muted));
    const onConfigRequest = (event: CustomEvent<ConfigRequestDetail>) => {
      if (event.detail.attribute === 'music') ifGranted(event, () => onMusic(event.detail.value === 'true'));
    };
    const shown = game === this.#made[tag] ? game : html`<slot class=${slotClassFor(host)}></slot>`;
    return html`<div
      class="room"
      part="game"
      data-game=${tag}
      @score=${onScore}
      @game-over=${onScore}
      @mute-request=${onMuteRequest}
      @config-request=${onConfigRequest}
      @game-start=${onStart}
      @game-pause=${requestUpdate}
      @game-resume=${requestUpdate}
      @reset-request=${requestUpdate}
    >
      ${game ? shown : this.#renderWait(tag)}
    </div>`;
  }

  updated(): void {
    const { config, focus } = this.#options;
    const isOffTheList = this.tag && !config().tags.includes(this.tag);
    if (isOffTheList) queueMicrotask(() => this.leave(focus.isWithin));
  }

  #passAssists(game: Game): void {
    const { assists } = this.#options.config().options;
    const isHostsOwn =
      game.hasAttribute('assists') && !(this.#assisted.has(game) && game.getAttribute('assists') === '');
    if (isHostsOwn) return;
    setAttribute(game, 'assists', assists ? '' : null);
    if (assists) this.#assisted.add(game);
    else this.#assisted.delete(game);
  }

  #renderWait(tag: GameTag) {
    const { translator } = this.#options;
    const retry = html`<button
      class="primary"
      part="button retry-button"
      @click=${onClick(() => this.open(tag))}
    >
      ${translator.text('lobby.retry')}
    </button>`;
    return html`<div class="wait">
      <p class="pill" part=${this.#failed ? 'error' : nothing} role="alert">
        ${translator.text(this.#failed ? 'lobby.game-failed' : 'lobby.loading')}
      </p>
      ${this.#failed ? retry : nothing}
    </div>`;
  }

  /** A child of the same name that is the page's own element is no game of ours. */
  #childOf(tag: GameTag): Game | undefined {
    if (customElements.get(tag) && !isOurs(tag)) return undefined;
    return this.#options.host.querySelector<Game>(`:scope > ${tag}`) ?? undefined;
  }

  #make(tag: GameTag, name: string): Game {
    const game = document.createElement(name) as Game;
    // Being set, it keeps the game from restoring a mute of its own against the lobby's switch.
    game.setAttribute('muted', 'false');
    this.#made[tag] = game;
    return game;
  }
}
