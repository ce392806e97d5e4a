// Taking part: becoming a player, getting a ticket, and sending its run.
import { createRoute, z } from '@hono/zod-openapi';
import { findTicket, submitRun } from '../contest/runs.js';
import { issueTicket } from '../contest/tickets.js';
import { playerAnswer, replayAnswer, runAnswer, ticketAnswer } from '../http/answers.js';
import { newPlayerToken, playerOf } from '../http/auth.js';
import { limitNewPlayers } from '../http/limits.js';
import { Refusal } from '../http/refusal.js';
import { contestOf, contestParams, createRouter, json, REFUSALS } from '../http/router.js';
import type { Services } from '../services.js';

const postPlayer = createRoute({
  method: 'post',
  path: '/players',
  summary: 'Make an anonymous player',
  responses: { 201: json(playerAnswer, 'The new player.'), ...REFUSALS },
});

const postTicket = createRoute({
  method: 'post',
  path: '/contests/{id}/tickets',
  summary: 'Use a try',
  security: [{ player: [] }],
  request: {
    params: contestParams,
    headers: z.object({
      'idempotency-key': z.string().min(1).max(255).optional().describe('The same key gets the same ticket.'),
    }),
  },
  responses: { 201: json(ticketAnswer, 'The ticket, with the seed to play.'), ...REFUSALS },
});

const putRun = createRoute({
  method: 'put',
  path: '/tickets/{ticket}/run',
  summary: 'Send a ticket’s run',
  description: 'The same replay again gets the same score and prize, and any other is refused as `used`.',
  security: [{ player: [] }],
  request: { params: z.object({ ticket: z.string() }) },
  // Not under `request`, where it would be parsed here: a worker does that, with the verifier's own limits.
  requestBody: {
    required: true,
    content: { 'application/json': { schema: { $ref: '#/components/schemas/Replay' } } },
  },
  responses: { 200: json(runAnswer, 'The run is stored.'), ...REFUSALS },
});

export function playRoutes(services: Services) {
  const { config, db } = services;
  const router = createRouter();
  router.openAPIRegistry.register('Replay', replayAnswer);
  router.post('/players', limitNewPlayers(services));

  return router
    .openapi(postPlayer, (c) => c.json({ token: newPlayerToken(services) }, 201))

    .openapi(postTicket, async (c) => {
      const contest = contestOf(config, c.req.valid('param').id);
      const key = c.req.valid('header')['idempotency-key'];
      return c.json(await issueTicket(services, contest, playerOf(c, contest), key), 201);
    })

    .openapi(putRun, async (c) => {
      const player = playerOf(c);
      const id = z.uuid().safeParse(c.req.valid('param').ticket).data;
      const ticket = id && (await findTicket(db, id, player));
      if (!ticket) throw new Refusal('not-found', { detail: 'This player has no such ticket.' });
      const contest = contestOf(config, ticket.contest);
      return c.json(await submitRun(services, { contest, player, ticket }, await c.req.text()), 200);
    });
}
