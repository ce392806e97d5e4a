// The contest's side of a game. It uses only what any page may: attributes, events and methods.
import type { Replay } from '../core/replay.js';
import type { Phase } from '../core/simulation.js';
import { toAttribute } from '../element/attributes.js';
import type { ConfigRequestDetail, GameStartDetail, StartRequestEvent } from '../element/events.js';
import type { Refusal } from './api.js';
import type { Contest } from './contest.js';
import { HeldAttributes, type Attributes } from './held-attributes.js';
import { Tries, type Ticket } from './tries.js';

/** Until its tag is defined, it has none of these. */
export interface Game extends HTMLElement {
  phase?: Phase;
  settings?: Record<string, unknown>;
  pause(): void;
  reset(): void;
  watch(replay: Replay): Promise<void>;
}

/** Spelt out, so that neither a HUD's attributes nor a player's earlier choice can fill them in. */
const NO_ASSISTS = { assists: 'false', aim: 'drag', 'game-speed': '100%' };

export interface GameLinkOptions {
  game: Game;
  contest: Contest;
  /** Why the player cannot play, in their words. */
  lockText(hasUnplayedTry: boolean): string | undefined;
  /** A refusal in the player's words. */
  explain(refusal: Refusal): string;
  /** Tells the host of a mistake of theirs. */
  fail(message: string): void;
  /** Called when a run with a ticket begins. */
  onStart(): void;
  onChange(): void;
}

/** Gives a game the contest's settings, lets no run start without a ticket, and hands in each one that ends. */
export class GameLink {
  readonly game: Game;
  readonly contest: Contest;
  readonly root: Node;
  readonly #options: GameLinkOptions;
  readonly #tries: Tries;
  readonly #listening = new AbortController();
  readonly #attributes: HeldAttributes;
  /** The press that is being answered, until its run begins or the player gives it up. */
  #start?: { ticket?: Ticket };
  #running?: Ticket;

  constructor(options: GameLinkOptions) {
    const { game, contest } = options;
    this.game = game;
    this.contest = contest;
    this.root = game.getRootNode();
    this.#options = options;
    this.#tries = new Tries(contest);
    this.#attributes = new HeldAttributes(game);

    // Ahead of the page's listeners, which may stop an event or move the game on.
    const early = { capture: true, signal: this.#listening.signal };
    const giveUpStart = () => {
      this.#start = undefined;
      options.onChange();
    };
    const { root } = this;
    root.addEventListener('start-request', (event) => this.#onRequest(event as StartRequestEvent), early);
    root.addEventListener('config-request', (event) => this.#onChoice(event as CustomEvent), early);
    game.addEventListener('game-start', ({ detail }) => this.#onStart(detail), early);
    game.addEventListener('game-pause', ({ detail }) => this.#onPause(detail.time), early);
    game.addEventListener('game-over', ({ detail }) => this.#onOver(detail.replay), early);
    for (const type of ['game-resume', 'reset-request', 'replay-start']) {
      game.addEventListener(type, giveUpStart, early);
    }
    // It began before the contest was here, so it could not count.
    if (game.phase === 'playing' || game.phase === 'paused') game.reset();
  }

  /** Whether the server may have counted a try that the player has yet to begin. */
  get hasUnplayedTry(): boolean {
    const { unplayed } = this.#tries;
    return !!unplayed && unplayed.key !== this.#running?.key;
  }

  /** Brings the game's attributes up to date. They work before its tag is defined, too. */
  update(): void {
    const { terms } = this.contest;
    const { phase } = this.game;
    const { unfinished } = this.#tries;
    // A watched run has Beat this only while the game has no other seed.
    const ticket = this.#start?.ticket ?? (phase === 'watching' ? undefined : unfinished);
    const isRunning = this.#running && phase !== 'ready';
    const locked = this.#options.lockText(!!this.#tries.unplayed);
    this.#attributes.hold({
      autostart: null,
      ...this.#rules,
      ...(terms?.assists ? { assists: '' } : NO_ASSISTS),
      seed: ticket?.seed ?? null,
      // Only then, or the game would offer to carry on with a run that has no ticket.
      'keep-run': ticket || unfinished || isRunning ? '' : null,
      ...(locked && { locked }),
    });
  }

  /** Gives the game back to its page. A run in progress is kept, to be carried on when the contest is back. */
  release(): void {
    if (this.#running) this.game.pause();
    if (this.#running ?? this.#start) this.game.reset();
    this.#start = undefined;
    this.#listening.abort();
    this.#attributes.hold({});
  }

  get #rules(): Attributes {
    const { game, contest } = this;
    // Until the terms are here, any values will do that take the pickers off the title screen.
    const settings = contest.terms?.settings ?? {
      mode: game.getAttribute('mode') ?? 'classic',
      difficulty: game.getAttribute('difficulty') ?? 'medium',
    };
    return Object.fromEntries(
      Object.entries(settings).map(([name, value]) => [toAttribute(name), String(value ?? '')]),
    );
  }

  /** A HUD or a pause panel that is outside the game sends its requests itself. */
  #isOurs({ target }: Event): boolean {
    const { game } = this;
    const source = target as Element;
    return game.contains(source) || source.getAttribute('for')?.trim() === game.id;
  }

  #onRequest(event: StartRequestEvent): void {
    if (!this.#isOurs(event)) return;
    if (event.detail.resumed) this.update();
    else event.waitUntil(this.#getTicket(event));
  }

  /** The page's own pause panel may have a control for the speed, or for a rule. */
  #onChoice(event: CustomEvent<ConfigRequestDetail>): void {
    if (this.#isOurs(event) && this.#attributes.has(event.detail.attribute)) event.preventDefault();
  }

  async #getTicket(request: Event): Promise<void> {
    // By then the page's own listeners have had their say.
    await Promise.resolve();
    if (request.defaultPrevented) return;
    this.update();
    this.#checkGame();
    const start: { ticket?: Ticket } = {};
    this.#start = start;
    start.ticket = await this.#tries.take().catch((refusal: Refusal) => {
      throw new Error(this.#options.explain(refusal));
    });
    if (start === this.#start) this.update();
  }

  /** No try is spent on a run that the server would refuse. The player gets the game's stock line. */
  #checkGame(): void {
    const { game, contest } = this;
    const { game: tag, settings = {} } = contest.terms ?? {};
    const odd = Object.keys(settings).find((name) => game.settings?.[name] !== settings[name]);
    if (tag && game.localName.endsWith(tag) && !odd) return;
    this.#options.fail(
      `#${game.id} must be a <${tag}> that has the contest's settings, from a release as new as the server's.`,
    );
    throw new Error();
  }

  #onStart({ seed, resumed }: GameStartDetail): void {
    const ticket = resumed ? this.#tries.unfinished : this.#start?.ticket;
    this.#start = undefined;
    this.#running = ticket?.seed === seed ? ticket : undefined;
    if (this.#running) {
      this.#tries.begun(this.#running);
      this.contest.clearOutcome();
      this.#options.onStart();
    } else {
      this.game.reset();
      this.#options.fail(
        "A run with no ticket was stopped. In a contest, only the game's own buttons start one.",
      );
    }
  }

  /** Restart, Menu and a reload all pass through a pause, at which the game keeps its run. */
  #onPause(time: number): void {
    if (this.#running && time > 0) this.#tries.played(this.#running);
    // Straight away, since the pause panel shows whether there is a try left to restart with.
    this.update();
  }

  #onOver(replay: Replay): void {
    if (this.#running?.seed === replay.seed) this.#tries.finished(this.#running, replay);
    this.#running = undefined;
    this.update();
  }
}
