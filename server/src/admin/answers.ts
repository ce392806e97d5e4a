// The shape of every answer to the organiser. /openapi.json is made from these, and /admin is typed by them.
import { z } from '@hono/zod-openapi';
import { replayAnswer, termsAnswer } from '../http/answers.js';

const time = z.iso.datetime();

const contestAnswer = termsAnswer.extend({
  script: z
    .string()
    .nullable()
    .describe("Its game's script: an address, or a path from the server's root. Null if none is set."),
});
export type ContestAnswer = z.infer<typeof contestAnswer>;

export const contestsAnswer = z.object({ contests: z.array(contestAnswer) }).openapi('Contests');

export const statisticsAnswer = z
  .object({
    players: z.int().describe('Those who have a run.'),
    runs: z.int(),
    openTickets: z.int().describe('Runs that may still arrive.'),
    days: z
      .array(z.object({ day: z.iso.date(), players: z.int(), runs: z.int() }))
      .describe('Those with runs.'),
    periods: z.array(z.string()).describe('The boards that have runs, earliest first.'),
    prizes: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        score: z.int(),
        won: z.int(),
        left: z.int().nullable().describe('Null for a prize that takes no uploads.'),
        waiting: z.int().describe('Players who reached it while its codes were out.'),
        nextCode: z.string().nullable().describe('What its next winner gets.'),
      }),
    ),
  })
  .openapi('Statistics');

const person = z
  .object({
    id: z.string(),
    sub: z.string().nullable().describe('Only a signed-in player has one.'),
    name: z.string().nullable(),
    fields: z.record(z.string(), z.union([z.string(), z.boolean()])),
    consents: z.record(z.string(), time).describe('When each ticked box was ticked.'),
    prizes: z.array(z.object({ id: z.string(), text: z.string(), code: z.string().nullable() })),
    nameHidden: z.boolean(),
    banned: z.boolean(),
    erased: z.boolean(),
  })
  .openapi('Person');

const run = z
  .object({
    id: z.string(),
    score: z.int(),
    time: time.describe('When it arrived.'),
    duration: z.number().describe('Its game time, in seconds.'),
    elapsed: z.number().describe('The seconds from its ticket to its arrival.'),
    pace: z.number().describe('Actions per minute of game time.'),
    accuracy: z.number().nullable().describe('From 0 to 1. Null in a game that has none.'),
  })
  .openapi('Run');

export const fullBoardAnswer = z
  .object({
    period: z.string(),
    total: z.int(),
    entries: z.array(z.object({ rank: z.int(), player: person, run })),
    next: z.string().nullable().describe('The `after` of the next page.'),
  })
  .openapi('FullBoard');

export const peopleAnswer = z
  .object({ players: z.array(person), more: z.boolean().describe('Whether others match too.') })
  .openapi('People');

export const recordAnswer = z
  .object({ player: person, runs: z.array(run).describe('The best hundred.'), totalRuns: z.int() })
  .openapi('PlayerRecord');

export const fullRunAnswer = z
  .object({ run, stats: z.record(z.string(), z.number()), replay: replayAnswer })
  .openapi('FullRun');

export const drawAnswer = z
  .object({
    id: z.int(),
    time,
    period: z.string().nullable().describe('Null if it was drawn from every board.'),
    minScore: z.int(),
    wanted: z.int(),
    candidates: z.int().describe('How many players could have won.'),
    winners: z.array(z.object({ place: z.int(), score: z.int(), player: person })),
  })
  .openapi('Draw');

export const drawsAnswer = z
  .object({ draws: z.array(drawAnswer).describe('The latest first.') })
  .openapi('Draws');

export const removedAnswer = z.object({ removed: z.int() }).openapi('CodesRemoved');
export const erasedAnswer = z.object({ erased: z.int().describe('How many players.') }).openapi('Erased');

export type Statistics = z.infer<typeof statisticsAnswer>;
export type Person = z.infer<typeof person>;
export type Run = z.infer<typeof run>;
export type FullBoard = z.infer<typeof fullBoardAnswer>;
export type People = z.infer<typeof peopleAnswer>;
export type PlayerRecord = z.infer<typeof recordAnswer>;
export type FullRun = z.infer<typeof fullRunAnswer>;
export type Draw = z.infer<typeof drawAnswer>;
