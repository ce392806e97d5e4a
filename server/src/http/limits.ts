// How often a client may ask. Servers that share a PostgreSQL count together.
import type { Context, MiddlewareHandler } from 'hono';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { keyedHash } from '../database/secrets.js';
import type { Services } from '../services.js';
import { Refusal } from './refusal.js';
import type { Env } from './router.js';

/** One IPv6 household has a whole /64 to choose from. Some proxies add a port. */
function networkOf(address: string): string {
  const bare = address.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return bare;
  return ipaddr.process(bare).toByteArray().slice(0, 8).join('.');
}

/** Sets `client`. Each trusted proxy added one address to the end of X-Forwarded-For; the rest is the client's word. */
export function identifyClient({ config, log, secrets }: Services): MiddlewareHandler<Env> {
  let hasWarned = false;
  return async (c, next) => {
    const forwarded = c.req.header('X-Forwarded-For');
    if (
      !config.trustProxy &&
      !hasWarned &&
      (forwarded ?? c.req.header('Forwarded') ?? c.req.header('X-Real-IP'))
    ) {
      hasWarned = true;
      log.warn(
        'A request was forwarded by a proxy, but trustProxy is 0, so all its clients share one rate limit.',
      );
    }
    const hops = [...(forwarded?.split(',') ?? []), c.env.incoming.socket.remoteAddress ?? ''];
    const address = hops.at(-1 - config.trustProxy) ?? hops[0]!;
    c.set('client', keyedHash(secrets.hashing, `address ${networkOf(address)}`));
    await next();
  };
}

interface Limit {
  name: string;
  /** 0 is no limit. */
  points: number;
  seconds: number;
  keyOf(c: Context<Env>): string;
}

function limit({ pool }: Services, { name, points, seconds, keyOf }: Limit): MiddlewareHandler<Env> {
  if (points === 0) return (_, next) => next();
  const options = { keyPrefix: name, points, duration: seconds };
  const inMemory = new RateLimiterMemory(options);
  const limiter = pool
    ? new RateLimiterPostgres({
        ...options,
        storeClient: pool,
        storeType: 'pool',
        tableName: 'rate_limits',
        tableCreated: true,
        // A client that is over its limit costs the database nothing more.
        inMemoryBlockOnConsumed: points + 1,
        insuranceLimiter: inMemory,
      })
    : inMemory;

  return async (c, next) => {
    try {
      await limiter.consume(keyOf(c));
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      throw new Refusal('rate-limit', { retryAfter: error.msBeforeNext / 1000 });
    }
    await next();
  };
}

export const limitRequests = (services: Services) =>
  limit(services, {
    name: 'requests',
    points: services.config.limits.requestsPerMinute,
    seconds: 60,
    keyOf: (c) => c.var.player?.id ?? c.var.client,
  });

export const limitNewPlayers = (services: Services) =>
  limit(services, {
    name: 'players',
    points: services.config.limits.newPlayersPerHour,
    seconds: 3600,
    keyOf: (c) => c.var.client,
  });
