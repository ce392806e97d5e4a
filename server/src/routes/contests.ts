// What anyone may see: a contest's terms, its board, and the runs on it.
import { createRoute, z } from '@hono/zod-openapi';
import { DateTime } from 'luxon';
import type { Contest } from '../config/schema.js';
import { pageAround, pageOf, standingOf, totalOf } from '../contest/board.js';
import { currentPeriod, dayOf, endOfDay, periodOf, stateOf } from '../contest/calendar.js';
import { findEntrant } from '../contest/entrants.js';
import { hasCode } from '../contest/prizes.js';
import { listedReplay } from '../contest/runs.js';
import { boardAnswer, replayAnswer, termsAnswer, type TermsAnswer } from '../http/answers.js';
import { playerOf } from '../http/auth.js';
import { contestOf, contestParams, createRouter, json, REFUSALS } from '../http/router.js';
import type { Services } from '../services.js';

const isoOf = (time: number) => new Date(time).toISOString();

export function termsOf(contest: Contest, now: number): TermsAnswer {
  const { id, title, rules, opens, closes, timeZone, board, seed, players, assists, fields } = contest;
  return {
    id,
    title,
    game: rules.game,
    settings: rules.settings,
    state: stateOf(contest, now),
    now: isoOf(now),
    opens: Number.isFinite(opens) ? isoOf(opens) : null,
    closes: Number.isFinite(closes) ? isoOf(closes) : null,
    nextDay: isoOf(endOfDay(contest, dayOf(contest, now))),
    timeZone,
    board,
    seed,
    triesPerDay: contest.triesPerDay ?? null,
    players,
    assists,
    prizes: contest.prizes.map((prize) => ({
      id: prize.id,
      score: prize.score,
      text: prize.text,
      hasCode: hasCode(prize),
    })),
    fields,
    termsUrl: contest.termsUrl ?? null,
    privacyUrl: contest.privacyUrl ?? null,
  };
}

export const periodParam = z
  .string()
  .refine(
    (text) => /^\d{4}-(\d\d-\d\d|W\d\d)$/.test(text) && DateTime.fromISO(text).isValid,
    'expected a day such as 2027-06-01, or a week such as 2027-W22',
  )
  .describe('A day such as 2027-06-01, or a week such as 2027-W22. By default, the present one.');

const getTerms = createRoute({
  method: 'get',
  path: '/contests/{id}',
  summary: 'The terms of a contest',
  request: { params: contestParams },
  responses: { 200: json(termsAnswer, 'The terms.'), ...REFUSALS },
});

const getBoard = createRoute({
  method: 'get',
  path: '/contests/{id}/board',
  summary: 'Each player’s best run, in order',
  security: [{}, { player: [] }] as Record<string, []>[],
  request: {
    params: contestParams,
    query: z.object({
      limit: z.coerce.number().int().min(1).max(100).default(10),
      around: z.literal('me').optional().describe('Centres it on the player, if they are listed.'),
      period: periodParam.optional(),
    }),
  },
  responses: { 200: json(boardAnswer, 'The board.'), ...REFUSALS },
});

const getReplay = createRoute({
  method: 'get',
  path: '/runs/{run}/replay',
  summary: 'A listed run, to watch',
  description: 'With a daily seed, it is `withheld` until that day’s tickets have lapsed.',
  request: { params: z.object({ run: z.string() }) },
  responses: { 200: json(replayAnswer, 'The replay.'), ...REFUSALS },
});

export function contestRoutes(services: Services) {
  const { config, db, now } = services;
  return createRouter()
    .openapi(getTerms, (c) => c.json(termsOf(contestOf(config, c.req.valid('param').id), now()), 200))

    .openapi(getBoard, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const { limit, around, period } = c.req.valid('query');
      const board = {
        contest: contest.id,
        period: period ? periodOf(contest, period) : currentPeriod(contest, now()),
      };
      const entrant = around && (await findEntrant(db, contest, playerOf(c, contest)));
      const own = entrant && (await standingOf(db, board, entrant.id));
      const [rows, total] = await Promise.all([
        own ? pageAround(db, board, limit, own) : pageOf(db, board, limit),
        totalOf(db, board),
      ]);
      const entries = rows.map(({ rank, name, name_hidden_at, score, run }) => ({
        rank,
        name: name_hidden_at === null ? name : null,
        score,
        run: String(run),
      }));
      return c.json({ total, entries }, 200);
    })

    .openapi(getReplay, async (c) => {
      const { run } = c.req.valid('param');
      const replay = await listedReplay(services, /^\d{1,15}$/.test(run) ? Number(run) : 0);
      return c.json(JSON.parse(replay), 200);
    });
}
