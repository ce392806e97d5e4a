// The organiser's routes for a contest as a whole. app.ts has checked their token.
import { ReadableStream } from 'node:stream/web';
import { createRoute, z } from '@hono/zod-openapi';
import { labelToName } from 'whatwg-encoding';
import {
  contestsAnswer,
  drawAnswer,
  drawsAnswer,
  fullBoardAnswer,
  fullRunAnswer,
  removedAnswer,
  statisticsAnswer,
} from '../admin/answers.js';
import { readCodes } from '../admin/codes-file.js';
import { drawsOf, makeDraw } from '../admin/draws.js';
import { exportOf } from '../admin/export.js';
import { CURSOR, fullBoardOf, fullRunOf } from '../admin/runs.js';
import { statisticsOf } from '../admin/statistics.js';
import type { Contest, Prize } from '../config/schema.js';
import { currentPeriod, periodOf } from '../contest/calendar.js';
import { addCodes, removeFreeCodes, takesUploads } from '../contest/prizes.js';
import { codesAnswer } from '../http/answers.js';
import { Refusal } from '../http/refusal.js';
import { contestOf, contestParams, createRouter, json, REFUSALS } from '../http/router.js';
import type { Services } from '../services.js';
import { FOR_ORGANISER } from './admin-players.js';
import { periodParam, termsOf } from './contests.js';

const MOST_WINNERS = 1000;

const getContests = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/contests',
  summary: 'Every contest’s terms',
  responses: { 200: json(contestsAnswer, 'The contests.'), ...REFUSALS },
});

const getStatistics = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/contests/{id}/statistics',
  summary: 'Players and runs by day, and the codes left',
  request: { params: contestParams },
  responses: { 200: json(statisticsAnswer, 'The figures.'), ...REFUSALS },
});

const getBoard = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/contests/{id}/board',
  summary: 'The board, with each player’s details',
  request: {
    params: contestParams,
    query: z.strictObject({
      limit: z.coerce.number().int().min(1).max(500).default(50),
      period: periodParam.optional(),
      after: z.string().regex(CURSOR, 'expected the "next" of a page').optional(),
    }),
  },
  responses: { 200: json(fullBoardAnswer, 'A page of the board.'), ...REFUSALS },
});

const getRun = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/runs/{run}',
  summary: 'Any run’s replay, with its pace and accuracy',
  request: { params: z.object({ run: z.string().regex(/^\d{1,15}$/, 'expected a run’s id') }) },
  responses: { 200: json(fullRunAnswer, 'The run.'), ...REFUSALS },
});

const prizeParams = contestParams.extend({ prize: z.string().openapi({ example: 'gold' }) });

const encoding = z
  .string()
  .default('utf-8')
  .transform(labelToName)
  .pipe(z.string('expected an encoding such as windows-1252'))
  .describe('Needed only if codes have accents and the file is not Unicode.');

const postCodes = createRoute({
  ...FOR_ORGANISER,
  method: 'post',
  path: '/contests/{id}/prizes/{prize}/codes',
  summary: 'Upload codes',
  description: 'Those who reached the prize while its codes were out get theirs now, earliest first.',
  request: {
    params: prizeParams,
    query: z.strictObject({ encoding }),
  },
  requestBody: {
    required: true,
    description: 'One code on each row, in the first column. An optional header is `code`.',
    content: { 'text/csv': { schema: { type: 'string' } } },
  },
  responses: { 200: json(codesAnswer, 'A code that the database already holds is skipped.'), ...REFUSALS },
});

const deleteCodes = createRoute({
  ...FOR_ORGANISER,
  method: 'delete',
  path: '/contests/{id}/prizes/{prize}/codes',
  summary: 'Take back the codes that nobody has won',
  request: { params: prizeParams },
  responses: { 200: json(removedAnswer, 'They can be uploaded again.'), ...REFUSALS },
});

const getExport = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/contests/{id}/export.csv',
  summary: 'One row for each player and period',
  request: {
    params: contestParams,
    query: z.strictObject({ separator: z.enum(['comma', 'semicolon']).default('comma') }),
  },
  responses: {
    200: { description: 'UTF-8, with a byte order mark.', content: { 'text/csv': { schema: z.string() } } },
    ...REFUSALS,
  },
});

