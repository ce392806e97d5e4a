// The tables as queries see them. A time is milliseconds since 1970, and a day is YYYY-MM-DD in the contest's zone.
// A yes or no is the time at which it became so, or null, which both databases store alike.
import type { Generated, Kysely, Selectable } from 'kysely';

export interface Tables {
  /** Made at the first start, and shared by every server. */
  secrets: { name: string; value: string };

  /** Its row is also the contest's lock: see `changeContest`. */
  contests: {
    id: string;
    /** JSON of what may not change once it has runs. */
    rules: string;
    changed_at: number;
  };

  /** A player in one contest. Erasing empties the row but keeps it, so that tries and prizes stay used. */
  entrants: {
    id: Generated<number>;
    contest: string;
    /** A hash of an anonymous player's token, or a keyed hash of a signed-in player's `sub`. */
    player: string;
    sub: string | null;
    name: string | null;
    /** JSON: each answer, by its field's name. */
    fields: Generated<string>;
    /** JSON: when each ticked checkbox was ticked, by its name. */
    consents: Generated<string>;
    created_at: number;
    name_hidden_at: number | null;
    banned_at: number | null;
    /** Null again once they come back. */
    erased_at: number | null;
  };

  /** One for each try. */
  tickets: {
    id: string;
    contest: string;
    entrant: number;
    day: string;
    seed: string;
    idempotency_key: string | null;
    issued_at: number;
    expires_at: number;
    used_at: number | null;
  };

  /** An earlier run has a lower id. */
  runs: {
    id: Generated<number>;
    ticket: string;
    contest: string;
    entrant: number;
    day: string;
    /** The board that it counts for: `all`, a day, or a week such as 2027-W22. */
    period: string;
    score: number;
    /** Game time, in seconds. */
    duration: number;
    /** JSON: the `stats` of its `game-over`, such as `accuracy`. */
    stats: string;
    /** How many actions its replay has. */
    actions: number;
    /** The id of the prize that it won when it arrived. */
    prize: string | null;
    created_at: number;
    /** JSON. */
    replay: string;
  };

  /** The board: each entrant's best run of a period. Only board.ts and erasure.ts write it and `score_counts`. */
  bests: { contest: string; period: string; entrant: number; score: number; run: number };

  /** How many rows of `bests` have each score, so that a rank need not count them. */
  score_counts: { contest: string; period: string; score: number; players: number };

  /** Every code that was ever uploaded. */
  codes: { id: Generated<number>; code: string; contest: string; prize: string; given_at: number | null };

  /** The prizes won. `text` and `score` are copies, since a prize may leave the configuration. */
  awards: {
    entrant: number;
    prize: string;
    text: string;
    score: number;
    code: string | null;
    /** Set if the code is an uploaded one. */
    code_id: number | null;
    created_at: number;
  };

  draws: {
    id: Generated<number>;
    contest: string;
    /** The board that it was drawn from, or null for all of them. */
    period: string | null;
    min_score: number;
    /** How many winners were asked for, and how many players could have won. */
    wanted: number;
    candidates: number;
    created_at: number;
  };

  draw_winners: { draw: number; place: number; entrant: number; score: number };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
