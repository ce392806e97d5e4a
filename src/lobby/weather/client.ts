import type { Place } from '../places.js';
import { dig, type Conditions, type Provider } from './provider.js';

const TIME_OUT = 10_000;

export interface Service {
  provider: Provider;
  key: string;
  /** Empty for the provider's own. */
  endpoint: string;
}

export interface Failure {
  /** Completes a sentence that starts with the provider's name. */
  reason: string;
  /** Whether asking again soon could help. It cannot after a bad key, say. */
  passing: boolean;
  /** After a 429, when any place may be asked for again. */
  limitedUntil?: number;
}

export type Answer = { place: Place; conditions?: Conditions; failure?: Failure };

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Errors may have no body, and a failure in mid-stream writes plain text into a 200.
  }
}

function refusal({ provider, key }: Service, { status, headers }: Response, body: unknown): Failure {
  const said = dig(body, 'reason') ?? dig(body, 'message');
  // A service may quote the key back, and hosts log these messages.
  const explanation = typeof said === 'string' ? (key ? said.replaceAll(key, '…') : said).slice(0, 200) : '';
  const failure = {
    reason: `answered ${status}${explanation && ` (${explanation})`}`,
    passing: status >= 500,
  };
  if (status !== 429) return failure;
  // Neither service is known to send this header, but a proxy may.
  const asked = Date.now() + 1000 * (Number(headers.get('Retry-After')) || 0);
  return {
    ...failure,
    passing: true,
    limitedUntil: Math.max(asked, provider.limitedUntil(explanation, Date.now())),
  };
}

async function request(
  service: Service,
  places: Place[],
  signal: AbortSignal,
): Promise<(Conditions | undefined)[] | Failure> {
  const { provider, key, endpoint } = service;
  const url = new URL(endpoint || provider.endpoint(key));
  for (const [name, value] of Object.entries(provider.query(places, key))) {
    if (value) url.searchParams.set(name, value);
  }
  // A plain GET: any header of our own would need a preflight, which the services refuse.
  const response = await fetch(url, { signal });
  const body = parse(await response.text());
  if (!response.ok) return refusal(service, response, body);
  if (body === undefined) return { reason: 'sent a reply that is not JSON', passing: true };
  const found = provider.read(body);
  // Replies are matched to places by position, so one that is short or long cannot be trusted at all.
  return found.length === places.length
    ? found
    : { reason: `sent ${found.length} places for ${places.length}`, passing: true };
}

/** Asks for the present weather. It gives one answer for each place, and never rejects. */
export async function askWeather(
  service: Service,
  places: Place[],
  asking: AbortController,
): Promise<Answer[]> {
  const { signal } = asking;
  const timer = setTimeout(() => asking.abort(), TIME_OUT);
  const groups = service.provider.batches ? [places] : places.map((place) => [place]);
  const answers = await Promise.all(
    groups.map(async (group) => {
      const result = await request(service, group, signal).catch(() => ({
        reason: signal.aborted ? `did not answer within ${TIME_OUT / 1000} s` : 'could not be reached',
        passing: true,
      }));
      return group.map((place, index): Answer => {
        if (!Array.isArray(result)) return { place, failure: result };
        const conditions = result[index];
        return conditions
          ? { place, conditions }
          : { place, failure: { reason: 'sent no usable temperature', passing: false } };
      });
    }),
  );
  clearTimeout(timer);
  return answers.flat();
}
