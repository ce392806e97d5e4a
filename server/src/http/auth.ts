// Who is asking: an anonymous player, one whom the shop has signed in, or the organiser.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { verify } from 'hono/jwt';
import { z } from 'zod';
import type { Contest } from '../config/schema.js';
import type { Player } from '../contest/entrants.js';
import { keyedHash, randomToken, TOKEN_LENGTH } from '../database/secrets.js';
import type { Services } from '../services.js';
import { Refusal } from './refusal.js';
import type { Env } from './router.js';

/** The shop's clock may be a little ahead of ours. */
const CLOCK_SKEW_SECONDS = 60;

const claimsSchema = z.object({
  sub: z.union([z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u), z.int().transform(String)]),
  exp: z.number(),
  nbf: z.number().default(0),
});

const sha256 = (text: string) => createHash('sha256').update(text).digest();
const isSame = (one: string, other: string) => timingSafeEqual(sha256(one), sha256(other));

const bearerOf = (c: Context) => /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];

/** Gives a new anonymous player's token. It is signed, so nothing is stored until they take part. */
export function newPlayerToken({ secrets }: Pick<Services, 'secrets'>, random = randomToken()): string {
  return random + keyedHash(secrets.hashing, `player ${random}`);
}

/** The player, or what is wrong with the token. */
function anonymousPlayer(services: Services, token: string): Player | string {
  // The database holds only this, from which nobody can get the token back.
  const id = sha256(token).toString('hex').slice(0, 32);
  const isOurs = isSame(token, newPlayerToken(services, token.slice(0, TOKEN_LENGTH)));
  return isOurs ? { id, sub: null } : 'No player has that token.';
}

export const idOfSub = ({ hashing }: Services['secrets'], sub: string) => keyedHash(hashing, `sub ${sub}`);

async function signedInPlayer({ secrets, now }: Services, token: string): Promise<Player | string> {
  if (!secrets.signIn) return 'No contest here has signed-in players.';
  // The times are checked below, by the server's own clock.
  const options = { alg: 'HS256', exp: false, nbf: false, iat: false } as const;
  const payload = await verify(token, secrets.signIn, options).catch(() => undefined);
  if (!payload) return 'The token is not a JWT signed with HS256 under CONTEST_PLAYER_SECRET.';

  const claims = claimsSchema.safeParse(payload).data;
  if (!claims) return 'The token needs a "sub" of up to 255 characters, and an "exp" in seconds.';
  const seconds = now() / 1000;
  if (claims.exp <= seconds) return 'The token has expired.';
  if (claims.nbf > seconds + CLOCK_SKEW_SECONDS) return 'The token is not valid yet.';
  return { id: idOfSub(secrets, claims.sub), sub: claims.sub };
}

/** Sets `player` for a good token. A bad one is refused only by a route that needs a player. */
export const identifyPlayer =
  (services: Services): MiddlewareHandler<Env> =>
  async (c, next) => {
    const token = bearerOf(c);
    if (token) {
      const found = await (token.includes('.') ? signedInPlayer : anonymousPlayer)(services, token);
      if (typeof found === 'string') c.set('tokenProblem', found);
      else c.set('player', found);
    }
    await next();
  };

/** The player who is asking, who must be of the kind that the contest has. */
export function playerOf(c: Context<Env>, contest?: Contest): Player {
  const { player, tokenProblem = 'Send a token as "Authorization: Bearer".' } = c.var;
  if (!player) throw new Refusal('unauthorized', { detail: tokenProblem });
  const kind = player.sub === null ? 'anonymous' : 'signed-in';
  if (contest && contest.players !== kind) {
    throw new Refusal('unauthorized', { detail: `This contest is for ${contest.players} players.` });
  }
  return player;
}

export const requireOrganiser =
  ({ secrets }: Services): MiddlewareHandler<Env> =>
  async (c, next) => {
    if (!isSame(secrets.admin, bearerOf(c) ?? '')) {
      throw new Refusal('unauthorized', {
        message: 'Send the organiser’s token as "Authorization: Bearer".',
      });
    }
    await next();
  };
