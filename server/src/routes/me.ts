// A player's own record: reading it, changing it and erasing it.
import { createRoute, z } from '@hono/zod-openapi';
import type { Contest } from '../config/schema.js';
import { standingOf } from '../contest/board.js';
import { currentPeriod } from '../contest/calendar.js';
import { answersOf, findEntrant, saveDetails, type Entrant } from '../contest/entrants.js';
import { erasePlayer } from '../contest/erasure.js';
import { prizesOf } from '../contest/prizes.js';
import { triesLeft } from '../contest/tickets.js';
import { meAnswer, type MeAnswer } from '../http/answers.js';
import { playerOf } from '../http/auth.js';
import { contestOf, contestParams, createRouter, json, REFUSALS } from '../http/router.js';
import type { Services } from '../services.js';

async function recordOf({ db, now }: Services, contest: Contest, entrant?: Entrant): Promise<MeAnswer> {
  const board = { contest: contest.id, period: currentPeriod(contest, now()) };
  const standing = entrant && (await standingOf(db, board, entrant.id));
  return {
    name: entrant?.name ?? null,
    fields: entrant ? answersOf(entrant) : {},
    best: standing?.score ?? null,
    rank: standing?.rank ?? null,
    prizes: entrant ? await prizesOf(db, contest, entrant) : [],
    triesLeft: await triesLeft(db, contest, entrant, now()),
  };
}

const common = {
  path: '/contests/{id}/me' as const,
  security: [{ player: [] }],
  request: { params: contestParams },
  responses: { 200: json(meAnswer, 'The record as it now is.'), ...REFUSALS },
};

const details = z.strictObject({
  name: z.string().nullable().optional(),
  fields: z.record(z.string(), z.union([z.string(), z.boolean(), z.null()])).optional(),
});

const getMe = createRoute({ ...common, method: 'get', summary: 'The player’s own record' });

const patchMe = createRoute({
  ...common,
  method: 'patch',
  summary: 'Change the name or some fields',
  request: {
    params: contestParams,
    body: { ...json(details, 'What is left out stays, and null removes.'), required: true },
  },
});

const deleteMe = createRoute({
  ...common,
  method: 'delete',
  summary: 'Erase the name, fields and runs',
  description: 'It gives back no try and no code.',
});

export function meRoutes(services: Services) {
  const { config, db } = services;
  return createRouter()
    .openapi(getMe, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const entrant = await findEntrant(db, contest, playerOf(c, contest));
      return c.json(await recordOf(services, contest, entrant), 200);
    })

    .openapi(patchMe, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const entrant = await saveDetails(services, contest, playerOf(c, contest), c.req.valid('json'));
      return c.json(await recordOf(services, contest, entrant), 200);
    })

    .openapi(deleteMe, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const player = playerOf(c, contest);
      const entrant = await findEntrant(db, contest, player);
      if (entrant) await erasePlayer(services, contest, entrant);
      return c.json(await recordOf(services, contest, await findEntrant(db, contest, player)), 200);
    });
}
