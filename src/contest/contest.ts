import type { Replay } from '../core/replay.js';
import { call, Refusal, type Call, type Entry, type Me, type RunAnswer, type Terms } from './api.js';
import type { ContestOptions } from './attributes.js';
import { Outbox } from './outbox.js';
import { Players } from './players.js';
import { takeLinkedToken } from './private-link.js';
import type { Saved, WaitingRun } from './saved.js';

export interface ContestHost {
  saved: Saved;
  options(): ContestOptions;
  language(): string;
  isInSight(): boolean;
  onChange(): void;
  onResult(answer: RunAnswer): void;
  onRefusal(refusal: Refusal): void;
}

/** What the server has said to one player. It is dropped whole when another takes their place. */
interface Standing {
  player?: string;
  me?: Me;
  /** The last word on their latest run. */
  outcome?: RunAnswer | Refusal;
}

type Subject = 'terms' | 'me' | 'board';

/** One contest, as this page knows it: its terms, its board and the player's standing. */
export class Contest {
  readonly src: string;
  readonly saved: Saved;
  readonly players: Players;
  readonly outbox: Outbox;
  terms?: Terms;
  board?: Entry[];
  /** Whether the page was opened by a private link that the server does not know. */
  hasBadLink = false;
  readonly #host: ContestHost;
  readonly #life = new AbortController();
  /** The latest request for each, so that a slow answer cannot replace a newer one. */
  readonly #loads = new Map<Subject, { failure?: Refusal }>();
  #standing: Standing = {};
  #token?: string;
  #linkedToken?: string;
  #isBoardStale = true;
  /** How far the server's clock is ahead of this device's. */
  #clockOffset = 0;
  #turnTimer?: number;

