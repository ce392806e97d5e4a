// The contest server's public routes, as far as the element uses them.

export interface Field {
  name: string;
  type: 'text' | 'email' | 'checkbox';
  label: string;
  required: boolean;
}

/** A prize that there is to win. */
export interface Offer {
  id: string;
  score: number;
  text: string;
  hasCode: boolean;
}

export interface Terms {
  title: string;
  game: string;
  /** `null` is the default of one that has no fixed value. */
  settings: Record<string, string | number | boolean | null>;
  state: 'not-open' | 'open' | 'closed';
  now: string;
  opens: string | null;
  closes: string | null;
  /** When the tries are renewed. */
  nextDay: string;
  board: 'all' | 'daily' | 'weekly';
  triesPerDay: number | null;
  players: 'anonymous' | 'signed-in';
  assists: boolean;
  termsUrl: string | null;
  privacyUrl: string | null;
  prizes: Offer[];
  fields: Field[];
}

export interface Prize {
  id: string;
  text: string;
  code: string | null;
}

export interface Me {
  name: string | null;
  fields: Record<string, string | boolean>;
  best: number | null;
  rank: number | null;
  prizes: Prize[];
  triesLeft: number | null;
}

export interface Entry {
  rank: number;
  name: string | null;
  score: number;
  run: string | null;
}

export interface TicketAnswer {
  ticket: string;
  seed: string;
  expires: string;
  triesLeft: number | null;
}

export interface RunAnswer {
  score: number;
  best: number;
  rank: number | null;
  prize: Prize | null;
}

const TIME_OUT_MS = 15_000;
/** A later request may fare better: after signing in again, a time-out, `too-soon` or a rate limit. */
const PASSING_STATUSES = [401, 408, 425, 429];

interface RefusalAnswer {
  reason?: string;
  message?: string;
  detail?: string;
  field?: string;
}

/** Why a request came to nothing. Its `message` is for the host's developer. */
export class Refusal extends Error {
  status = 0;
  /** Without one, the contest's server did not answer. */
  reason?: string;
  /** The server's words for the player. */
  text?: string;
  /** The name of the field that it would not take. */
  field?: string;
  /** How long the server asks to be left alone. */
  retryAfterMs = 0;

  /** Whether it is the server's last word. A proxy's own error page is not. */
  get isFinal(): boolean {
    return !!this.reason && this.status < 500 && !PASSING_STATUSES.includes(this.status);
  }
}

export interface Call {
  method: string;
  url: string;
  /** What a refusal is worded in. */
  language: string;
  token?: string;
  /** The `Idempotency-Key`. */
  key?: string;
  body?: object;
}

/** Rejects with a {@link Refusal}, whatever went wrong. */
export async function call<Answer>({ method, url, language, token, key, body }: Call): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(url, {
      method,
      headers: {
        'Accept-Language': language,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { 'Idempotency-Key': key }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: JSON.stringify(body),
      cache: 'no-store',
      signal: AbortSignal.timeout(TIME_OUT_MS),
    });
    answer = await response.json();
  } catch (error) {
    const advice = "Is the server running, with this page among the contest's origins?";
    throw new Refusal(`${url} gave no answer (${(error as Error).message}). ${advice}`);
  }
  if (response.ok) return answer as Answer;
  const { status, headers } = response;
  const { reason, message: text, detail, field } = Object(answer) as RefusalAnswer;
  const refusal = new Refusal([`${url} answered ${status}`, reason, detail].filter(Boolean).join(': '));
  const retryAfterMs = 1000 * Number(headers.get('Retry-After')) || 0;
  throw Object.assign(refusal, { status, reason, text, field, retryAfterMs });
}
