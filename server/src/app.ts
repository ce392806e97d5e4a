// Puts the routes together, behind what every request goes through.
import type { Context, MiddlewareHandler } from 'hono';
import { except } from 'hono/combine';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { languageDetector } from 'hono/language';
import { routePath } from 'hono/route';
import { version } from '../package.json';
import { identifyPlayer, requireOrganiser } from './http/auth.js';
import { identifyClient, limitRequests } from './http/limits.js';
import { MESSAGES } from './http/messages.js';
import { Refusal, type PlayerReason } from './http/refusal.js';
import { createRouter, sizeLimit, type Env } from './http/router.js';
import { adminPlayerRoutes } from './routes/admin-players.js';
import { adminRoutes } from './routes/admin.js';
import { contestRoutes } from './routes/contests.js';
import { meRoutes } from './routes/me.js';
import { pageRoutes } from './routes/pages.js';
import { playRoutes } from './routes/play.js';
import type { Services } from './services.js';

/** The routes that take a file, with its greatest size in bytes. */
const LARGE_BODIES = {
  '/v1/tickets/:ticket/run': 4_000_000,
  '/v1/admin/contests/:id/prizes/:prize/codes': 10_000_000,
};
const SMALL_BODY = 32_000;

/** It names the route and not the path, and nobody's address, so the log holds nothing personal or secret. */
const logRequests =
  ({ log }: Services): MiddlewareHandler<Env> =>
  async (c, next) => {
    const start = performance.now();
    await next();
    const route = routePath(c, -1);
    log[route === '/health' ? 'debug' : 'info']({
      method: c.req.method,
      route,
      status: c.res.status,
      reason: c.error instanceof Refusal ? c.error.reason : undefined,
      ms: Math.round(performance.now() - start),
    });
  };

/** A route that names no contest is open to the pages of them all. */
function allowOrigins({ config }: Services): MiddlewareHandler<Env> {
  const ofAll = [...config.contests.values()].flatMap(({ origins }) => origins);
  return cors({
    origin(origin, c) {
      const id = /^\/v1\/contests\/([^/]+)/.exec(c.req.path)?.[1] ?? '';
      const allowed = config.contests.get(id)?.origins ?? ofAll;
      return allowed.includes(origin) || allowed.includes('*') ? origin : null;
    },
    allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposeHeaders: ['Retry-After'],
    maxAge: 7200,
  });
}

function refuse(c: Context<Env>, { reason, status, particulars }: Refusal): Response {
  const { detail, field, retryAfter } = particulars;
  const translated = () =>
    MESSAGES[c.var.language]![reason as PlayerReason].replace('{label}', () => field?.label ?? '');
  if (retryAfter !== undefined) c.header('Retry-After', String(Math.max(Math.ceil(retryAfter), 1)));
  if (reason === 'unauthorized') c.header('WWW-Authenticate', 'Bearer');
  return c.json({ reason, message: particulars.message ?? translated(), detail, field: field?.name }, status);
}

function asRefusal({ log }: Services, error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException && error.status < 500) {
    return new Refusal('invalid', { detail: error.message });
  }
  log.error({ err: error }, 'A request failed.');
  return new Refusal('server-error');
}

export function createApp(services: Services) {
  const app = createRouter();
  app.onError((error, c) => refuse(c, asRefusal(services, error)));
  app.notFound((c) => refuse(c, new Refusal('not-found', { detail: '/openapi.json lists the routes.' })));

  app.use(logRequests(services));
  app.use(languageDetector({ supportedLanguages: Object.keys(MESSAGES), order: ['header'], caches: false }));
  app.use('/v1/*', async (c, next) => {
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    await next();
  });
  app.use('/v1/*', except('/v1/admin/*', allowOrigins(services), identifyPlayer(services)));
  app.use('/v1/*', identifyClient(services), limitRequests(services));
  app.use('/v1/admin/*', requireOrganiser(services));
  for (const [path, bytes] of Object.entries(LARGE_BODIES)) app.use(path, sizeLimit(bytes));
  app.use(except(Object.keys(LARGE_BODIES), sizeLimit(SMALL_BODY)));

  app.route('/v1', contestRoutes(services));
  app.route('/v1', playRoutes(services));
  app.route('/v1', meRoutes(services));
  app.route('/v1/admin', adminRoutes(services));
  app.route('/v1/admin', adminPlayerRoutes(services));
  app.route('/', pageRoutes(services));

  app.get('/health', async (c) => {
    await services.db.selectFrom('contests').select('id').limit(1).execute();
    return c.json({ status: 'ok' }, 200, { 'Cache-Control': 'no-store' });
  });

  for (const name of ['player', 'organiser']) {
    app.openAPIRegistry.registerComponent('securitySchemes', name, { type: 'http', scheme: 'bearer' });
  }
  const description = app.getOpenAPI31Document({
    openapi: '3.1.0',
    info: { title: 'sling-shooter-contest', version },
  });
  app.get('/openapi.json', (c) => c.json(description));
  return app;
}
