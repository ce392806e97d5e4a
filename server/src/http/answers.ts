// The shape of every public answer. /openapi.json is made from these, and the routes are typed by them.
import { z } from '@hono/zod-openapi';
import { REASONS } from './refusal.js';

const time = z.iso.datetime();
const triesLeft = z.int().nullable().describe('For today. Null where there is no limit.');
const rank = z.int().nullable().describe('Null for a player who is not on the board.');

const settings = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
  .describe("Every rule setting, by the name of the game's property. A run with any other is refused.");

const wonPrize = z
  .object({
    id: z.string(),
    text: z.string(),
    code: z.string().nullable().describe('Null until the required fields are filled, or if it has none.'),
  })
  .openapi('Prize');

export const termsAnswer = z
  .object({
    id: z.string(),
    title: z.string(),
    game: z.string().describe("The game's tag."),
    settings,
    state: z.enum(['not-open', 'open', 'closed']),
    now: time.describe("The server's time."),
    opens: time.nullable(),
    closes: time.nullable().describe('The first moment at which it is closed.'),
    nextDay: time.describe('When the tries are renewed.'),
    timeZone: z.string(),
    board: z.enum(['all', 'daily', 'weekly']),
    seed: z.enum(['fresh', 'daily']),
    triesPerDay: z.int().nullable(),
    players: z.enum(['anonymous', 'signed-in']),
    assists: z.boolean(),
    prizes: z
      .array(z.object({ id: z.string(), score: z.int(), text: z.string(), hasCode: z.boolean() }))
      .describe('The best first.'),
    fields: z.array(
      z.object({
        name: z.string(),
        type: z.enum(['text', 'email', 'checkbox']),
        label: z.string(),
        required: z.boolean(),
      }),
    ),
    termsUrl: z.url().nullable(),
    privacyUrl: z.url().nullable(),
  })
  .openapi('Terms');

export const playerAnswer = z
  .object({ token: z.string().describe('To send as `Authorization: Bearer`. It never expires.') })
  .openapi('Player');

export const ticketAnswer = z
  .object({
    ticket: z.string(),
    seed: z.string(),
    settings,
    expires: time.describe('Its run must arrive before this.'),
    triesLeft,
  })
  .openapi('Ticket');

export const runAnswer = z
  .object({
    score: z.int(),
    best: z.int().describe("On the board of the ticket's day."),
    rank,
    prize: wonPrize.nullable(),
  })
  .openapi('Result');

export const boardAnswer = z
  .object({
    total: z.int(),
    entries: z.array(
      z.object({
        rank: z.int(),
        name: z.string().nullable().describe('Null if none was given, or the organiser hid it.'),
        score: z.int(),
        run: z.string().describe('For /runs/{run}/replay.'),
      }),
    ),
  })
  .openapi('Board');

export const meAnswer = z
  .object({
    name: z.string().nullable(),
    fields: z.record(z.string(), z.union([z.string(), z.boolean()])).describe('Those that were answered.'),
    best: z.int().nullable().describe('On the present board.'),
    rank,
    prizes: z.array(wonPrize).describe('The best first.'),
    triesLeft,
  })
  .openapi('Me');

export const replayAnswer = z.looseObject({}).openapi('Replay', {
  description: "The `replay` of the game's `game-over` event.",
});

export const codesAnswer = z.object({ added: z.int(), skipped: z.int() }).openapi('CodesAdded');

export const refusalAnswer = z
  .object({
    reason: z.enum(REASONS),
    message: z.string().describe('For the player, in the language of Accept-Language.'),
    detail: z.string().optional().describe('For a programmer, in English.'),
    field: z.string().optional().describe('With the reason `field`, its name.'),
  })
  .openapi('Refusal');

export type TermsAnswer = z.infer<typeof termsAnswer>;
export type TicketAnswer = z.infer<typeof ticketAnswer>;
export type RunAnswer = z.infer<typeof runAnswer>;
export type MeAnswer = z.infer<typeof meAnswer>;
export type WonPrize = z.infer<typeof wonPrize>;