  constructor(host: ContestHost) {
    const { saved, onChange } = host;
    const { signal } = this.#life;
    this.src = host.options().src;
    this.saved = saved;
    this.#host = host;
    this.players = new Players(saved, () => host.options().token);
    this.outbox = new Outbox({
      saved,
      canSend: ({ player }) => !!this.players.tokenOf(player),
      send: ({ player, ticket, replay }) =>
        this.request('PUT', `/../../tickets/${ticket}/run`, { player, body: replay }),
      onAnswer: (run, answer) => this.#onAnswer(run, answer),
      onChange,
      signal,
    });
    saved.watch(onChange, signal);
    addEventListener('online', () => void this.refresh(), { signal });
    addEventListener('hashchange', () => this.#takeLink(), { signal });
    this.#takeLink();
    void this.refresh();
  }

  /** Nobody until the terms say who may play, and an anonymous player has pressed Play. */
  get player(): string | undefined {
    const { terms, players } = this;
    return terms && (terms.players === 'signed-in' ? players.signedIn : players.anonymous[0]);
  }

  get standing(): Standing {
    const { player } = this;
    if (this.#standing.player !== player) this.#standing = { player };
    return this.#standing;
  }

  /** The server's time. */
  get now(): number {
    return Date.now() + this.#clockOffset;
  }

  get needsSignIn(): boolean {
    return this.terms?.players === 'signed-in' && !this.players.tokenOf(this.player);
  }

  /** Nothing if there is no limit, or it is not known yet. */
  get triesLeft(): number | undefined {
    return (this.player ? this.standing.me?.triesLeft : this.terms?.triesPerDay) ?? undefined;
  }

  /** While it is not known who is playing, as when a sign-in has gone, any run may be theirs. */
  get hasWaitingRun(): boolean {
    const isUnknown = !this.player && this.terms?.players !== 'anonymous';
    return this.saved.data.runs.some(({ player }) => isUnknown || player === this.player);
  }

  /** Why what is on show may be out of date. */
  get failure(): Refusal | undefined {
    return [...this.#loads.values()].find(({ failure }) => failure)?.failure;
  }

  close(): void {
    this.#life.abort();
    clearTimeout(this.#turnTimer);
  }

  /** Asks for everything again, and sends what is waiting. */
  async refresh(): Promise<void> {
    void this.outbox.flush();
    this.#isBoardStale = true;
    void this.#loadMe();
    await this.#load<Terms>('terms', '', (terms) => this.#useTerms(terms));
  }

  /** Fetches what is missing after any change: a new player's standing, and a stale board once it is in sight. */
  follow(): void {
    if (this.#token !== this.players.tokenOf(this.player)) {
      void this.#loadMe();
      void this.outbox.flush();
    }
    if (this.#isBoardStale && this.terms && this.#host.isInSight()) {
      this.#isBoardStale = false;
      const path = `/board?limit=${this.#host.options().limit}`;
      void this.#load<{ entries: Entry[] }>('board', path, ({ entries }) => {
        this.board = entries;
      });
    }
  }

  markBoardStale(): void {
    this.#isBoardStale = true;
    this.#host.onChange();
  }

  /** The player. An anonymous one is made now if there is none, so that a mere visit stores nothing. */
  async enter(): Promise<string> {
    if (!this.player) {
      const { token } = await this.request<{ token: string }>('POST', '/../../players');
      // Another tab may have been quicker.
      if (!this.players.anonymous.length) this.players.choose(token);
    }
    return this.player!;
  }

  usedTry(triesLeft: number | null): void {
    const { me } = this.standing;
    if (me) me.triesLeft = triesLeft;
    void this.#loadMe();
  }

  clearOutcome(): void {
    this.standing.outcome = undefined;
    this.hasBadLink = false;
    this.#host.onChange();
  }

  async saveDetails(details: Pick<Me, 'name' | 'fields'>): Promise<void> {
    await this.request('PATCH', '/me', { player: this.player, body: details });
    this.markBoardStale();
    await this.#loadMe();
  }

  /** The token stays, since the player's tries are counted by it. */
  async deleteData(): Promise<void> {
    const { player, saved } = this;
    await this.request('DELETE', '/me', { player });
    saved.change('runs', { drop: (run) => run.player === player });
    this.clearOutcome();
    this.markBoardStale();
    await this.#loadMe();
  }

  replayOf(run: string): Promise<Replay> {
    return this.request('GET', `/../../runs/${run}/replay`);
  }

  /** `path` follows the contest's own. Rejects with a {@link Refusal}, which the host has heard of by then. */
  async request<Answer>(
    method: string,
    path: string,
    { player, ...rest }: { player?: string } & Pick<Call, 'key' | 'body'> = {},
  ): Promise<Answer> {
    const token = this.players.tokenOf(player);
    const url = new URL(this.src + path).href;
    try {
      return await call<Answer>({ method, url, token, language: this.#host.language(), ...rest });
    } catch (error) {
      if (token && (error as Refusal).status === 401) this.#refuse(token);
      if (!this.#life.signal.aborted) this.#host.onRefusal(error as Refusal);
      throw error;
    }
  }

  #useTerms(terms: Terms): void {
    this.terms = terms;
    this.#clockOffset = Date.parse(terms.now) - Date.now();
    clearTimeout(this.#turnTimer);
    if (terms.state === 'closed') return;
    // The terms hold until the contest opens or closes, or the day turns.
    const turns = [terms.nextDay, terms.state === 'open' ? terms.closes : terms.opens];
    const turn = Math.min(...turns.map((time) => (time ? Date.parse(time) : Infinity)));
    this.#turnTimer = setTimeout(() => void this.refresh(), turn - this.now);
  }

  #refuse(token: string): void {
    this.players.refuse(token);
    if (token === this.#linkedToken) {
      this.players.forget(token);
      this.hasBadLink = true;
    }
    this.#host.onChange();
  }

  /** It is saved before it is checked, since the server may be away and the address no longer has it. */
  #takeLink(): void {
    const token = takeLinkedToken(this.src);
    if (!token) return;
    this.#linkedToken = this.saved.data.players.includes(token) ? undefined : token;
    this.hasBadLink = false;
    this.players.choose(token);
    this.#host.onChange();
  }

  async #loadMe(): Promise<void> {
    const { standing } = this;
    this.#token = this.players.tokenOf(standing.player);
    this.#loads.delete('me');
    const use = (me: Me) => {
      standing.me = me;
    };
    if (this.#token) await this.#load('me', '/me', use, standing.player);
  }

  async #load<Answer>(subject: Subject, path: string, use: (answer: Answer) => void, player?: string) {
    const load: { failure?: Refusal } = {};
    this.#loads.set(subject, load);
    this.#host.onChange();
    try {
      const answer = await this.request<Answer>('GET', path, { player });
      if (this.#loads.get(subject) === load && !this.#life.signal.aborted) use(answer);
    } catch (error) {
      load.failure = error as Refusal;
    }
    this.#host.onChange();
  }

  #onAnswer({ player }: WaitingRun, answer: RunAnswer | Refusal): void {
    if (player === this.player) this.standing.outcome = answer;
    void this.refresh();
    if (!(answer instanceof Refusal)) this.#host.onResult(answer);
  }
}
