// The organiser's routes for a contest's players. app.ts has checked their token.
import { createRoute, z } from '@hono/zod-openapi';
import { erasedAnswer, peopleAnswer, recordAnswer } from '../admin/answers.js';
import { entrantNamed, findPeople, moderate } from '../admin/players.js';
import { recordOf } from '../admin/runs.js';
import { eraseEveryone, erasePlayer } from '../contest/erasure.js';
import { Refusal } from '../http/refusal.js';
import { contestOf, contestParams, createRouter, json, REFUSALS } from '../http/router.js';
import type { Services } from '../services.js';

/** To spread into a route. */
export const FOR_ORGANISER = { tags: ['Organiser'], security: [{ organiser: [] }] };

const line = z
  .string()
  .max(255)
  .regex(/^\P{Cc}*$/u, 'expected one line of text');

const getPlayers = createRoute({
  ...FOR_ORGANISER,
  method: 'get',
  path: '/contests/{id}/players',
  summary: 'Find players',
  request: {
    params: contestParams,
    query: z.strictObject({
      search: line
        .trim()
        .normalize()
        .optional()
        .describe('Part of a name, answer or sub, or a whole id or code.'),
      banned: z.stringbool().optional(),
    }),
  },
  responses: { 200: json(peopleAnswer, 'The latest fifty who match.'), ...REFUSALS },
});

const playerParams = contestParams.extend({ player: line.describe('An id, or a signed-in player’s sub.') });

const onePlayer = {
  ...FOR_ORGANISER,
  path: '/contests/{id}/players/{player}' as const,
  request: { params: playerParams },
  responses: { 200: json(recordAnswer, 'The player as they now are.'), ...REFUSALS },
};

const getPlayer = createRoute({ ...onePlayer, method: 'get', summary: 'A player’s details and runs' });

const changes = z.strictObject({
  nameHidden: z.boolean().optional().describe('The public board shows no name, whichever they choose.'),
  banned: z.boolean().optional().describe('They are on no board and in no draw, and cannot play.'),
});

const patchPlayer = createRoute({
  ...onePlayer,
  method: 'patch',
  summary: 'Hide a name or ban a player, or undo either',
  request: { params: playerParams, body: { ...json(changes, 'What is left out stays.'), required: true } },
});

const deletePlayer = createRoute({
  ...onePlayer,
  method: 'delete',
  summary: 'Erase a player’s name, fields, sub and runs',
  description: 'It gives back no try and no code, and lifts no ban.',
});

const deletePersonalData = createRoute({
  ...FOR_ORGANISER,
  method: 'delete',
  path: '/contests/{id}/personal-data',
  summary: 'Erase every player of a contest',
  request: {
    params: contestParams,
    query: z.strictObject({ confirm: z.string().optional().describe('Required: the contest’s id again.') }),
  },
  responses: { 200: json(erasedAnswer, 'Codes that were won stay used.'), ...REFUSALS },
});

export function adminPlayerRoutes(services: Services) {
  const { config, db } = services;

  async function find({ id, player }: z.infer<typeof playerParams>) {
    const contest = contestOf(config, id);
    return [contest, await entrantNamed(services, contest, player)] as const;
  }

  return createRouter()
    .openapi(getPlayers, async (c) =>
      c.json(await findPeople(db, contestOf(config, c.req.valid('param').id), c.req.valid('query')), 200),
    )

    .openapi(getPlayer, async (c) => c.json(await recordOf(db, ...(await find(c.req.valid('param')))), 200))

    .openapi(patchPlayer, async (c) => {
      const [contest, entrant] = await find(c.req.valid('param'));
      await moderate(services, contest, entrant, c.req.valid('json'));
      return c.json(await recordOf(db, contest, entrant), 200);
    })

    .openapi(deletePlayer, async (c) => {
      const [contest, entrant] = await find(c.req.valid('param'));
      await erasePlayer(services, contest, entrant);
      return c.json(await recordOf(db, contest, entrant), 200);
    })

    .openapi(deletePersonalData, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      if (c.req.valid('query').confirm !== contest.id) {
        throw new Refusal('invalid', {
          message: `This cannot be undone. To go ahead, add ?confirm=${contest.id}.`,
        });
      }
      return c.json({ erased: await eraseEveryone(services, contest) }, 200);
    });
}
