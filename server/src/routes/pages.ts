// What a browser opens: a contest's own page, the organiser's page, and the files that they load.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { html, raw } from 'hono/html';
import { languageDetector } from 'hono/language';
import type { Contest } from '../config/schema.js';
import { contestOf, createRouter } from '../http/router.js';
import type { Services } from '../services.js';

const built = (folder: string) => fileURLToPath(new URL(folder, import.meta.url));

const RIGHT_TO_LEFT = ['ar'];

const STRICT = [
  "style-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
];
const ADMIN_POLICY = [...STRICT, "img-src 'self'", "frame-ancestors 'none'"];
/** A contest's `attributes` may name pictures anywhere, and colours in `style`. Any site may frame it. */
const PLAY_POLICY = [...STRICT, 'img-src * data:', "style-src-attr 'unsafe-inline'"];
/** An SVG or a page among the organiser's files gets no script, and so cannot reach the token of /admin. */
const FILES_POLICY = ['sandbox'];

/** How each page's policy begins. A host's own game may come from another site. */
function sourcesFor(contests: Iterable<Contest>): string[] {
  const origins = [...contests].flatMap(({ script }) => URL.parse(script ?? '')?.origin ?? []);
  return ["default-src 'none'", ["script-src 'self'", ...new Set(origins)].join(' ')];
}

/** Why a contest's page cannot show its game, if it cannot. */
function lackOf({ id, script }: Contest, folder: string): string | undefined {
  if (!script) return `its game's script is not set. Add script to contests.${id} in the configuration`;
  const [path] = script.split(/[?#]/);
  if (path!.startsWith('files/') && !existsSync(join(folder, unescape(path!))))
    return `there is no ${path} beside the configuration`;
  return undefined;
}

/** Nothing is kept without asking again, so a new release or picture shows at once. */
const withPolicy =
  (policy: string[]): MiddlewareHandler =>
  async (c, next) => {
    c.header('Content-Security-Policy', policy.join('; '));
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Referrer-Policy', 'no-referrer');
    c.header('Cache-Control', 'no-cache');
    await next();
  };

/** Serves a folder under `/<name>/`, to any site, without its hidden files. */
const folder =
  (root: string): MiddlewareHandler =>
  (c, next) => {
    // The organiser may make theirs while the server runs.
    if (!existsSync(root) || c.req.path.includes('/.')) return next();
    c.header('Access-Control-Allow-Origin', '*');
    return serveStatic({ root, rewriteRequestPath: (path) => path.replace(/^\/\w+/, '') })(c, next);
  };

// Every address in a page is relative, so the server may stand under a path of a proxy.

const ADMIN_PAGE = html`<!doctype html>
  <html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="robots" content="noindex" />
      <title>Contests: the organiser’s page</title>
      <link rel="icon" href="pages/icon.svg" />
      <link rel="stylesheet" href="pages/admin.css" />
      <script type="module" src="pages/admin.js"></script>
    </head>
    <body>
      <organiser-page></organiser-page>
    </body>
  </html>`;

/** The configuration allows a tag's and an attribute's name only letters, digits and hyphens. */
function startTag(tag: string, attributes: Record<string, string | undefined>) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return raw(`<${tag}${given.map(([name, value]) => ` ${name}="${html`${value}`}"`).join('')}>`);
}

function playPage({ id, title, rules, script, attributes, players }: Contest, language: string) {
  const { style, ...own } = attributes;
  const game = startTag(rules.game, { 'storage-key': `contest-${id}`, ...own, lang: undefined, id: 'game' });
  const scripts = [
    ...(language === 'en' ? [] : [`games/locales/${language}.js`]),
    ...(players === 'signed-in' ? ['pages/play.js'] : []),
    script!,
    'games/game-contest.js',
  ];
  function scriptTag(path: string) {
    const src = URL.canParse(path) ? path : `../${path}`;
    // A host's own game may be a module, and a classic script runs as one too.
    return rules.module && path === script
      ? html`<script type="module" src="${src}"></script>`
      : html`<script defer src="${src}"></script>`;
  }
  return html`<!doctype html>
    <html lang="${language}" dir="${RIGHT_TO_LEFT.includes(language) ? 'rtl' : 'ltr'}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta property="og:title" content="${title}" />
        <title>${title}</title>
        <link rel="icon" href="../pages/icon.svg" />
        <link rel="stylesheet" href="../pages/play.css" />
        ${scripts.map(scriptTag)}
      </head>
      <body class="${rules.isWide ? 'wide' : 'upright'}">
        <main style="${style}">
          <h1>${title}</h1>
          ${game}${raw(`</${rules.game}>`)}
          <game-contest for="game" src="../v1/contests/${id}"></game-contest>
        </main>
      </body>
    </html>`;
}

export function pageRoutes({ config }: Services) {
  const router = createRouter();
  const languages = [
    'en',
    ...readdirSync(built('standalone/locales')).map((file) => file.replace('.js', '')),
  ];
  const detectLanguage = (fallbackLanguage: string, order: ('querystring' | 'header')[]) =>
    languageDetector({ supportedLanguages: languages, fallbackLanguage, order, caches: false });

  const sources = sourcesFor(config.contests.values());

  router.get('/admin', withPolicy([...sources, ...ADMIN_POLICY]), (c) => c.html(ADMIN_PAGE));
  router.get('/admin/', (c) => c.redirect('../admin'));

  router.get('/play/:id', withPolicy([...sources, ...PLAY_POLICY]), async (c) => {
    const contest = contestOf(config, c.req.param('id'));
    const lack = lackOf(contest, config.folder);
    if (lack) return c.text(`This contest has no page here: ${lack}.`, 404);
    // The link's ?lang=, or else the contest's own, or else the visitor's.
    const fixed = languages.find((known) => known === contest.attributes.lang?.toLowerCase().split('-')[0]);
    await detectLanguage(fixed ?? 'en', fixed ? ['querystring'] : ['querystring', 'header'])(
      c,
      async () => {},
    );
    return c.html(playPage(contest, c.var.language), 200, { Vary: 'Accept-Language' });
  });

  const folders = { pages: built('pages'), games: built('standalone'), files: join(config.folder, 'files') };
  for (const [name, root] of Object.entries(folders)) {
    router.get(`/${name}/*`, withPolicy(FILES_POLICY), compress(), etag(), folder(root));
  }
  return router;
}
