// The organiser's routes, as the page calls them.
import type {
  ContestAnswer,
  Draw,
  FullBoard,
  FullRun,
  People,
  PlayerRecord,
  Statistics,
} from '../../src/admin/answers.js';

export class ApiError extends Error {
  constructor(
    message: string,
    readonly reason?: string,
  ) {
    super(message);
  }
}

interface Options {
  query?: Record<string, string | undefined>;
  body?: object;
}

const NO_ANSWER = 'The server did not answer. Refresh to see whether anything changed.';

export class Api {
  constructor(
    private readonly token: string,
    private readonly onUnauthorized: () => void,
  ) {}

  /** The address is relative, so the server may stand under a path of a proxy. */
  async send(method: string, path: string, { query = {}, body }: Options = {}): Promise<Response> {
    const url = new URL(`v1/admin/${path}`, location.href);
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
    const isFile = body instanceof Blob;
    const response = await fetch(url, {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        Authorization: `Bearer ${this.token}`,
        'Accept-Language': 'en',
        ...(body && { 'Content-Type': isFile ? 'text/csv' : 'application/json' }),
      },
    }).catch(() => Promise.reject(new ApiError(NO_ANSWER)));
    if (response.ok) return response;

    if (response.status === 401) this.onUnauthorized();
    // A proxy's own error page is not JSON.
    const { message, detail, reason } = await response.json().catch(() => ({}));
    throw new ApiError(
      [message ?? `The server answered ${response.status}.`, detail ?? ''].join(' ').trim(),
      reason,
    );
  }

  async ask<Answer>(method: string, path: string, options?: Options): Promise<Answer> {
    return (await this.send(method, path, options)).json();
  }

  async contests(): Promise<ContestAnswer[]> {
    return (await this.ask<{ contests: ContestAnswer[] }>('GET', 'contests')).contests;
  }
}

export class ContestApi {
  constructor(
    private readonly api: Api,
    readonly terms: ContestAnswer,
  ) {}

  #ask<Answer>(method: string, path: string, options?: Options) {
    return this.api.ask<Answer>(method, `contests/${this.terms.id}/${path}`, options);
  }

  statistics = () => this.#ask<Statistics>('GET', 'statistics');
  board = (query: Options['query']) => this.#ask<FullBoard>('GET', 'board', { query });
  run = (id: string) => this.api.ask<FullRun>('GET', `runs/${id}`);

  find = (query: Options['query']) => this.#ask<People>('GET', 'players', { query });
  player = (id: string) => this.#ask<PlayerRecord>('GET', `players/${id}`);
  moderate = (id: string, body: object) => this.#ask<PlayerRecord>('PATCH', `players/${id}`, { body });
  erase = (id: string) => this.#ask<PlayerRecord>('DELETE', `players/${id}`);
  eraseAll = () =>
    this.#ask<{ erased: number }>('DELETE', 'personal-data', { query: { confirm: this.terms.id } });

  upload = (prize: string, body: Blob, encoding?: string) =>
    this.#ask<{ added: number; skipped: number }>('POST', `prizes/${prize}/codes`, {
      body,
      query: { encoding },
    });
  removeCodes = (prize: string) => this.#ask<{ removed: number }>('DELETE', `prizes/${prize}/codes`);

  draws = () => this.#ask<{ draws: Draw[] }>('GET', 'draws');
  draw = (body: object) => this.#ask<Draw>('POST', 'draws', { body });

  async export(separator: string): Promise<Blob> {
    const response = await this.api.send('GET', `contests/${this.terms.id}/export.csv`, {
      query: { separator },
    });
    return response.blob().catch(() => Promise.reject(new ApiError('The export was cut short. Try again.')));
  }
}
