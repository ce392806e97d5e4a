// What every group of routes is made with.
import type { HttpBindings } from '@hono/node-server';
import { OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { LanguageVariables } from 'hono/language';
import type { Config } from '../config/read.js';
import type { Contest } from '../config/schema.js';
import type { Player } from '../contest/entrants.js';
import { refusalAnswer } from './answers.js';
import { Refusal } from './refusal.js';

export interface Env {
  Bindings: HttpBindings;
  Variables: LanguageVariables & {
    /** Whoever a good token names. */
    player: Player | undefined;
    /** Why the token was no good. */
    tokenProblem: string | undefined;
    /** What the client's address counts as in a rate limit. */
    client: string;
  };
}

/** Its routes refuse as `invalid` whatever does not fit their schemas. */
export const createRouter = () =>
  new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
      throw new Refusal('invalid', { detail: `${path.join('.') || 'The body'}: ${message}`.slice(0, 300) });
    },
  });

/** Refuses a larger body before reading it. */
export function sizeLimit(maxSize: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError() {
      throw new Refusal('too-large', { detail: `The body may have ${maxSize.toLocaleString('en')} bytes.` });
    },
  });
  // It makes a stream of the body even where there is none, which costs more than many a route does.
  const hasBody = ({ req }: Context) =>
    req.header('Transfer-Encoding') ?? Number(req.header('Content-Length'));
  return (c, next) => (hasBody(c) ? limit(c, next) : next());
}

export const json = <Schema extends z.ZodType>(schema: Schema, description: string) => ({
  description,
  content: { 'application/json': { schema } },
});

/** To spread into a route's `responses`. */
export const REFUSALS = { default: json(refusalAnswer, 'A refusal.') };

export const contestParams = z.object({ id: z.string().openapi({ example: 'summer' }) });

export function contestOf({ contests }: Config, id: string): Contest {
  const contest = contests.get(id);
  if (!contest) throw new Refusal('not-found', { detail: `There is no contest "${id.slice(0, 64)}".` });
  return contest;
}
