import type { Saved } from './saved.js';

const SIGNED_IN = 'sub:';

/** It only tells one player's saved runs from another's. The server checks the token. */
function subjectOf(jwt: string): string {
  try {
    const payload = jwt.split('.')[1]!.replaceAll('-', '+').replaceAll('_', '/');
    return String((JSON.parse(atob(payload)) as { sub: unknown }).sub);
  } catch {
    return '';
  }
}

/** Who can play on this page: the browser's anonymous players, or the one whom the page has signed in. */
export class Players {
  readonly #saved: Saved;
  readonly #signInToken: () => string;
  /** Tokens that the server does not accept. They stay saved, in case the fault is the server's. */
  readonly #refused = new Set<string>();

  constructor(saved: Saved, signInToken: () => string) {
    this.#saved = saved;
    this.#signInToken = signInToken;
  }

  /** The current one first. */
  get anonymous(): string[] {
    return this.#saved.data.players.filter((token) => !this.#refused.has(token));
  }

  /** They stay the same player when their token expires or is renewed. */
  get signedIn(): string | undefined {
    const token = this.#signInToken();
    return token ? SIGNED_IN + subjectOf(token) : undefined;
  }

  /** Nothing unless requests can be made for that player now. */
  tokenOf(player: string | undefined): string | undefined {
    if (!player?.startsWith(SIGNED_IN)) return player && this.#refused.has(player) ? undefined : player;
    const token = this.#signInToken();
    return player === this.signedIn && !this.#refused.has(token) ? token : undefined;
  }

  /** Makes an anonymous player the current one. The others stay, since each token is the only key to its prizes. */
  choose(token: string): void {
    this.#saved.change('players', { drop: (other) => other === token, add: token });
  }

  forget(token: string): void {
    this.#saved.change('players', { drop: (other) => other === token });
  }

  refuse(token: string): void {
    this.#refused.add(token);
  }
}
