// Makes the runner's server act as a host's: it sends security policies, and its network can fail.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** @typedef {(context: import('koa').Context, next: () => Promise<void>) => Promise<void>} Middleware */

const RUNNER_SCRIPT = /<!-- injected by web-dev-server -->\s*<script[^>]*><\/script>/;

const BUILT_FILE = /^\/dist\/[\w/-]+\.js$/;

/**
 * Under Trusted Types a script cannot add a script tag, so the page must come with it.
 * @param {string | string[]} paths
 */
const scriptTags = (paths = []) =>
  [paths]
    .flat()
    .filter((path) => BUILT_FILE.test(path))
    .map((path) => `<script src="${path}"></script>`)
    .join('');

/**
 * Serves fixture pages as a host would. `page.html?csp=<policy>` sends that Content-Security-Policy, and
 * each `script=/dist/<file>` adds a plain script tag.
 * @type {Middleware}
 */
export const fixturePages = async (context, next) => {
  await next();
  if (context.query.csp) context.set('Content-Security-Policy', context.query.csp);
  // A sandboxed frame has no origin, so it needs this to load modules.
  if (/^\/(assets|dist|node_modules|test)\//.test(context.path))
    context.set('Access-Control-Allow-Origin', '*');
  // The runner adds its socket to every page, where it would count as the product's globals and violations.
  if (context.path !== '/' && context.response.is('html') && typeof context.body === 'string') {
    context.body = context.body
      .replace(RUNNER_SCRIPT, '')
      .replace('</head>', `${scriptTags(context.query.script)}</head>`);
  }
};

/**
 * Serves the files of a host's game, built outside the checkout, as if they were in `dist/own-game/`.
 * @param {string | undefined} folder
 * @returns {Middleware}
 */
export const ownGameFiles = (folder) => async (context, next) => {
  const [, name] = /^\/dist\/own-game\/([\w-]+\.js)$/.exec(context.path) ?? [];
  if (!folder || !name) return next();
  context.type = 'js';
  context.body = await readFile(join(folder, name));
};

/**
 * A cached copy would hide a fault that is set later. The runner sets its own header last, so this waits.
 * @param {import('node:http').ServerResponse} response
 */
function forbidCaching(response) {
  const { writeHead } = response;
  /** @param {any} parameters */
  response.writeHead = (...parameters) => {
    response.setHeader('Cache-Control', 'no-store');
    return writeHead.apply(response, parameters);
  };
}

/** Lets a test make requests fail or wait, and then let them through. */
export function networkFaults() {
  /** @type {string[]} */
  let failing = [];
  /** @type {string[]} */
  let holding = [];
  /** @type {((value?: unknown) => void)[]} */
  let waiting = [];

  function restore() {
    for (const release of waiting) release();
    [failing, holding, waiting] = [[], [], []];
  }

  /** @type {Middleware} */
  const middleware = async (context, next) => {
    // A new test file starts with a sound network, whatever the last one left behind.
    if (context.path === '/' && context.query['wtr-session-id']) restore();
    /** @param {string} text */
    const matches = (text) => context.url.includes(text);
    if (holding.some(matches)) await new Promise((release) => waiting.push(release));
    if (failing.some(matches)) context.status = 503;
    else await next();
    if (!context.path.includes('/node_modules/')) forbidCaching(context.res);
  };

  /** @type {import('@web/test-runner').TestRunnerPlugin<any>} */
  const plugin = {
    name: 'network-faults',
    executeCommand({ command, payload }) {
      if (command === 'fail-requests') failing.push(payload.text);
      else if (command === 'hold-requests') holding.push(payload.text);
      else if (command === 'restore-requests') restore();
      else return undefined;
      return true;
    },
  };

  return { middleware, plugin };
}