const getDraws = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/contests/{id}/draws',
  summary: 'The record of every draw',
  request: { params: contestParams },
  responses: { 200: json(drawsAnswer, 'The draws.'), ...REFUSALS },
});

const drawTerms = z.strictObject({
  winners: z.int().min(1).max(MOST_WINNERS),
  minScore: z.int().min(0).default(0).describe('The least score that takes part.'),
  period: periodParam.optional().describe('A day or a week. By default, every board takes part.'),
  withFields: z.boolean().default(false).describe('Only players who have filled the required fields.'),
  repeatWinners: z.boolean().default(false).describe('Also those who won an earlier draw.'),
});

const postDraw = createRoute({
  ...FOR_ORGANISER,
  method: 'post',
  path: '/contests/{id}/draws',
  summary: 'Draw winners at random',
  description:
    'It is refused as `open-tickets`, with Retry-After, while a run that would take part may still arrive.',
  request: { params: contestParams, body: { ...json(drawTerms, 'Who takes part.'), required: true } },
  responses: { 201: json(drawAnswer, 'The draw, which is recorded.'), ...REFUSALS },
});

function stockedPrize(contest: Contest, id: string): Prize {
  const prize = contest.prizes.find((known) => known.id === id);
  if (!prize) {
    const known = contest.prizes.map((other) => other.id).join(', ') || 'none';
    throw new Refusal('not-found', {
      message: `There is no prize "${id.slice(0, 64)}". There are: ${known}.`,
    });
  }
  if (!takesUploads(prize)) {
    throw new Refusal('codes', {
      message: `"${id}" has a "code" in the configuration, so it takes no uploads.`,
    });
  }
  return prize;
}

export function adminRoutes(services: Services) {
  const { config, db, now, log } = services;
  return createRouter()
    .openapi(getContests, (c) =>
      c.json(
        {
          contests: [...config.contests.values()].map((contest) => ({
            ...termsOf(contest, now()),
            script: contest.script ?? null,
          })),
        },
        200,
      ),
    )

    .openapi(getStatistics, async (c) =>
      c.json(await statisticsOf(db, contestOf(config, c.req.valid('param').id), now()), 200),
    )

    .openapi(getBoard, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const query = c.req.valid('query');
      const period = query.period ? periodOf(contest, query.period) : currentPeriod(contest, now());
      return c.json(await fullBoardOf(db, contest, { ...query, period }), 200);
    })

    .openapi(getRun, async (c) => c.json(await fullRunOf(db, Number(c.req.valid('param').run)), 200))

    .openapi(postCodes, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const prize = stockedPrize(contest, c.req.valid('param').prize);
      if (/^(multipart\/|application\/json)/i.test(c.req.header('Content-Type') ?? '')) {
        throw new Refusal('codes', {
          message: 'Send the CSV file itself as the body, with no form or JSON around it.',
        });
      }
      const codes = await readCodes(Buffer.from(await c.req.arrayBuffer()), c.req.valid('query').encoding);
      return c.json(await addCodes(services, contest, prize, codes), 200);
    })

    .openapi(deleteCodes, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const prize = stockedPrize(contest, c.req.valid('param').prize);
      return c.json({ removed: await removeFreeCodes(services, contest, prize) }, 200);
    })

    .openapi(getExport, (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      async function* pages() {
        try {
          yield* exportOf(db, contest, c.req.valid('query').separator);
        } catch (error) {
          // The status has gone out, so only a broken connection can say that the file is not whole.
          log.error({ err: error }, 'An export failed.');
          c.env.outgoing.destroy();
        }
      }
      return c.body(ReadableStream.from(pages()) as globalThis.ReadableStream, 200, {
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': `attachment; filename="${contest.id}.csv"`,
      });
    })

    .openapi(getDraws, async (c) =>
      c.json({ draws: await drawsOf(db, contestOf(config, c.req.valid('param').id)) }, 200),
    )

    .openapi(postDraw, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const terms = c.req.valid('json');
      const period = terms.period && periodOf(contest, terms.period);
      return c.json(await makeDraw(services, contest, { ...terms, period }), 201);
    });
}
