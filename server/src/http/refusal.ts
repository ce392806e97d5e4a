// Every way in which the server says no.
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** The reasons that a player can meet. messages.ts has each in every language. */
const PLAYER_STATUSES = {
  invalid: 400,
  unauthorized: 401,
  banned: 403,
  'not-open': 403,
  closed: 403,
  'no-tries': 403,
  withheld: 403,
  'not-found': 404,
  used: 409,
  expired: 410,
  name: 422,
  field: 422,

  // These pass: the same request may be sent again.
  'too-soon': 425,
  'rate-limit': 429,
  'server-error': 500,
  busy: 503,

  // The verifier's own.
  malformed: 400,
  'too-large': 413,
  unsupported: 422,
  settings: 422,
  unfinished: 422,
  score: 422,
} as const;

/** Only the organiser meets these, and each comes with its own English `message`. */
const ORGANISER_STATUSES = {
  codes: 422,
  encoding: 422,
  'open-tickets': 409,
  'no-candidates': 409,
} as const;

const STATUSES = { ...PLAYER_STATUSES, ...ORGANISER_STATUSES };

export type PlayerReason = keyof typeof PLAYER_STATUSES;
export type Reason = keyof typeof STATUSES;
export const REASONS = Object.keys(STATUSES) as Reason[];

interface Particulars {
  /** For the organiser, in place of the reason's translated message. */
  message?: string;
  /** For a programmer. */
  detail?: string;
  field?: { name: string; label: string };
  /** In seconds. */
  retryAfter?: number;
}

/** Throw one anywhere in a request. It undoes the transaction that it is in, and becomes the answer. */
export class Refusal extends Error {
  readonly status: ContentfulStatusCode;

  constructor(reason: PlayerReason, particulars?: Particulars);
  constructor(reason: Reason, particulars: Particulars & { message: string });
  constructor(
    readonly reason: Reason,
    readonly particulars: Particulars = {},
  ) {
    super(reason);
    this.status = STATUSES[reason];
  }
}
