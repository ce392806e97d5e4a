import { html, nothing } from 'lit/html.js';
import { onClick } from '../../input/presses.js';
import type { GameOverDetail } from '../../core/events.js';
import type { GameTypes } from '../../core/simulation.js';
import { reflect } from '../../element/attributes.js';
import { download } from '../../element/download.js';
import type { MuteRequestDetail } from '../../element/events.js';
import type { GameElement } from '../../player/game-element.js';
import { isOurs, spareTag } from '../../ui/link.js';
import { CATALOGUE, type GameTag } from '../catalogue.js';
import { storedBest } from './best-score.js';
import type { MainScene } from './main-scene.js';

export type Game = GameElement<GameTypes> & { muted: boolean };

/** The name that our game has on this page, once its entry has run. */
const definedName = (tag: GameTag) => [tag, spareTag(tag)].find(isOurs);

function setAttribute(game: Element, attribute: string, text?: string): void {
  if ((game.getAttribute(attribute) ?? undefined) !== text) reflect(game, attribute, text);
}

/** The game that is open: the host's own child, or else one that the lobby makes. */
export class GameRoom {
  tag?: GameTag;
  readonly #scene: MainScene;
  /** Kept between visits, since without storage they hold the only copy of their records. */
  readonly #made: Partial<Record<GameTag, Game>> = {};
  readonly #best: Partial<Record<GameTag, number>> = {};
  #failed = false;

  constructor(scene: MainScene) {
    this.#scene = scene;
  }

  get game(): Game | undefined {
    const { tag } = this;
    const name = tag && definedName(tag);
    if (name) return this.#childOf(tag) ?? (this.#made[tag] ??= this.#make(name));
  }

  get focusTarget(): HTMLElement | null {
    const { lobby } = this.#scene;
    return this.game ?? lobby.find('.room button') ?? lobby.find('.back');
  }

  bestOf(tag: GameTag): number {
    const owner = this.#childOf(tag) ?? this.#scene.lobby.host;
    return Math.max(storedBest(tag, owner), this.#best[tag] ?? 0);
  }

  async open(tag: GameTag): Promise<void> {
    const { lobby, sound } = this.#scene;
    sound.play('open');
    this.#failed = false;
    lobby.change(() => (this.tag = tag));
    if (this.game) return;
    const error = await download(CATALOGUE[tag]).then(
      () => undefined,
      (reason: Error) => reason,
    );
    if (this.tag !== tag) return;
    lobby.change(() => (this.#failed = !!error), lobby.hasFocus && !this.#scene.windows.isOpen);
    if (error) lobby.fail({ kind: 'load', message: `<${tag}> could not be loaded: ${error.message}` });
  }

  /** Ends any run without a result, as the game's own Menu button does. */
  close(): void {
    const { game } = this;
    this.tag = undefined;
    game?.reset();
  }

  follow(): void {
    const { lobby } = this.#scene;
    if (!this.tag || lobby.config.tags.includes(this.tag)) return;
    // The host has taken the open game off the list.
    queueMicrotask(() => lobby.change(() => this.close(), lobby.hasFocus));
  }

  render() {
    const { lobby, sound } = this.#scene;
    const { game, tag } = this;
    const isOwn = game && game === this.#made[tag!];
    if (isOwn) this.#passAttributes(game);
    if (game) sound.command(game);
    const { update } = lobby;
    const onOver = ({ detail }: CustomEvent<GameOverDetail>) => {
      this.#best[tag!] = Math.max(detail.best, this.#best[tag!] ?? 0);
    };
    // Whether it was granted is known only after every listener on the page has had its say.
    const onMute = (event: CustomEvent<MuteRequestDetail>) =>
      queueMicrotask(() => event.defaultPrevented || sound.followMute(game!, event.detail.muted));
    return html`<div
      class="room"
      part="game"
      data-game=${tag}
      @game-over=${onOver}
      @mute-request=${onMute}
      @game-start=${update}
      @game-pause=${update}
      @game-resume=${update}
      @reset-request=${update}
    >
      ${game ? (isOwn ? game : html`<slot></slot>`) : this.#renderWait()}
    </div>`;
  }

  #renderWait() {
    const { translator } = this.#scene.lobby;
    const retry = html`<button
      class="primary"
      part="button retry-button"
      @click=${onClick(() => this.open(this.tag!))}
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
    if (customElements.get(tag) && !isOurs(tag)) return;
    return this.#scene.lobby.host.querySelector<Game>(`:scope > ${tag}`) ?? undefined;
  }

  #make(name: string): Game {
    const game = document.createElement(name) as Game;
    // Being set, it keeps the game from restoring a mute of its own against the lobby's switch.
    game.setAttribute('muted', 'false');
    return game;
  }

  #passAttributes(game: Game): void {
    const { messages, storageKey, noStorage } = this.#scene.lobby.config.options;
    // One table serves every game, so each takes its title from its cabinet.
    const title = messages[`cabinet.${this.tag}`];
    setAttribute(game, 'messages', JSON.stringify({ ...messages, title }));
    setAttribute(game, 'storage-key', storageKey);
    setAttribute(game, 'no-storage', noStorage ? '' : undefined);
  }
}
